package dev.throng.protocol.wire;

/** Remembers which of the latest 64 sequence numbers have been accepted. */
final class ReplayWindow {
  private long newest = -1;
  private long accepted; // Bit N stands for newest - N.

  boolean isFresh(long sequence) {
    long age = newest - sequence;
    return age < 0 || (age < Long.SIZE && (accepted & 1L << age) == 0);
  }

  void accept(long sequence) {
    long advance = sequence - newest;
    if (advance > 0) {
      accepted = advance < Long.SIZE ? accepted << advance : 0;
      newest = sequence;
    }
    accepted |= 1L << (newest - sequence);
  }
}
