package dev.throng.server.replication;

import dev.throng.protocol.snapshot.EntryFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one viewer has been told of its own character and of those that it watches. */
@SuppressWarnings("ReferenceEquality") // Dossiers and their frames are compared by identity.
final class Briefing {
  /** Seconds' worth for a client that does nothing but send what is refused. */
  private static final int MOST_REFUSALS = 1_024;

  private static final int[] NOBODY = {};
  private static final byte[][] NOTHING = {};

  private @Nullable Dossier told;
  private int[] watched = NOBODY;
  private byte[] @Nullable [] statusesTold = NOTHING;
  private @Nullable List<byte[]> refusals;
  private int lettersDue;
  private int lettersTold;
  private boolean lostMail;

  /** Each will be sent its status afresh, since a client may have forgotten it. */
  void watch(List<Integer> ids, Frame frame) {
    watched =
        ids.stream()
            .mapToInt(id -> id)
            .filter(id -> id > 0 && id < EntryFormat.ID_LIMIT)
            .distinct()
            .toArray();
    statusesTold = new byte[watched.length][];
    for (int id : watched) {
      frame.demand.renew(id, frame.tick());
    }
  }

  List<Integer> watched() {
    return Arrays.stream(watched).boxed().toList();
  }

  List<byte[]> refusals() {
    return refusals == null ? List.of() : List.copyOf(refusals);
  }

  void inherit(ViewerImage image, Frame frame) {
    watch(image.watched(), frame);
    image.refusals().forEach(this::refuse);
    lostMail = image.lostMail();
  }

  void refuse(byte[] result) {
    if (refusals == null) {
      refusals = new ArrayList<>();
    }
    if (refusals.size() < MOST_REFUSALS) {
      refusals.add(result);
    } else {
      lostMail = true;
    }
  }

  boolean hasLostMail() {
    return lostMail;
  }

  /** Whether more waits than would be allowed to, if it were not an inventory. */
  boolean isOverdrawn() {
    Mailbox mailbox = told == null || lettersDue == lettersTold ? null : told.mailbox();
    return mailbox != null && mailbox.bytes() > Mailbox.MOST_BYTES;
  }

  int prefetch() {
    return watched.length;
  }

  /** Takes note of a dossier's letters, unless it knows of more. */
  void expect(Dossier own) {
    if (own.letters() - lettersDue > 0) {
      lettersDue = own.letters();
    }
  }

  /** Whether messages are waiting. It also finds out if any have been lost. */
  boolean hasMail(Dossier own) {
    expect(own);
    if (lettersDue == lettersTold) {
      return refusals != null;
    }
    Mailbox mailbox = own.mailbox();
    lostMail |= mailbox != null && mailbox.hasOverflowed();
    return true;
  }

  /** Gives the viewer's descriptor, its messages and its status, as far as they are news. */
  void tellOwn(Dossier own, Consumer<byte[]> viewer) {
    if (own != told || lettersDue != lettersTold) {
      if (told == null || own.descriptor() != told.descriptor()) {
        viewer.accept(own.descriptor());
      }
      Mailbox mailbox = own.mailbox();
      if (mailbox != null && lettersDue != lettersTold) {
        lettersTold += mailbox.take(lettersDue - lettersTold, viewer);
      }
      byte[] status = own.status();
      if (status != null && (told == null || status != told.status())) {
        viewer.accept(status);
      }
      told = own;
    }
    if (refusals != null) {
      refusals.forEach(viewer);
      refusals = null;
    }
  }

  void tellWatched(Surroundings around, int ownId, Consumer<byte[]> viewer) {
    for (int i = 0; i < watched.length; i++) {
      Dossier seen = watched[i] == ownId ? null : around.visible(watched[i]);
      byte[] status = seen == null ? null : seen.status();
      if (seen != null) {
        around.frame.demand.renew(watched[i], around.frame.tick());
      }
      if (status != null && status != statusesTold[i]) {
        viewer.accept(status);
      }
      statusesTold[i] = status;
    }
  }
}
