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

  /** Is shown each frame first, and says whether it need not be decoded. */
  interface Skimmer {
    boolean skims(byte[] frame, int offset, int size) throws MalformedException;
  }

  private final Skimmer skimmer;
  private final Consumer<Envelope> receiver;
  private final Map<Integer, byte[]> held = new HashMap<>();
  private final Pieces pieces = new Pieces();
  private int next;
  private int mask;

  Pages(Skimmer skimmer, Consumer<Envelope> receiver) {
    this.skimmer = skimmer;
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
      for (byte[] page; !held.isEmpty() && (page = held.remove(next)) != null; ) {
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
    int end = offset + length;
    for (int at = offset, size; at < end; at += size) {
      size = Frames.size(bytes, at, end - at);
      if (!skimmer.skims(bytes, at, size)) {
        pass(Frames.decode(bytes, at, size));
      }
    }
  }

  private void pass(Envelope message) throws MalformedException {
    Envelope whole = message.hasPiece() ? pieces.join(message.getPiece()).orElse(null) : message;
    if (whole != null) {
      receiver.accept(whole);
    }
  }
}
