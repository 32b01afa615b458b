package dev.throng.server.replication;

import dev.throng.protocol.message.CellChanges;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import java.util.function.Consumer;

/** Gives one viewer at a time the descriptors that it asked for, and word of those that changed. */
final class Introductions {
  /** So many fit a page. */
  private static final int IDS_PER_MESSAGE = 256;

  private final CellChanges.Builder changes = CellChanges.newBuilder();
  private final Surroundings around;
  private final Consumer<byte[]> pages;

  Introductions(Surroundings around, Consumer<byte[]> pages) {
    this.around = around;
    this.pages = pages;
  }

  /** Goes by what has changed since the viewer's last turn, however long ago that was. */
  void announceChanges(Viewer viewer) {
    Frame frame = around.frame;
    long sinceTick = viewer.redescribedUntilTick;
    viewer.redescribedUntilTick = frame.tick();
    if (sinceTick >= frame.tick() - Dossiers.RECENT_TICKS) {
      for (int i = 0;
          i < frame.redescribed.size() && frame.redescribed.get(i).tick() > sinceTick;
          i++) {
        Dossiers.Redescription change = frame.redescribed.get(i);
        announce(viewer, change.id(), change.tick(), change.tick());
      }
    } else {
      for (int id = 0; id < frame.entities.idLimit(); id++) {
        announce(viewer, id, sinceTick + 1, frame.tick());
      }
    }
    flush();
  }

  /** Stops after about so many bytes, so that descriptors never hold a player's own news up. */
  void describeWanted(Viewer viewer, int roomBytes) {
    int answered = 0;
    for (int bytes = 0; answered < viewer.wantedCount && bytes < roomBytes; answered++) {
      Dossier seen = around.visible(viewer.wanted[answered]);
      if (seen != null) {
        pages.accept(seen.descriptor());
        bytes += seen.descriptor().length;
      }
    }
    viewer.wantedCount -= answered;
    System.arraycopy(viewer.wanted, answered, viewer.wanted, 0, viewer.wantedCount);
  }

  /** Names the entity if the viewer may see it and its latest change lies within the ticks. */
  private void announce(Viewer viewer, int id, long fromTick, long toTick) {
    Dossier seen = id == viewer.entityId ? null : around.visible(id);
    if (seen != null
        && seen.redescribedAtTick() >= fromTick
        && seen.redescribedAtTick() <= toTick) {
      if (changes.addRedescribed(id).getRedescribedCount() == IDS_PER_MESSAGE) {
        flush();
      }
    }
  }

  private void flush() {
    if (changes.getRedescribedCount() > 0) {
      changes.setTick((int) around.frame.tick());
      pages.accept(Frames.encode(Envelope.newBuilder().setCellChanges(changes).build()));
      changes.clear();
    }
  }
}
