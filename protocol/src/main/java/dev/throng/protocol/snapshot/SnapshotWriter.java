package dev.throng.protocol.snapshot;

import static dev.throng.protocol.wire.Bytes.put16;
import static dev.throng.protocol.wire.Bytes.put32;
import static dev.throng.protocol.wire.Bytes.put8;

import dev.throng.protocol.wire.Bytes;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.protocol.wire.Frames;
import java.util.Arrays;

/**
 * Builds one snapshot at a time, as {@code MoveBatch} frames that each fit a datagram and can be
 * read alone. Part N starts at N times {@link #PART_BYTES}, and zeros fill the gaps.
 *
 * <pre>
 * u32 tick | u8 part, plus 128 on the last | i16 origin cell X | i16 origin cell Z | sections
 *
 * 0x01 own    u16 ack | u8 correction | i32 x | i32 y | i32 z | i16 vertical | u8 facing | u8 gait
 * 0x02 page   u16 number | u16 length | frames
 * 0x03 sweep  u16 first id | u16 last id | u16 next page
 * 0x04 cues   u16 length | frames
 * 0x10 near   u8 (id bits - 1):4 (place bits - 1):4 | u8 count
 *             | u8 height bits, plus 128 with health | varint base height | entries
 * 0x2H, 0x3H far block, with H height bytes in each entry
 *             u8 cell (X:4 Z:4, from the origin, plus 8) | u8 count | varint base height
 *             | for 0x2H, u8 high id bits | entries
 * </pre>
 */
public final class SnapshotWriter {
  public static final int PART_BYTES = DatagramCipher.MAX_PAYLOAD_BYTES;
  public static final int PART_HEADER_BYTES = Frames.HEADER_BYTES + 9;

  /** As many datagrams as the kernel takes in one segmented send. */
  public static final int MAX_PARTS = 54;

  public static final int OWN_BYTES = 20;
  public static final int PAGE_HEADER_BYTES = 5;
  public static final int SWEEP_BYTES = 7;
  public static final int CUES_HEADER_BYTES = 3;

  /** The longest page, which still shares a part with the viewer's own state. */
  public static final int MAX_PAGE_BYTES =
      PART_BYTES - PART_HEADER_BYTES - OWN_BYTES - PAGE_HEADER_BYTES;

  static final int OWN = 1;
  static final int PAGE = 2;
  static final int SWEEP = 3;
  static final int CUES = 4;
  static final int LAST_PART = 0x80;
  static final int CELL_BIAS = 8;

  private static final int MAX_BLOCK_ENTRIES = 255;
  private static final int NO_BLOCK = -1;

  // Short fields are written as whole longs, which may run past the last part's end.
  private final byte[] bytes = new byte[MAX_PARTS * PART_BYTES + 2 * Long.BYTES];
  private long tick;
  private int originX;
  private int originZ;
  private int parts;
  private int at;
  private int partEnd;

  private long blockHeader;
  private int blockHeaderBytes;
  private int entryBytes;
  private int countAt = NO_BLOCK;

  /**
   * Starts a snapshot, for a viewer in the origin cell. Far blocks must lie within seven cells of
   * it.
   */
  public void begin(long tick, int originCellX, int originCellZ) {
    this.tick = tick;
    this.originX = originCellX;
    this.originZ = originCellZ;
    parts = 0;
    openPart();
  }

  public void own(Own own) {
    section(OWN, OWN_BYTES);
    at = put16(bytes, at, own.ack());
    at = put8(bytes, at, own.correction());
    at = put32(bytes, at, own.x());
    at = put32(bytes, at, own.y());
    at = put32(bytes, at, own.z());
    at = put16(bytes, at, own.verticalMmPerTick());
    at = put8(bytes, at, own.facing());
    at = put8(bytes, at, own.gait());
  }

  public void page(int number, byte[] frames) {
    section(PAGE, PAGE_HEADER_BYTES + frames.length);
    at = put16(bytes, put16(bytes, at, number), frames.length);
    System.arraycopy(frames, 0, bytes, at, frames.length);
    at += frames.length;
  }

  /** The frames are no longer together than a page. */
  public void cues(byte[] frames, int length) {
    section(CUES, CUES_HEADER_BYTES + length);
    at = put16(bytes, at, length);
    System.arraycopy(frames, 0, bytes, at, length);
    at += length;
  }

  public void sweep(int firstId, int lastId, int nextPage) {
    section(SWEEP, SWEEP_BYTES);
    at = put16(bytes, put16(bytes, put16(bytes, at, firstId), lastId), nextPage);
  }

