package dev.throng.protocol.snapshot;

import dev.throng.protocol.wire.ByteReader;
import dev.throng.protocol.wire.Bytes;
import dev.throng.protocol.wire.MalformedException;

/**
 * How all the near entries of one tick are packed. Each field is as narrow as the zone allows.
 *
 * <pre>
 * id | x | z | facing:8 | gait:3 | height above the base | health:8     from the lowest bit
 * </pre>
 *
 * <p>X and Z are only the low bits of the position. A reader supplies the rest from the snapshot's
 * origin, so the same entry serves every viewer, and needs no header for its cell.
 *
 * @param hasHealth false if everyone is whole
 */
public record NearFormat(
    int idBits, int placeBits, int heightBits, int baseHeight, boolean hasHealth) {
  static final int TAG = 0x10;

  private static final int QUANTUM_SHIFT = 5;
  private static final int FACING_BITS = 8;
  private static final int GAIT_BITS = 3;
  private static final int MOST_HEIGHT_BITS = 24;
  private static final int HEALTH_FLAG = 0x80;

  /**
   * The narrowest that fits.
   *
   * @param rangeMm how far from a viewer in the origin cell an entry may be
   */
  public static NearFormat of(
      int idLimit, int rangeMm, int lowestMm, int highestMm, boolean anyHurt) {
    int base = EntryFormat.height(lowestMm, QUANTUM_SHIFT);
    return new NearFormat(
        EntryFormat.bitsFor(Math.max(1, idLimit - 1)),
        EntryFormat.bitsFor(((rangeMm + Cells.SIDE_MM / 2) >> QUANTUM_SHIFT) + 1) + 1,
        EntryFormat.bitsFor(EntryFormat.height(highestMm, QUANTUM_SHIFT) - base),
        base,
        anyHurt);
  }

  public int entryBytes() {
    return (headBits() + heightBits + (hasHealth ? Byte.SIZE : 0) + 7) >> 3;
  }

  /** How many longs an entry takes in an array: one or two. */
  public int entryWords() {
    return (entryBytes() + 7) >> 3;
  }

  /** Packs the entry with an index. */
  public void put(
      long[] entries, int index, int id, int x, int y, int z, int facing, int gait, int health) {
    long placeMask = (1L << placeBits) - 1;
    long head = (long) gait << FACING_BITS | facing;
    head = head << placeBits | (z >> QUANTUM_SHIFT & placeMask);
    head = head << placeBits | (x >> QUANTUM_SHIFT & placeMask);
    long tail = EntryFormat.height(y, QUANTUM_SHIFT) - (long) baseHeight;
    tail |= hasHealth ? (long) health << heightBits : 0;
    long low = tail << headBits() | head << idBits | id;
    if (entryWords() == 1) {
      entries[index] = low;
    } else {
      entries[2 * index] = low;
      entries[2 * index + 1] = tail >>> (Long.SIZE - headBits());
    }
  }

  /** The byte of a block's header that gives the widths of the id and the place. */
  int widths() {
    return (idBits - 1) | (placeBits - 1) << 4;
  }

  /** The byte that gives those of the height and the health. */
  int extras() {
    return heightBits | (hasHealth ? HEALTH_FLAG : 0);
  }

  /** Reads what follows the count in a block's header. */
  static NearFormat read(int widths, ByteReader in) throws MalformedException {
    int extras = in.u8();
    int heightBits = extras & ~HEALTH_FLAG;
    if (heightBits > MOST_HEIGHT_BITS) {
      throw new MalformedException("a height has more than " + MOST_HEIGHT_BITS + " bits");
    }
    return new NearFormat(
        (widths & 15) + 1, (widths >> 4) + 1, heightBits, in.varint(), extras >= HEALTH_FLAG);
  }

  int id(byte[] bytes, int at) {
    return Bytes.u16(bytes, at) & ((1 << idBits) - 1);
  }

  /** Decodes the entry at the offset to the middle of its quantum. */
  void read(byte[] bytes, int at, int originX, int originZ, SnapshotReader.Sink sink) {
    int facingAt = idBits + 2 * placeBits;
    sink.near(
        id(bytes, at),
        placeMm(originX, field(bytes, at, idBits, placeBits)),
        (baseHeight + field(bytes, at, headBits(), heightBits)) << QUANTUM_SHIFT,
        placeMm(originZ, field(bytes, at, idBits + placeBits, placeBits)),
        field(bytes, at, facingAt, FACING_BITS),
        field(bytes, at, facingAt + FACING_BITS, GAIT_BITS),
        hasHealth ? field(bytes, at, headBits() + heightBits, Byte.SIZE) : EntryFormat.WHOLE);
  }

  private int headBits() {
    return idBits + 2 * placeBits + FACING_BITS + GAIT_BITS;
  }

  /** Of all the places with these low bits, the one nearest to the middle of the origin cell. */
  private int placeMm(int originCell, int lowBits) {
    int middle = (Cells.cornerMm(originCell) + Cells.SIDE_MM / 2) >> QUANTUM_SHIFT;
    int unused = Integer.SIZE - placeBits;
    int quanta = middle + ((lowBits - middle) << unused >> unused);
    return (quanta << QUANTUM_SHIFT) + (1 << (QUANTUM_SHIFT - 1));
  }

  private static int field(byte[] bytes, int at, int firstBit, int bits) {
    long value = 0;
    for (int i = ((firstBit + bits + 7) >> 3) - 1; i >= firstBit >> 3; i--) {
      value = value << Byte.SIZE | (bytes[at + i] & 0xFF);
    }
    return (int) (value >>> (firstBit & 7)) & ((1 << bits) - 1);
  }
}
