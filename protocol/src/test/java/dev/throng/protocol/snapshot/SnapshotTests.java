package dev.throng.protocol.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.wire.MalformedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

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

  @ParameterizedTest
  @EnumSource
  void moversComeBackWithinHalfQuantumAcrossParts(EntryFormat format) throws MalformedException {
    int halfQuantum = format == EntryFormat.NEAR ? 16 : 128;
    for (int round = 0; round < 20; round++) {
      List<Mover> written = writeRandomBlocks(format);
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
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void pickedNearEntriesAreCopiedWholeWhateverTheirLength(int heightBytes)
      throws MalformedException {
    int size = EntryFormat.NEAR.entryBytes(heightBytes);
    byte[] entries = new byte[4 * EntryFormat.NEAR.entryBytes(3)];
    random.nextBytes(entries);
    writer.begin(1, 0, 0);
    writer.block(EntryFormat.NEAR, 0, 0, 0, heightBytes, 0);
    writer.entries(entries, 0, new int[] {3, 1}, 0, 2);
    writer.block(EntryFormat.NEAR, 0, 0, 0, heightBytes, 0);
    writer.entries(entries, 3 * size, 1);
    writer.entries(entries, size, 1);
    writer.end();
    List<Mover> read = readAll().movers;
    assertThat(read.subList(0, 2)).isEqualTo(read.subList(2, 4));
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
    writeRandomBlocks(EntryFormat.NEAR);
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
      writeRandomBlocks(List.of(EntryFormat.values()).get(i % 3));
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

  private List<Mover> writeRandomBlocks(EntryFormat format) {
    int originX = random.nextInt(-30_000, 30_000);
    int originZ = random.nextInt(-30_000, 30_000);
    writer.begin(random.nextInt(1 << 30), originX, originZ);
    List<Mover> movers = new ArrayList<>();
    for (int spanMm : new int[] {1, 5_000, 1_000_000, 15_000_000}) {
      int cellX = originX + random.nextInt(-7, 8);
      int cellZ = originZ + random.nextInt(-7, 8);
      int lowestMm = random.nextInt(-8_000_000, 8_000_000 - spanMm);
      int base = format.height(lowestMm);
      int heightBytes = EntryFormat.heightBytes(format.height(lowestMm + spanMm - 1) - base);
      int high = random.nextInt(64);
      int count = random.nextInt(1, 600);
      byte[] entries = new byte[count * format.entryBytes(heightBytes)];
      for (int at = 0; at < entries.length; ) {
        var it =
            new Mover(
                (format == EntryFormat.FAR ? high : random.nextInt(64)) << 10
                    | random.nextInt(1024),
                Cells.cornerMm(cellX) + random.nextInt(Cells.SIDE_MM),
                lowestMm + random.nextInt(spanMm),
                Cells.cornerMm(cellZ) + random.nextInt(Cells.SIDE_MM),
                random.nextInt(256),
                random.nextInt(7),
                format == EntryFormat.NEAR ? random.nextInt(256) : 0);
        movers.add(it);
        at = format.put(entries, at, it.id, it.x, it.z, it.facing, it.gait, it.health);
        at = EntryFormat.putHeight(entries, at, format.height(it.y) - base, heightBytes);
      }
      writer.block(format, cellX, cellZ, base, heightBytes, high);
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
