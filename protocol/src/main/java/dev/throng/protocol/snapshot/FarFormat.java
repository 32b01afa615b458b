package dev.throng.protocol.snapshot;

import dev.throng.protocol.wire.Bytes;

/**
 * How a distant mover is packed, relative to its cell. Bit fields are listed from the lowest.
 *
 * <pre>
 * NARROW   u32 (x:7 z:7 facing:5 gait:3 low id bits:10) | height
 * WIDE     u8 high id bits, then as NARROW
 * </pre>
 *
 * <p>The height is 0 to 3 bytes above the block's base. A {@code NARROW} block gives the high id
 * bits once for all its entries, which pays where a cell holds many.
 */
public enum FarFormat {
  NARROW(0x20, 4),
  WIDE(0x30, 5);

  public static final int LOW_ID_BITS = 10;

  private static final int QUANTUM_SHIFT = 8;
  private static final int LOW_ID_MASK = (1 << LOW_ID_BITS) - 1;
  private static final int IN_CELL = Cells.SIDE_MM - 1;

  final int tag;
  private final int fixedBytes;

  FarFormat(int tag, int fixedBytes) {
    this.tag = tag;
    this.fixedBytes = fixedBytes;
  }

  /** The bytes that hold any height from 0 to {@code span} quanta above a base. */
  public static int heightBytes(int span) {
    return Math.ceilDiv(EntryFormat.bitsFor(span), Byte.SIZE);
  }

  /** A height in quanta. */
  public static int height(int yMm) {
    return EntryFormat.height(yMm, QUANTUM_SHIFT);
  }

  public int entryBytes(int heightBytes) {
    return fixedBytes + heightBytes;
  }

  /** Writes an entry up to its height, and returns the next offset. */
  public int put(byte[] entries, int at, int id, int xMm, int zMm, int facing, int gait) {
    int x = (xMm & IN_CELL) >> QUANTUM_SHIFT;
    int z = (zMm & IN_CELL) >> QUANTUM_SHIFT;
    int coarseFacing = (facing + 4) >> 3 & 31;
    int packed = x | z << 7 | coarseFacing << 14 | gait << 19 | (id & LOW_ID_MASK) << 22;
    return Bytes.put32(
        entries, this == NARROW ? at : Bytes.put8(entries, at, id >> LOW_ID_BITS), packed);
  }

  /** Ends an entry with its height above the block's base, and returns the next offset. */
  public static int putHeight(byte[] entries, int at, int aboveBase, int heightBytes) {
    for (int i = 0; i < heightBytes; i++) {
      entries[at + i] = (byte) (aboveBase >> (8 * i));
    }
    return at + heightBytes;
  }

  int id(byte[] bytes, int at, int highIdBits) {
    int high = (this == NARROW ? highIdBits : bytes[at]) & 63;
    return high << LOW_ID_BITS | Bytes.i32(bytes, at + fixedBytes - 4) >>> 22;
  }

  /** Decodes the entry at the offset to the middle of its quantum. */
  void read(byte[] bytes, int at, SnapshotReader.FarBlock block, SnapshotReader.Sink sink) {
    int height = block.baseHeight();
    for (int i = 0; i < block.heightBytes(); i++) {
      height += (bytes[at + fixedBytes + i] & 0xFF) << (8 * i);
    }
    int packed = Bytes.i32(bytes, at + fixedBytes - 4);
    sink.far(
        id(bytes, at, block.highIdBits()),
        middleMm(block.cellX(), packed & 127),
        height << QUANTUM_SHIFT,
        middleMm(block.cellZ(), packed >> 7 & 127),
        (packed >> 14 & 31) << 3,
        packed >> 19 & 7);
  }

  private static int middleMm(int cell, int quanta) {
    return Cells.cornerMm(cell) + (quanta << QUANTUM_SHIFT) + (1 << (QUANTUM_SHIFT - 1));
  }
}
