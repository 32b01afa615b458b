package dev.throng.protocol.wire;

import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.WireFormat;
import dev.throng.protocol.message.Envelope;
import java.util.ArrayList;
import java.util.List;

/**
 * A message as it travels in binary, on any transport.
 *
 * <pre>
 * u16 size, this header included | u16 id | body
 * </pre>
 *
 * <p>The body is protobuf, except those of {@link #MOVE} and {@link #MOVE_BATCH}.
 */
public final class Frames {
  /** The protocol version that this build speaks. */
  public static final int VERSION = 1;

  public static final int HEADER_BYTES = 4;
  public static final int MAX_BYTES = 0xFFFF;
  public static final int MOVE = Envelope.MOVE_FIELD_NUMBER;
  public static final int MOVE_BATCH = Envelope.MOVE_BATCH_FIELD_NUMBER;

  /** The tag and the length before a body in an envelope. */
  private static final int MOST_PREFIX_BYTES = 6;

  private Frames() {}

  /** The size of the frame at the offset, checked against the bytes that are there. */
  public static int size(byte[] bytes, int offset, int available) throws MalformedException {
    int size = available < HEADER_BYTES ? 0 : Bytes.u16(bytes, offset);
    if (size < HEADER_BYTES || size > available) {
      throw new MalformedException("a frame's size does not match its bytes");
    }
    return size;
  }

  public static int id(byte[] bytes, int offset) {
    return Bytes.u16(bytes, offset + 2);
  }

  public static void putHeader(byte[] bytes, int offset, int size, int id) {
    Bytes.put16(bytes, offset, size);
    Bytes.put16(bytes, offset + 2, id);
  }

  /** The frame of a message whose body is protobuf. */
  public static byte[] encode(Envelope envelope) {
    int id = envelope.getMessageCase().getNumber();
    if (id == 0 || id == MOVE || id == MOVE_BATCH) {
      throw new IllegalArgumentException(envelope.getMessageCase() + " has no protobuf frame");
    }
    if (!fits(envelope)) {
      throw new IllegalArgumentException(envelope.getMessageCase() + " is too large for a frame");
    }
    // An envelope is a tag, a length and the body. Going by that spares protobuf's reflection.
    byte[] whole = envelope.toByteArray();
    int bodyAt = afterVarint(whole, afterVarint(whole, 0));
    byte[] frame = new byte[HEADER_BYTES + whole.length - bodyAt];
    putHeader(frame, 0, frame.length, id);
    System.arraycopy(whole, bodyAt, frame, HEADER_BYTES, whole.length - bodyAt);
    return frame;
  }

  /** Whether {@link #encode} has room for it. */
  public static boolean fits(Envelope envelope) {
    int longestBody = MAX_BYTES - HEADER_BYTES;
    int prefix =
        CodedOutputStream.computeTagSize(envelope.getMessageCase().getNumber())
            + CodedOutputStream.computeUInt32SizeNoTag(longestBody);
    return envelope.getSerializedSize() <= prefix + longestBody;
  }

  /** The message in a frame whose body is protobuf; an empty envelope for any other id. */
  public static Envelope decode(byte[] bytes, int offset, int available) throws MalformedException {
    int size = size(bytes, offset, available);
    int id = id(bytes, offset);
    FieldDescriptor field = field(id);
    if (field == null || id == MOVE || id == MOVE_BATCH) {
      return Envelope.getDefaultInstance();
    }
    int length = size - HEADER_BYTES;
    byte[] whole = new byte[MOST_PREFIX_BYTES + length];
    int bodyAt =
        putVarint(
            whole, putVarint(whole, 0, id << 3 | WireFormat.WIRETYPE_LENGTH_DELIMITED), length);
    System.arraycopy(bytes, offset + HEADER_BYTES, whole, bodyAt, length);
    try {
      return Envelope.parser().parseFrom(whole, 0, bodyAt + length);
    } catch (InvalidProtocolBufferException e) {
      throw new MalformedException("the body of " + field.getName() + " is not valid protobuf");
    }
  }

  /** The messages in frames that lie back to back. */
  public static List<Envelope> decodeAll(byte[] bytes, int offset, int length)
      throws MalformedException {
    var messages = new ArrayList<Envelope>();
    int end = offset + length;
    for (int at = offset; at < end; at += size(bytes, at, end - at)) {
      messages.add(decode(bytes, at, end - at));
    }
    return messages;
  }

  private static int afterVarint(byte[] bytes, int start) {
    int at = start;
    while (bytes[at] < 0) {
      at++;
    }
    return at + 1;
  }

  private static int putVarint(byte[] bytes, int start, int value) {
    int at = start;
    int left = value;
    for (; left >= 0x80; left >>>= 7) {
      at = Bytes.put8(bytes, at, left | 0x80);
    }
    return Bytes.put8(bytes, at, left);
  }

  private static FieldDescriptor field(int id) {
    return Envelope.getDescriptor().findFieldByNumber(id);
  }
}
