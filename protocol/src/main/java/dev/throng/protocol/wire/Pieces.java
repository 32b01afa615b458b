package dev.throng.protocol.wire;

import com.google.protobuf.ByteString;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Piece;
import java.util.Optional;
import java.util.function.Consumer;

/** Splits what is too large for a page, and joins it again. An instance serves one receiver. */
public final class Pieces {
  /** The frame's header, the tag and length of the data, and the flag. */
  private static final int OVERHEAD_BYTES = Frames.HEADER_BYTES + 3 + 2;

  private ByteString joined = ByteString.EMPTY;

  /** Gives {@code Piece} frames of at most a size, which is under 16 KB. */
  public static void split(byte[] whole, int frameBytes, Consumer<byte[]> frames) {
    int room = frameBytes - OVERHEAD_BYTES;
    for (int at = 0; at < whole.length; at += room) {
      int length = Math.min(room, whole.length - at);
      Piece.Builder piece = Piece.newBuilder().setData(ByteString.copyFrom(whole, at, length));
      piece.setLast(at + length == whole.length);
      frames.accept(Frames.encode(Envelope.newBuilder().setPiece(piece).build()));
    }
  }

  /** Takes the next piece, and gives the message if that was its last. */
  public Optional<Envelope> join(Piece piece) throws MalformedException {
    joined = joined.concat(piece.getData());
    if (joined.size() > Frames.MAX_BYTES) {
      throw new MalformedException("pieces are longer together than any frame");
    }
    if (!piece.getLast()) {
      return Optional.empty();
    }
    byte[] frame = joined.toByteArray();
    joined = ByteString.EMPTY;
    if (Frames.size(frame, 0, frame.length) != frame.length) {
      throw new MalformedException("pieces hold more than one frame");
    }
    return Optional.of(Frames.decode(frame, 0, frame.length));
  }
}
