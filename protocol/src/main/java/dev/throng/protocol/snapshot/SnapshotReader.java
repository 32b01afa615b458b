package dev.throng.protocol.snapshot;

import dev.throng.protocol.wire.ByteReader;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;

/** Reads one part of a snapshot, in the layout that {@link SnapshotWriter} draws. */
public final class SnapshotReader {
  private SnapshotReader() {}

  /** Receives a part's contents in the order in which they were written. */
  public interface Sink {
    /** Always the first call. */
    void part(long tick, int index, boolean last);

    void own(Own own);

    /** The bytes are whole frames, and are lent only for the call. */
    void page(int number, byte[] bytes, int offset, int length) throws MalformedException;

    void near(int id, int x, int y, int z, int facing, int gait, int health);

    void far(int id, int x, int y, int z, int facing, int gait);

    /** The bytes are whole frames, and are lent only for the call. */
    void cues(byte[] bytes, int offset, int length) throws MalformedException;

    void sweep(Sweep sweep);

    /**
     * Whether to call {@link #moverId} in place of {@link #near} and {@link #far}, which is much
     * quicker.
     */
    default boolean wantsOnlyIds() {
      return false;
    }

    /** False skips every entry. */
    default boolean wantsMovers() {
      return true;
    }

    default void moverId(int id) {}
  }

  /** What the entries of a far block share. */
  record FarBlock(int cellX, int cellZ, int heightBytes, int baseHeight, int highIdBits) {}

  /** Reads a whole {@code MoveBatch} frame of the given size. */
  public static void read(byte[] frame, int offset, int size, Sink sink) throws MalformedException {
    var in = new ByteReader(frame, offset + Frames.HEADER_BYTES, size - Frames.HEADER_BYTES);
    long tick = Integer.toUnsignedLong(in.i32());
    int part = in.u8();
    int originX = in.i16();
    int originZ = in.i16();
    sink.part(tick, part & ~SnapshotWriter.LAST_PART, part >= SnapshotWriter.LAST_PART);
    while (in.hasMore()) {
      int tag = in.u8();
      switch (tag) {
        case SnapshotWriter.OWN ->
            sink.own(
                new Own(
                    in.u16(), in.u8(), in.i32(), in.i32(), in.i32(), in.i16(), in.u8(), in.u8()));
        case SnapshotWriter.PAGE -> {
          int number = in.u16();
          int length = in.u16();
          sink.page(number, frame, in.skip(length), length);
        }
        case SnapshotWriter.SWEEP -> sink.sweep(new Sweep(in.u16(), in.u16(), in.u16()));
        case SnapshotWriter.CUES -> {
          int length = in.u16();
          sink.cues(frame, in.skip(length), length);
        }
        case NearFormat.TAG -> readNear(frame, in, originX, originZ, sink);
        default -> readFar(frame, in, tag, originX, originZ, sink);
      }
    }
  }

  private static void readNear(byte[] frame, ByteReader in, int originX, int originZ, Sink sink)
      throws MalformedException {
    int widths = in.u8();
    int count = in.u8();
    NearFormat format = NearFormat.read(widths, in);
    int entryBytes = format.entryBytes();
    int first = in.skip(count * entryBytes);
    if (!sink.wantsMovers()) {
      return;
    } else if (sink.wantsOnlyIds()) {
      for (int i = 0; i < count; i++) {
        sink.moverId(format.id(frame, first + i * entryBytes));
      }
      return;
    }
    for (int i = 0; i < count; i++) {
      format.read(frame, first + i * entryBytes, originX, originZ, sink);
    }
  }

  private static void readFar(
      byte[] frame, ByteReader in, int tag, int originX, int originZ, Sink sink)
      throws MalformedException {
    FarFormat format = formatOf(tag & ~3);
    int cell = in.u8();
    int count = in.u8();
    int baseHeight = in.varint();
    int highIdBits = format == FarFormat.NARROW ? in.u8() : 0;
    int entryBytes = format.entryBytes(tag & 3);
    int first = in.skip(count * entryBytes);
    if (!sink.wantsMovers()) {
      return;
    } else if (sink.wantsOnlyIds()) {
      for (int i = 0; i < count; i++) {
        sink.moverId(format.id(frame, first + i * entryBytes, highIdBits));
      }
      return;
    }
    var block =
        new FarBlock(
            originX + (cell & 15) - SnapshotWriter.CELL_BIAS,
            originZ + (cell >> 4) - SnapshotWriter.CELL_BIAS,
            tag & 3,
            baseHeight,
            highIdBits);
    for (int i = 0; i < count; i++) {
      format.read(frame, first + i * entryBytes, block, sink);
    }
  }

  private static FarFormat formatOf(int tag) throws MalformedException {
    if (tag == FarFormat.NARROW.tag) {
      return FarFormat.NARROW;
    } else if (tag == FarFormat.WIDE.tag) {
      return FarFormat.WIDE;
    }
    throw new MalformedException("a snapshot has an unknown section");
  }
}
