package dev.throng.protocol.wire;

/** Reads little-endian numbers from a stretch of an array, and refuses to pass its end. */
public final class ByteReader {
  private final byte[] bytes;
  private final int end;
  private int at;

  public ByteReader(byte[] bytes, int offset, int length) {
    this.bytes = bytes;
    this.at = offset;
    this.end = offset + length;
  }

  public boolean hasMore() {
    return at < end;
  }

  /** Passes over some bytes and returns the offset of the first. */
  public int skip(int count) throws MalformedException {
    if (count > end - at) {
      throw new MalformedException("the message ends early");
    }
    at += count;
    return at - count;
  }

  public int u8() throws MalformedException {
    return bytes[skip(1)] & 0xFF;
  }

  public int u16() throws MalformedException {
    return Bytes.u16(bytes, skip(2));
  }

  public int i16() throws MalformedException {
    return (short) u16();
  }

  public int i32() throws MalformedException {
    return Bytes.i32(bytes, skip(4));
  }

  /** A zigzag varint, as protobuf's {@code sint32}. */
  public int varint() throws MalformedException {
    int zigzag = unsignedVarint();
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }

  /** As protobuf's {@code uint32}. */
  public int unsignedVarint() throws MalformedException {
    int value = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += 7) {
      int next = u8();
      value |= (next & 0x7F) << shift;
      if (next < 0x80) {
        return value;
      }
    }
    throw new MalformedException("a varint is longer than five bytes");
  }
}
