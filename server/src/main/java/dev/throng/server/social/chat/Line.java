package dev.throng.server.social.chat;

import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;

/**
 * A line as nodes pass it on and keep it.
 *
 * @param audience as {@link Audiences} names it
 * @param speaker the character whose line it is, or whom the game's line is about; otherwise 0
 * @param costMs how much of its audience's {@link Paces pace} it uses up
 * @param frame what every hearer is sent
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody changes a frame, or compares lines.
record Line(String audience, long id, long speaker, long sentMs, int costMs, byte[] frame) {

  /** Only links can make a line this large. */
  static final int LARGEST_BYTES = 16_000;

  static Line of(String audience, long speaker, ChatLine.Builder line) {
    byte[] frame = Frames.encode(Envelope.newBuilder().setChatLine(line).build());
    return new Line(audience, line.getId(), speaker, line.getSentMs(), 0, frame);
  }

  Line to(String other) {
    return new Line(other, id, speaker, sentMs, costMs, frame);
  }

  Line costing(int ms) {
    return new Line(audience, id, speaker, sentMs, ms, frame);
  }

  ChatLine decode() {
    try {
      return Frames.decode(frame, 0, frame.length).getChatLine();
    } catch (MalformedException e) {
      throw new IllegalStateException("a node has written a line that cannot be read", e);
    }
  }
}
