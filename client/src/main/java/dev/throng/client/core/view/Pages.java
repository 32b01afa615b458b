package dev.throng.client.core.view;

import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.Pieces;
import dev.throng.protocol.wire.Serial;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Turns pages that come late, twice or out of order into messages that come once and in order. */
final class Pages {
  private static final int MAX_AHEAD = Integer.SIZE;

  private final Consumer<Envelope> receiver;
  private final Map<Integer, byte[]> held = new HashMap<>();
  private final Pieces pieces = new Pieces();
  private int next;
  private int mask;

  Pages(Consumer<Envelope> receiver) {
    this.receiver = receiver;
  }

  int next() {
    return next;
  }

  /** Bit N says that page {@code next + 1 + N} is held. */
  int mask() {
    return mask;
  }

  void arrived(int number, byte[] bytes, int offset, int length) throws MalformedException {
    int ahead = Serial.distance(next, number);
    if (ahead == 0) {
      apply(bytes, offset, length);
      for (byte[] page = held.remove(next); page != null; page = held.remove(next)) {
        apply(page, 0, page.length);
      }
    } else if (ahead > 0 && ahead <= MAX_AHEAD) {
      held.put(number, Arrays.copyOfRange(bytes, offset, offset + length));
      mask |= 1 << (ahead - 1);
    }
  }

  private void apply(byte[] bytes, int offset, int length) throws MalformedException {
    next = Serial.plus(next, 1);
    mask >>>= 1;
    for (Envelope message : Frames.decodeAll(bytes, offset, length)) {
      Envelope whole = message.hasPiece() ? pieces.join(message.getPiece()).orElse(null) : message;
      if (whole != null) {
        receiver.accept(whole);
      }
    }
  }
}
