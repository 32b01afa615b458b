package dev.throng.server.replication;

import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Consumer;

/**
 * The reliable messages for one viewer that come from the network thread, and not from its zone.
 */
final class Notes {
  private static final int MOST_BYTES = 256 * 1_024;

  /** Above this, whatever can be spared is left out. */
  private static final int SPARE_BYTES = 64 * 1_024;

  /** What even the smallest counts as: the limit is seconds' worth of refused actions. */
  private static final int LEAST_BYTES = 256;

  /** What is taken in one turn, so that other news gets pages in between. */
  private static final int HELPING_BYTES = 32_000;

  private final ArrayDeque<byte[]> frames = new ArrayDeque<>(4);
  private int bytes;

  /** Says whether there was room. */
  boolean add(byte[] frame, boolean spare) {
    if (bytes + cost(frame) > (spare ? SPARE_BYTES : MOST_BYTES)) {
      return false;
    }
    bytes += cost(frame);
    return frames.add(frame);
  }

  /** Gives a helping of the oldest, and says whether any are left. */
  boolean take(Consumer<byte[]> reader) {
    for (int given = 0; given < HELPING_BYTES && !frames.isEmpty(); ) {
      byte[] frame = frames.removeFirst();
      bytes -= cost(frame);
      given += frame.length;
      reader.accept(frame);
    }
    return !frames.isEmpty();
  }

  List<byte[]> image() {
    return List.copyOf(frames);
  }

  private static int cost(byte[] frame) {
    return Math.max(frame.length, LEAST_BYTES);
  }
}
