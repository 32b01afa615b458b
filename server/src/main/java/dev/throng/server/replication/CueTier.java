package dev.throng.server.replication;

import dev.throng.protocol.snapshot.Cells;
import dev.throng.protocol.snapshot.SnapshotWriter;
import java.util.Arrays;

/** Picks the cues that a viewer sees as a bystander: the nearest, as many as there is room for. */
final class CueTier {
  static final int RANGE_MM = 50_000;

  /** In a crowd the range shrinks to that of the nearest movers, but not below this. */
  static final int LEAST_RANGE_MM = 12_000;

  private static final int MOST_FOUND = 512;

  /** Each is the square of a distance, and below that an index into the frame's cues. */
  private final long[] found = new long[MOST_FOUND];

  private final byte[] section = new byte[SnapshotWriter.MAX_PAGE_BYTES];
  private final Surroundings around;
  private int count;
  private int bytes;

  CueTier(Surroundings around) {
    this.around = around;
  }

  /** Writes those since the viewer's last turn, in the order in which they happened. */
  void write(SnapshotWriter out, Viewer viewer, int rangeMm, int roomBytes) {
    count = 0;
    bytes = 0;
    for (int z = Cells.of(around.z - rangeMm); z <= Cells.of(around.z + rangeMm); z++) {
      for (int x = Cells.of(around.x - rangeMm); x <= Cells.of(around.x + rangeMm); x++) {
        search(Cells.key(x, z), viewer, (long) rangeMm * rangeMm);
      }
    }
    keepNearest(Math.min(roomBytes, section.length));
    for (int i = 0; i < count; i++) {
      found[i] &= Integer.MAX_VALUE;
    }
    Arrays.sort(found, 0, count);
    int length = 0;
    for (int i = 0; i < count; i++) {
      byte[] frame = frameOf(found[i]);
      System.arraycopy(frame, 0, section, length, frame.length);
      length += frame.length;
    }
    if (length > 0) {
      out.cues(section, length);
    }
  }

  private void search(int cell, Viewer viewer, long rangeSquared) {
    CueFile cues = around.frame.cues;
    for (int i = cues.newestIn(cell); i != CueFile.NONE && count < MOST_FOUND; i = cues.before(i)) {
      CueBoard.Pinned cue = cues.get(i);
      if (cue.tick() <= viewer.cuedUntilTick) {
        return;
      }
      long dx = (long) cue.x() - around.x;
      long dz = (long) cue.z() - around.z;
      long squared = dx * dx + dz * dz;
      if (squared <= rangeSquared
          && cue.source() != viewer.entityId
          && cue.target() != viewer.entityId) {
        found[count++] = squared << (Integer.SIZE - 1) | i;
        bytes += cue.frame().length;
      }
    }
  }

  private void keepNearest(int roomBytes) {
    if (bytes > roomBytes) {
      Arrays.sort(found, 0, count);
      while (bytes > roomBytes) {
        bytes -= frameOf(found[--count]).length;
      }
    }
  }

  private byte[] frameOf(long entry) {
    return around.frame.cues.get((int) entry & Integer.MAX_VALUE).frame();
  }
}
