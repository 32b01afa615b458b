package dev.throng.server.replication;

import dev.throng.protocol.snapshot.EntryFormat;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one viewer has been told of its own character and of those that it watches. */
@SuppressWarnings("ReferenceEquality") // Dossiers and their frames are compared by identity.
final class Briefing {
  private static final int[] NOBODY = {};
  private static final byte[][] NOTHING = {};

  private @Nullable Dossier told;
  private int[] watched = NOBODY;
  private byte[] @Nullable [] statusesTold = NOTHING;
  private @Nullable Notes notes;
  private boolean hasNotes; // Kept here, so that a turn need not touch them.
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

  List<byte[]> notes() {
    return notes == null ? List.of() : notes.image();
  }

  void inherit(ViewerImage image, Frame frame) {
    watch(image.watched(), frame);
    image.notes().forEach(this::post);
    lostMail = image.lostMail();
  }

  void post(byte[] frame) {
    lostMail |= !add(frame, false);
  }

  boolean offer(byte[] frame) {
    return add(frame, true);
  }

  private boolean add(byte[] frame, boolean spare) {
    if (notes == null) {
      notes = new Notes();
    }
    hasNotes = true;
    return notes.add(frame, spare);
  }

  boolean hasNotes() {
    return hasNotes;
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
      return hasNotes;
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
    if (hasNotes && notes != null) {
      hasNotes = notes.take(viewer);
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
