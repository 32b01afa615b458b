package dev.throng.protocol.snapshot;

import dev.throng.protocol.wire.Bytes;

/**
 * How one mover is packed, relative to its cell. Bit fields are listed from the lowest.
 *
 * <pre>
 * NEAR      u16 id | u32 (x:10 z:10 facing:8 gait:3) | u8 health | height
 * FAR                u32 (x:7 z:7 facing:5 gait:3 low id bits:10) | height
 * FAR_WIDE  u8 high id bits, then as FAR
 * </pre>
 *
 * <p>The height is 0 to 3 bytes above the block's base. A {@code FAR} block gives the high id bits
 * once for all its entries, which pays where a cell holds many.
 */
public enum EntryFormat {
  NEAR(0x10, 7, 5),
  FAR(0x20, 4, 8),
  FAR_WIDE(0x30, 5, 8);

  /** Entity ids are below this. */
  public static final int ID_LIMIT = 1 << 16;

  public static final int LOW_ID_BITS = 10;

  /** The health of someone unhurt. That of the dead is 0. */
  public static final int WHOLE = 255;

  private static final int LOW_ID_MASK = (1 << LOW_ID_BITS) - 1;
  private static final int IN_CELL = Cells.SIDE_MM - 1;

  final int tag;
  private final int fixedBytes;
  private final int quantumShift;

  EntryFormat(int tag, int fixedBytes, int quantumShift) {
    this.tag = tag;
    this.fixedBytes = fixedBytes;
    this.quantumShift = quantumShift;
  }

  /** The bytes that hold any height from 0 to {@code span} quanta above a base. */
  public static int heightBytes(int span) {
    return (Integer.SIZE - Integer.numberOfLeadingZeros(span) + 7) / 8;
  }

  /** A height in this format's quanta, rounded so that level ground at zero stays exact. */
  public int height(int yMm) {
    return (yMm + (1 << (quantumShift - 1))) >> quantumShift;
  }

  public int entryBytes(int heightBytes) {
    return fixedBytes + heightBytes;
  }

  /** Writes an entry up to its height, and returns the next offset. Only a near one has health. */
  public int put(
      byte[] entries, int at, int id, int xMm, int zMm, int facing, int gait, int health) {
    int x = (xMm & IN_CELL) >> quantumShift;
    int z = (zMm & IN_CELL) >> quantumShift;
    if (this == NEAR) {
      int packed = x | z << 10 | facing << 20 | gait << 28;
      return Bytes.put8(
          entries, Bytes.put32(entries, Bytes.put16(entries, at, id), packed), health);
    }
    int coarseFacing = (facing + 4) >> 3 & 31;
    int packed = x | z << 7 | coarseFacing << 14 | gait << 19 | (id & LOW_ID_MASK) << 22;
    return Bytes.put32(
        entries, this == FAR ? at : Bytes.put8(entries, at, id >> LOW_ID_BITS), packed);
  }

  /** Ends an entry with its height above the block's base, and returns the next offset. */
  public static int putHeight(byte[] entries, int at, int aboveBase, int heightBytes) {
    for (int i = 0; i < heightBytes; i++) {
      entries[at + i] = (byte) (aboveBase >> (8 * i));
    }
    return at + heightBytes;
  }

  int id(byte[] bytes, int at, SnapshotReader.Block block) {
    if (this == NEAR) {
      return Bytes.u16(bytes, at);
    }
    int high = (this == FAR ? block.highIdBits() : bytes[at]) & 63;
    return high << LOW_ID_BITS | Bytes.i32(bytes, at + fixedBytes - 4) >>> 22;
  }

  /** Decodes the entry at the offset to the middle of its quantum. */
  void read(byte[] bytes, int at, SnapshotReader.Block block, SnapshotReader.Sink sink) {
    int id = id(bytes, at, block);
    int height = block.baseHeight();
    for (int i = 0; i < block.heightBytes(); i++) {
      height += (bytes[at + fixedBytes + i] & 0xFF) << (8 * i);
    }
    int packed = Bytes.i32(bytes, this == NEAR ? at + 2 : at + fixedBytes - 4);
    int x = Cells.cornerMm(block.cellX()) + (1 << (quantumShift - 1));
    int y = height << quantumShift;
    int z = Cells.cornerMm(block.cellZ()) + (1 << (quantumShift - 1));
    if (this == NEAR) {
      x += (packed & 1023) << quantumShift;
      z += (packed >> 10 & 1023) << quantumShift;
      sink.near(id, x, y, z, packed >> 20 & 255, packed >> 28 & 7, bytes[at + 6] & 0xFF);
    } else {
      x += (packed & 127) << quantumShift;
      z += (packed >> 7 & 127) << quantumShift;
      sink.far(id, x, y, z, (packed >> 14 & 31) << 3, packed >> 19 & 7);
    }
  }
}
