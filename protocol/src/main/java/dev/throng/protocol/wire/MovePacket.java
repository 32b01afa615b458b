package dev.throng.protocol.wire;

import static dev.throng.protocol.wire.Bytes.put16;
import static dev.throng.protocol.wire.Bytes.put32;
import static dev.throng.protocol.wire.Bytes.put8;

import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import org.jspecify.annotations.Nullable;

/**
 * The binary {@code Move}. One instance is filled again and again, so its fields are open.
 *
 * <pre>
 * u16 newest tick | u8 held ms | u16 parts received | u16 next page | u32 page mask
 * u8 count | count x u16 wanted id
 * u8 kind: 0 nothing follows
 *          1 u16 first step | u8 runs | runs x (u8 repeats | 4-byte step)
 *          2 u16 number | u8 correction | i32 x | i32 y | i32 z | u8 facing | u8 gait
 * </pre>
 */
public final class MovePacket {
  public static final int MAX_STEPS = 64;
  public static final int MAX_WANTED = 64;
  public static final int HELD_UNKNOWN = 255;
  public static final int MAX_FRAME_BYTES =
      Frames.HEADER_BYTES + 16 + 2 * MAX_WANTED + 5 * MAX_STEPS;

  private static final int NOTHING = 0;
  private static final int STEPS = 1;
  private static final int REPORT = 2;

  public int newestTick;
  public int heldMs = HELD_UNKNOWN;
  public int partsReceived;
  public int nextPage;
  public int pageMask;
  public int wantedCount;
  public final int[] wanted = new int[MAX_WANTED];
  public int firstStep;
  public int stepCount;
  public final int[] steps = new int[MAX_STEPS];
  public @Nullable Report report;

  /** Writes the whole frame, of at most {@link #MAX_FRAME_BYTES}, and returns its size. */
  public int write(byte[] frame, int offset) {
    int at = put16(frame, offset + Frames.HEADER_BYTES, newestTick);
    at = put8(frame, at, heldMs);
    at = put16(frame, at, partsReceived);
    at = put16(frame, at, nextPage);
    at = put32(frame, at, pageMask);
    at = put8(frame, at, wantedCount);
    for (int i = 0; i < wantedCount; i++) {
      at = put16(frame, at, wanted[i]);
    }
    if (report != null) {
      at = writeReport(report, frame, put8(frame, at, REPORT));
    } else if (stepCount > 0) {
      at = writeSteps(frame, put8(frame, at, STEPS));
    } else {
      at = put8(frame, at, NOTHING);
    }
    Frames.putHeader(frame, offset, at - offset, Frames.MOVE);
    return at - offset;
  }

  private int writeSteps(byte[] frame, int start) {
    int runsAt = put16(frame, start, firstStep);
    int at = runsAt + 1;
    int runs = 0;
    int from = 0;
    while (from < stepCount) {
      int to = from + 1;
      while (to < stepCount && steps[to] == steps[from]) {
        to++;
      }
      at = put32(frame, put8(frame, at, to - from), steps[from]);
      runs++;
      from = to;
    }
    put8(frame, runsAt, runs);
    return at;
  }

  private static int writeReport(Report report, byte[] frame, int start) {
    int at = put16(frame, start, report.number());
    at = put8(frame, at, report.correction());
    at = put32(frame, at, report.position().x());
    at = put32(frame, at, report.position().y());
    at = put32(frame, at, report.position().z());
    at = put8(frame, at, report.facing());
    return put8(frame, at, report.gait().code());
  }

  /** Fills this from a whole frame of the given size. */
  public void read(byte[] frame, int offset, int size) throws MalformedException {
    var in = new ByteReader(frame, offset + Frames.HEADER_BYTES, size - Frames.HEADER_BYTES);
    newestTick = in.u16();
    heldMs = in.u8();
    partsReceived = in.u16();
    nextPage = in.u16();
    pageMask = in.i32();
    wantedCount = in.u8();
    if (wantedCount > MAX_WANTED) {
      throw new MalformedException("a Move wants more than " + MAX_WANTED + " descriptors");
    }
    for (int i = 0; i < wantedCount; i++) {
      wanted[i] = in.u16();
    }
    stepCount = 0;
    report = null;
    switch (in.u8()) {
      case NOTHING -> {}
      case STEPS -> readSteps(in);
      case REPORT -> report = readReport(in);
      default -> throw new MalformedException("a Move has an unknown kind of input");
    }
    if (in.hasMore()) {
      throw new MalformedException("a Move has bytes left over");
    }
  }

  private void readSteps(ByteReader in) throws MalformedException {
    firstStep = in.u16();
    for (int runs = in.u8(); runs > 0; runs--) {
      int repeats = in.u8();
      int step = in.i32();
      if (repeats > MAX_STEPS - stepCount) {
        throw new MalformedException("a Move has more than " + MAX_STEPS + " steps");
      }
      for (int i = 0; i < repeats; i++) {
        steps[stepCount++] = step;
      }
    }
  }

  private static Report readReport(ByteReader in) throws MalformedException {
    return new Report(
        in.u16(), in.u8(), new Position(in.i32(), in.i32(), in.i32()), in.u8(), Gait.of(in.u8()));
  }
}
