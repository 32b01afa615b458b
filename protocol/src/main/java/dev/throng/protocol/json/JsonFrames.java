package dev.throng.protocol.json;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.util.JsonFormat;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;

/** What a client writes in JSON as a frame, and what the server writes as a frame in JSON. */
public final class JsonFrames {
  private static final JsonFormat.Parser PARSER = JsonFormat.parser();
  private static final JsonFormat.Printer PRINTER =
      JsonFormat.printer().omittingInsignificantWhitespace().alwaysPrintFieldsWithNoPresence();

  /** No client message nests deeper, and the parser would recurse as deep as it is told to. */
  private static final int MAX_DEPTH = 8;

  private JsonFrames() {}

  /** The frame of a client's message. */
  public static byte[] toFrame(String json) throws MalformedException {
    requireShallow(json);
    Envelope.Builder envelope = Envelope.newBuilder();
    try {
      // A later client's greeting may have more fields, and must still get to name its versions.
      PARSER.ignoringUnknownFields().merge(json, envelope);
      if (!envelope.hasEnterGame() && !envelope.hasResume()) {
        PARSER.merge(json, envelope.clear());
      }
    } catch (InvalidProtocolBufferException e) {
      throw new MalformedException("the text is not one JSON message with known fields and types");
    }
    return switch (envelope.getMessageCase()) {
      case MOVE -> JsonMove.toFrame(envelope.getMove());
      case ENTER_GAME, RESUME, PING, LEAVE -> Frames.encode(envelope.build());
      default -> throw new MalformedException("that is not a message that a client sends");
    };
  }

  /** The server's frame as one line of JSON, with no line end. */
  public static String toJson(byte[] frame, int offset, int size) {
    try {
      return PRINTER.print(
          Frames.id(frame, offset) == Frames.MOVE_BATCH
              ? JsonSnapshot.read(frame, offset, size)
              : Frames.decode(frame, offset, size));
    } catch (MalformedException | InvalidProtocolBufferException e) {
      throw new IllegalArgumentException("not a frame that the server writes", e);
    }
  }

  private static void requireShallow(String json) throws MalformedException {
    int depth = 0;
    for (int i = 0; i < json.length(); i++) {
      // Brackets within strings count too: none that a client sends holds any.
      switch (json.charAt(i)) {
        case '{', '[' -> depth++;
        case '}', ']' -> depth = Math.max(0, depth - 1);
        default -> {}
      }
      if (depth > MAX_DEPTH) {
        throw new MalformedException("the JSON nests deeper than " + MAX_DEPTH);
      }
    }
  }
}