  /**
   * Says what the next {@link #entries} are. A block that gets none takes no bytes.
   *
   * @param highIdBits matters only to {@link FarFormat#NARROW}
   */
  public void farBlock(
      FarFormat format, int cellX, int cellZ, int baseHeight, int heightBytes, int highIdBits) {
    int cell = (cellX - originX + CELL_BIAS) | (cellZ - originZ + CELL_BIAS) << 4;
    beginHeader(format.tag | heightBytes, cell, format.entryBytes(heightBytes));
    addVarintToHeader(baseHeight);
    if (format == FarFormat.NARROW) {
      addToHeader(highIdBits);
    }
  }

  /** Copies encoded entries, repeating the block's header wherever they spill into a new part. */
  public void entries(byte[] source, int offset, int count) {
    int from = offset;
    for (int left = count; left > 0; ) {
      if (countAt == NO_BLOCK
          || at + entryBytes > partEnd
          || (bytes[countAt] & 0xFF) == MAX_BLOCK_ENTRIES) {
        openBlock();
      }
      int written = bytes[countAt] & 0xFF;
      int taken = Math.min(left, MAX_BLOCK_ENTRIES - written);
      if (at + taken * entryBytes > partEnd) {
        taken = (partEnd - at) / entryBytes;
      }
      int length = taken * entryBytes;
      System.arraycopy(source, from, bytes, at, length);
      put8(bytes, countAt, written + taken);
      at += length;
      from += length;
      left -= taken;
    }
  }

  /** Copies those of a format's entries whose indexes are the first {@code count} of a list. */
  public void near(NearFormat format, long[] entries, int[] indexes, int count) {
    beginHeader(NearFormat.TAG, format.widths(), format.entryBytes());
    addToHeader(format.extras());
    addVarintToHeader(format.baseHeight());
    for (int from = 0; from < count; ) {
      openBlock();
      int taken = Math.min(Math.min(count - from, MAX_BLOCK_ENTRIES), (partEnd - at) / entryBytes);
      put8(bytes, countAt, taken);
      copyNear(entries, indexes, from, from + taken);
      from += taken;
    }
  }

  /** Ends the snapshot. */
  public void end() {
    closePart(LAST_PART);
  }

  public byte[] bytes() {
    return bytes;
  }

  public int parts() {
    return parts;
  }

  /** The size of a finished part's frame. */
  public int frameBytes(int part) {
    return Bytes.u16(bytes, part * PART_BYTES);
  }

  /** The bytes so far, with the gaps between parts. */
  public int size() {
    return at;
  }

  private void copyNear(long[] entries, int[] indexes, int from, int to) {
    int size = entryBytes;
    int next = at;
    if (size <= Long.BYTES) {
      for (int i = from; i < to; i++, next += size) {
        Bytes.put64(bytes, next, entries[indexes[i]]);
      }
    } else {
      for (int i = from; i < to; i++, next += size) {
        Bytes.put64(bytes, next, entries[2 * indexes[i]]);
        Bytes.put64(bytes, next + Long.BYTES, entries[2 * indexes[i] + 1]);
      }
    }
    at = next;
  }

  private void beginHeader(int tag, int second, int bytesPerEntry) {
    blockHeader = tag | second << 8;
    blockHeaderBytes = 3; // The third is the count, which starts at zero.
    entryBytes = bytesPerEntry;
    countAt = NO_BLOCK;
  }

  private void addVarintToHeader(int value) {
    int zigzag = value << 1 ^ value >> 31;
    for (; zigzag >= 0x80; zigzag >>>= 7) {
      addToHeader(zigzag | 0x80);
    }
    addToHeader(zigzag);
  }

  private void addToHeader(int value) {
    blockHeader |= (value & 0xFFL) << (Byte.SIZE * blockHeaderBytes++);
  }

  private void openBlock() {
    reserve(blockHeaderBytes + entryBytes);
    Bytes.put64(bytes, at, blockHeader);
    countAt = at + 2;
    at += blockHeaderBytes;
  }

  private void section(int tag, int length) {
    reserve(length);
    at = put8(bytes, at, tag);
    countAt = NO_BLOCK;
  }

  private void reserve(int length) {
    if (at + length > partEnd) {
      closePart(0);
      Arrays.fill(bytes, at, partEnd, (byte) 0);
      openPart();
    }
  }

  private void openPart() {
    at = parts++ * PART_BYTES + PART_HEADER_BYTES;
    partEnd = parts * PART_BYTES;
    countAt = NO_BLOCK;
  }

  private void closePart(int flag) {
    int start = partEnd - PART_BYTES;
    Frames.putHeader(bytes, start, at - start, Frames.MOVE_BATCH);
    int next = put32(bytes, start + Frames.HEADER_BYTES, (int) tick);
    next = put8(bytes, next, (parts - 1) | flag);
    put16(bytes, put16(bytes, next, originX), originZ);
  }
}
