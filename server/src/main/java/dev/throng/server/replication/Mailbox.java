package dev.throng.server.replication;

import java.util.ArrayDeque;
import java.util.function.Consumer;

/**
 * The messages that one player must get, on their way from the zone's thread to the network's. It
 * lasts as long as the entity, so nothing depends on which frames are read or when a viewer is
 * made.
 */
final class Mailbox {
  /** Minutes of a hard fight, so a client that resumes in time is well within it. */
  static final int MOST_BYTES = 256 * 1_024;

  private final ArrayDeque<byte[]> letters = new ArrayDeque<>(2);
  private int bytes;
  private boolean overflowed;

  /** At the limit it drops everything for good, since what follows a gap is of no use. */
  synchronized void post(byte[] frame) {
    overflowed = overflowed || bytes + frame.length > MOST_BYTES;
    if (overflowed) {
      letters.clear();
    } else {
      letters.addLast(frame);
      bytes += frame.length;
    }
  }

  /** Gives so many of the oldest, unless it has overflowed. */
  synchronized void take(int count, Consumer<byte[]> reader) {
    for (int i = 0; i < count && !overflowed; i++) {
      byte[] frame = letters.removeFirst();
      bytes -= frame.length;
      reader.accept(frame);
    }
  }

  synchronized boolean hasOverflowed() {
    return overflowed;
  }
}
