package dev.throng.protocol.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.wire.MalformedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SnapshotTests {
  private record Mover(int id, int x, int y, int z, int facing, int gait, int health) {}

  private static final class Contents implements SnapshotReader.Sink {
    final List<Object> sections = new ArrayList<>();
    final List<Mover> movers = new ArrayList<>();

    @Override
    public void part(long tick, int index, boolean last) {
      sections.add(tick + "/" + index + (last ? " last" : ""));
    }

    @Override
    public void own(Own own) {
      sections.add(own);
    }

    @Override
    public void page(int number, byte[] bytes, int offset, int length) {
      assertThat(offset + length).isLessThanOrEqualTo(bytes.length);
      sections.add("page " + number + " of " + length);
    }

    @Override
    public void near(int id, int x, int y, int z, int facing, int gait, int health) {
      assertThat(id).isBetween(0, EntryFormat.ID_LIMIT - 1);
      movers.add(new Mover(id, x, y, z, facing, gait, health));
    }

    @Override
    public void far(int id, int x, int y, int z, int facing, int gait) {
      near(id, x, y, z, facing, gait, 0);
    }

    @Override
    public void cues(byte[] bytes, int offset, int length) {
      assertThat(offset + length).isLessThanOrEqualTo(bytes.length);
      sections.add("cues of " + length);
    }

    @Override
    public void sweep(Sweep sweep) {
      sections.add(sweep);
    }
  }

  private final Random random = new Random(6);
  private final SnapshotWriter writer = new SnapshotWriter();

  @Test
  void nearMoversComeBackWithinHalfQuantumWhateverTheWidths() throws MalformedException {
    for (int round = 0; round < 200; round++) {
      assertReadBack(writeRandomNear(), 16);
    }
  }

  @ParameterizedTest
  @EnumSource
  void farMoversComeBackWithinHalfQuantumAcrossParts(FarFormat format) throws MalformedException {
    for (int round = 0; round < 20; round++) {
      assertReadBack(writeRandomFar(format), 128);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2048, 0, false, 6",
    "10000, 0, false, 7",
    "10000, 0, true, 8",
    "10000, 99000, true, 9"
  })
  void nearEntryIsNoWiderThanItsZoneNeeds(int idLimit, int hillsMm, boolean hurt, int bytes) {
    assertThat(NearFormat.of(idLimit, 102_000, 0, hillsMm, hurt).entryBytes()).isEqualTo(bytes);
  }

  @Test
  void longestPageSharesPartWithOwnStateAndTheRestSpills() throws MalformedException {
    var own = new Own(65_535, 255, -1, -8_000_000, 1_000_000_000, -2_000, 255, 4);
    writer.begin(4_000_000_000L, 0, 0);
    writer.own(own);
    writer.page(65_535, new byte[SnapshotWriter.MAX_PAGE_BYTES]);
    writer.cues(new byte[100], 40);
    writer.sweep(65_000, 10, 0);
    writer.end();
    assertThat(writer.frameBytes(0)).isEqualTo(SnapshotWriter.PART_BYTES);
    assertThat(readAll().sections)
        .containsExactly(
            "4000000000/0",
            own,
            "page 65535 of " + SnapshotWriter.MAX_PAGE_BYTES,
            "4000000000/1 last",
            "cues of 40",
            new Sweep(65_000, 10, 0));
  }

  @Test
  void gapsBetweenPartsHoldNothingOfAnEarlierViewer() {
    writeRandomNear();
    writer.begin(1, 0, 0);
    writer.page(0, new byte[100]);
    writer.page(1, new byte[SnapshotWriter.MAX_PAGE_BYTES]);
    writer.end();
    assertThat(Arrays.copyOfRange(writer.bytes(), writer.frameBytes(0), SnapshotWriter.PART_BYTES))
        .containsOnly(0);
  }

  @Test
  void damageIsRefusedOrReadWithinTheFrame() {
    int refused = 0;
    for (int i = 0; i < 300; i++) {
      var _ =
          i % 3 == 2
              ? writeRandomNear()
              : writeRandomFar(i % 3 == 0 ? FarFormat.NARROW : FarFormat.WIDE);
      byte[] frame = Arrays.copyOf(writer.bytes(), writer.frameBytes(0));
      frame[random.nextInt(4, 20)] = (byte) random.nextInt();
      try {
        SnapshotReader.read(frame, 0, frame.length, new Contents());
      } catch (MalformedException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 299);
  }

  @Test
  void sweepRangeIsInclusiveAndWraps() {
    var wrapping = new Sweep(65_534, 1, 0);
    assertThat(List.of(65_534, 65_535, 0, 1)).allMatch(wrapping::covers);
    assertThat(List.of(65_533, 2)).noneMatch(wrapping::covers);
    assertThat(List.of(0, 4, 5, 65_535)).allMatch(new Sweep(5, 4, 0)::covers);
  }

  private void assertReadBack(List<Mover> written, int halfQuantum) throws MalformedException {
    List<Mover> read = readAll().movers;
    assertThat(read).hasSameSizeAs(written);
    for (int i = 0; i < read.size(); i++) {
      Mover was = written.get(i);
      Mover is = read.get(i);
      int error =
          Math.max(
              Math.abs(is.y - was.y), Math.max(Math.abs(is.x - was.x), Math.abs(is.z - was.z)));
      assertThat(error).as("%s read as %s", was, is).isLessThanOrEqualTo(halfQuantum);
      assertThat(Math.abs((byte) (is.facing - was.facing))).isLessThanOrEqualTo(halfQuantum / 32);
      assertThat(List.of(is.id, is.gait, is.health))
          .isEqualTo(List.of(was.id, was.gait, was.health));
    }
  }

  /** The viewer is in a corner of its cell, and some of the movers are at the end of the range. */
  private List<Mover> writeRandomNear() {
    int originX = random.nextInt(-30_000, 30_000);
    int originZ = random.nextInt(-30_000, 30_000);
    int viewerX = Cells.cornerMm(originX) + random.nextInt(2) * (Cells.SIDE_MM - 1);
    int viewerZ = Cells.cornerMm(originZ) + random.nextInt(2) * (Cells.SIDE_MM - 1);
    // Just about the most that so many bits hold.
    int rangeMm = (1 << random.nextInt(15, 19)) - Cells.SIDE_MM / 2 - random.nextInt(100);
    int idLimit = 1 << random.nextInt(17);
    int spanMm = 1 << random.nextInt(24);
    int lowestMm = random.nextInt(-8_000_000, 8_000_000 - spanMm);
    boolean hurt = random.nextBoolean();
    var format = NearFormat.of(idLimit, rangeMm, lowestMm, lowestMm + spanMm - 1, hurt);
    int count = random.nextInt(1, 400);
    long[] entries = new long[count * format.entryWords()];
    List<Mover> movers = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      var it =
          new Mover(
              random.nextInt(idLimit),
              viewerX + Math.clamp(random.nextInt(-2 * rangeMm, 2 * rangeMm), -rangeMm, rangeMm),
              lowestMm + random.nextInt(spanMm),
              viewerZ + Math.clamp(random.nextInt(-2 * rangeMm, 2 * rangeMm), -rangeMm, rangeMm),
              random.nextInt(256),
              random.nextInt(7),
              hurt ? random.nextInt(256) : EntryFormat.WHOLE);
      movers.add(it);
      format.put(entries, i, it.id, it.x, it.y, it.z, it.facing, it.gait, it.health);
    }
    int[] picked = random.ints(count, 0, count).toArray();
    writer.begin(random.nextInt(1 << 30), originX, originZ);
    writer.near(format, entries, picked, count);
    writer.end();
    return Arrays.stream(picked).mapToObj(movers::get).toList();
  }

  private List<Mover> writeRandomFar(FarFormat format) {
    int originX = random.nextInt(-30_000, 30_000);
    int originZ = random.nextInt(-30_000, 30_000);
    writer.begin(random.nextInt(1 << 30), originX, originZ);
    List<Mover> movers = new ArrayList<>();
    for (int spanMm : new int[] {1, 5_000, 1_000_000, 15_000_000}) {
      int cellX = originX + random.nextInt(-7, 8);
      int cellZ = originZ + random.nextInt(-7, 8);
      int lowestMm = random.nextInt(-8_000_000, 8_000_000 - spanMm);
      int base = FarFormat.height(lowestMm);
      int heightBytes = FarFormat.heightBytes(FarFormat.height(lowestMm + spanMm - 1) - base);
      int high = random.nextInt(64);
      int count = random.nextInt(1, 600);
      byte[] entries = new byte[count * format.entryBytes(heightBytes)];
      for (int at = 0; at < entries.length; ) {
        var it =
            new Mover(
                (format == FarFormat.NARROW ? high : random.nextInt(64)) << 10
                    | random.nextInt(1024),
                Cells.cornerMm(cellX) + random.nextInt(Cells.SIDE_MM),
                lowestMm + random.nextInt(spanMm),
                Cells.cornerMm(cellZ) + random.nextInt(Cells.SIDE_MM),
                random.nextInt(256),
                random.nextInt(7),
                0);
        movers.add(it);
        at = format.put(entries, at, it.id, it.x, it.z, it.facing, it.gait);
        at = FarFormat.putHeight(entries, at, FarFormat.height(it.y) - base, heightBytes);
      }
      writer.farBlock(format, cellX, cellZ, base, heightBytes, high);
      writer.entries(entries, 0, count);
    }
    writer.end();
    return movers;
  }

  private Contents readAll() throws MalformedException {
    var contents = new Contents();
    for (int part = 0; part < writer.parts(); part++) {
      int size = writer.frameBytes(part);
      assertThat(size).isLessThanOrEqualTo(SnapshotWriter.PART_BYTES);
      SnapshotReader.read(writer.bytes(), part * SnapshotWriter.PART_BYTES, size, contents);
    }
    return contents;
  }
}
