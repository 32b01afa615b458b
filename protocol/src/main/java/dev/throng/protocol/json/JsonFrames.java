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

  private static final String NOT_JSON =
      "the text is not one JSON message with known fields and types";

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
      throw new MalformedException(NOT_JSON);
    }
    return switch (envelope.getMessageCase()) {
      case MOVE -> JsonMove.toFrame(envelope.getMove());
      case ENTER_GAME, RESUME, PING, LEAVE, CHUNK_REQUEST, PATH_REQUEST, ACTION, WATCH ->
          encode(envelope.build());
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

  private static byte[] encode(Envelope message) throws MalformedException {
    if (!Frames.fits(message)) {
      throw new MalformedException("the message is too large for a frame");
    }
    return Frames.encode(message);
  }

  /**
   * Brackets in a string are a player's text, and do not count. The parser would also take comments
   * and other ways of quoting, in which brackets could hide from this count, so they are refused.
   */
  private static void requireShallow(String json) throws MalformedException {
    int depth = 0;
    int at = 0;
    while (at < json.length()) {
      switch (json.charAt(at)) {
        case '{', '[' -> depth++;
        case '}', ']' -> depth = Math.max(0, depth - 1);
        case '"' -> at = closingQuote(json, at);
        case '\'', '/', '#' -> throw new MalformedException(NOT_JSON);
        default -> {}
      }
      if (depth > MAX_DEPTH) {
        throw new MalformedException("the JSON nests deeper than " + MAX_DEPTH);
      }
      at++;
    }
  }

  private static int closingQuote(String json, int opening) throws MalformedException {
    if (opening > 0 && "{[,: \t\r\n".indexOf(json.charAt(opening - 1)) < 0) {
      throw new MalformedException(NOT_JSON);
    }
    int at = opening + 1;
    while (at < json.length() && json.charAt(at) != '"') {
      at += json.charAt(at) == '\\' ? 2 : 1;
    }
    return at;
  }
}
