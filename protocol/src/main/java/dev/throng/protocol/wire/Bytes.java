package dev.throng.protocol.wire;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Little-endian numbers in byte arrays. */
public final class Bytes {
  private static final VarHandle SHORTS =
      MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Bytes() {}

  public static int u16(byte[] bytes, int at) {
    return (short) SHORTS.get(bytes, at) & 0xFFFF;
  }

  public static int i32(byte[] bytes, int at) {
    return (int) INTS.get(bytes, at);
  }

  public static long i64(byte[] bytes, int at) {
    return (long) LONGS.get(bytes, at);
  }

  /** Writes the low 8 bits and returns the next offset. */
  public static int put8(byte[] bytes, int at, int value) {
    bytes[at] = (byte) value;
    return at + 1;
  }

  /** Writes the low 16 bits and returns the next offset. */
  public static int put16(byte[] bytes, int at, int value) {
    SHORTS.set(bytes, at, (short) value);
    return at + 2;
  }

  /** Writes the value and returns the next offset. */
  public static int put32(byte[] bytes, int at, int value) {
    INTS.set(bytes, at, value);
    return at + 4;
  }

  /** Writes the value and returns the next offset. */
  public static int put64(byte[] bytes, int at, long value) {
    LONGS.set(bytes, at, value);
    return at + 8;
  }
}
