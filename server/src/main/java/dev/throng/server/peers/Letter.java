package dev.throng.server.peers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * What is inside an envelope.
 *
 * <pre>
 * kind (1) | number (8) | length of the name (1) | name | body, in CBOR
 * </pre>
 *
 * The name is a call's or a topic's. An answer or a failure has the number of its question.
 */
@SuppressWarnings("EnumOrdinal") // A kind travels as its place in the list.
final class Letter {
  private static final int NAME_AT = 10;
  private static final ObjectMapper CBOR =
      CBORMapper.builder()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
          .build();

  private final byte[] bytes;

  /** The order is on the wire. */
  enum Kind {
    QUESTION,
    ANSWER,
    FAILURE,
    NOTICE
  }

  private Letter(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Throws {@link CallFailed} if the body cannot be written. */
  static Letter of(Kind kind, long number, String name, Object body) {
    byte[] text = name.getBytes(UTF_8);
    if (text.length > Byte.MAX_VALUE) {
      throw new IllegalArgumentException("the name is too long: " + name);
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(
        ByteBuffer.allocate(NAME_AT + text.length)
            .put((byte) kind.ordinal())
            .putLong(number)
            .put((byte) text.length)
            .put(text)
            .array());
    try {
      CBOR.writeValue(out, body);
    } catch (IOException e) {
      throw new CallFailed("the body of " + name + " cannot be written: " + e.getMessage());
    }
    return new Letter(out.toByteArray());
  }

  /** Empty if it is of a kind that only a later build knows. */
  static Optional<Letter> read(byte[] bytes) {
    return bytes[0] < Kind.values().length ? Optional.of(new Letter(bytes)) : Optional.empty();
  }

  Kind kind() {
    return Kind.values()[bytes[0]];
  }

  long number() {
    return ByteBuffer.wrap(bytes).getLong(1);
  }

  String name() {
    return new String(bytes, NAME_AT, bytes[NAME_AT - 1], UTF_8);
  }

  /** Throws {@link CallFailed} if it is not of this type. */
  <T> T body(Class<T> type) {
    int start = NAME_AT + bytes[NAME_AT - 1];
    T body;
    try {
      body = CBOR.readValue(bytes, start, bytes.length - start, type);
    } catch (IOException e) {
      throw new CallFailed("the body of " + name() + " cannot be read: " + e.getMessage());
    }
    if (body == null) {
      throw new CallFailed("the body of " + name() + " is null");
    }
    return body;
  }

  byte[] bytes() {
    return bytes;
  }
}
