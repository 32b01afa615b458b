package dev.throng.client.core;

import dev.throng.protocol.wire.Bytes;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import java.util.Arrays;

/** Cuts one stream's bytes into frames, however the network has cut them. */
final class FrameSplitter {
  private static final byte[] NOTHING = {};

  interface Receiver {
    /** Takes a frame, and says whether the stream is still of interest. */
    boolean frame(byte[] bytes, int offset, int size) throws MalformedException;
  }

  private byte[] held = NOTHING;

  void split(byte[] bytes, int offset, int length, Receiver receiver) throws MalformedException {
    if (held.length == 0) {
      deliver(bytes, offset, offset + length, receiver);
    } else {
      byte[] joined = Arrays.copyOf(held, held.length + length);
      System.arraycopy(bytes, offset, joined, held.length, length);
      deliver(joined, 0, joined.length, receiver);
    }
  }

  private void deliver(byte[] bytes, int from, int end, Receiver receiver)
      throws MalformedException {
    int at = from;
    while (end - at >= Frames.HEADER_BYTES && Bytes.u16(bytes, at) <= end - at) {
      int size = Frames.size(bytes, at, end - at);
      if (!receiver.frame(bytes, at, size)) {
        return;
      }
      at += size;
    }
    held = at == end ? NOTHING : Arrays.copyOfRange(bytes, at, end);
  }
}
