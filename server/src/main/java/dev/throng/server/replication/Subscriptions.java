package dev.throng.server.replication;

import dev.throng.protocol.snapshot.Cells;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The cells that one viewer watches, and what it has been told of who rests in each. */
final class Subscriptions {
  /** Cells are chosen round an anchor, which jumps to the viewer once it has strayed this far. */
  private static final int STRAY_MM = 2_000;

  /** A cell is kept this much longer, or pacing to and fro would fetch it again and again. */
  private static final int LINGER_MM = 4_000;

  /**
   * Nothing that a viewer is sent lies further beyond its view: the above and a cell's diagonal.
   */
  static final int MARGIN_MM = 55_000;

  /** The widest view lies within 15 cells by 15. */
  static final int MAX_CELLS = 15 * 15;

  private final int reachMm;
  private int[] keys = new int[16];
  private @Nullable RestLog[] told = new RestLog[16];
  private @Nullable RestIndex toldOf;
  private boolean hasNewCells;
  private int size;
  private int anchorX;
  private int anchorZ;

  Subscriptions(int viewDistanceMm) {
    reachMm = rangeMm(viewDistanceMm);
  }

  /** How far round a viewer, or round its anchor, things are shown. */
  static int rangeMm(int viewDistanceMm) {
    return viewDistanceMm + STRAY_MM;
  }

  ViewerImage.Sight image() {
    long[] ticks =
        Arrays.stream(told, 0, size).mapToLong(log -> log == null ? -1 : log.tick).toArray();
    return new ViewerImage.Sight(anchorX, anchorZ, Arrays.copyOf(keys, size), ticks);
  }

  void inherit(ViewerImage.Sight image) {
    anchorX = image.anchorX();
    anchorZ = image.anchorZ();
    for (int i = 0; i < image.cells().length; i++) {
      int key = image.cells()[i];
      long tick = image.toldTicks()[i];
      add(key);
      told[i] = tick < 0 ? null : RestLog.cursor(Cells.x(key), Cells.z(key), tick);
    }
  }

  /** Follows the viewer, and tells it to forget the cells that it leaves behind. */
  void follow(int x, int z, long tick, Consumer<byte[]> viewer) {
    long dx = (long) x - anchorX;
    long dz = (long) z - anchorZ;
    if (size > 0 && dx * dx + dz * dz <= (long) STRAY_MM * STRAY_MM) {
      return;
    }
    dropBeyond(reachMm + LINGER_MM, x, z, tick, viewer);
    boolean fresh = size == 0;
    for (int cellZ = Cells.of(z - reachMm); cellZ <= Cells.of(z + reachMm); cellZ++) {
      int half = halfChordMm(cellZ, z);
      int halfBefore = fresh ? -1 : halfChordMm(cellZ, anchorZ);
      for (int cellX = Cells.of(x - half); half >= 0 && cellX <= Cells.of(x + half); cellX++) {
        // That spares all but the rim a search.
        boolean wasInReach =
            halfBefore >= 0
                && cellX >= Cells.of(anchorX - halfBefore)
                && cellX <= Cells.of(anchorX + halfBefore);
        if (!wasInReach && (fresh || !watches(Cells.key(cellX, cellZ)))) {
          add(Cells.key(cellX, cellZ));
        }
      }
    }
    anchorX = x;
    anchorZ = z;
  }

  /** Tells the viewer what has changed in the cells that it watches. */
  @SuppressWarnings("ReferenceEquality") // Versions are compared by identity.
  void catchUp(RestIndex rests, long tick, Consumer<byte[]> viewer) {
    if (rests != toldOf || (hasNewCells && !rests.isEmpty())) {
      for (int i = 0; i < size; i++) {
        catchUp(i, rests.in(keys[i]), tick, viewer);
      }
    }
    toldOf = rests;
    hasNewCells = false;
  }

  int prefetch(boolean keysToo) {
    return keysToo ? keys[0] + keys[size / 2] + keys[Math.max(0, size - 1)] : size;
  }

  int size() {
    return size;
  }

  int key(int index) {
    return keys[index];
  }

  /** The log is null if nothing rests in the cell. */
  @SuppressWarnings("ReferenceEquality")
  private void catchUp(int index, @Nullable RestLog log, long tick, Consumer<byte[]> viewer) {
    RestLog known = told[index];
    if (log == known) {
      return;
    }
    if (log != null) {
      log.catchUp(known, viewer);
    } else if (known != null) {
      known.forget(tick, viewer);
    }
    told[index] = log;
  }

  private void dropBeyond(long limitMm, int x, int z, long tick, Consumer<byte[]> viewer) {
    for (int i = size - 1; i >= 0; i--) {
      if (distanceSquared(Cells.x(keys[i]), Cells.z(keys[i]), x, z) > limitMm * limitMm) {
        catchUp(i, null, tick, viewer);
        size--;
        keys[i] = keys[size];
        told[i] = told[size];
        told[size] = null;
      }
    }
  }

  /**
   * How far to either side the reach from a place goes in a row of cells; -1 if not to that row.
   */
  private int halfChordMm(int cellZ, int z) {
    long gap = gapMm(cellZ, z);
    return gap >= reachMm ? -1 : (int) Math.sqrt((double) ((long) reachMm * reachMm - gap * gap));
  }

  private boolean watches(int key) {
    for (int i = 0; i < size; i++) {
      if (keys[i] == key) {
        return true;
      }
    }
    return false;
  }

  private void add(int key) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      told = Arrays.copyOf(told, 2 * size);
    }
    keys[size++] = key;
    hasNewCells = true;
  }

  /** The square of the distance from a point to the nearest point of a cell. */
  private static long distanceSquared(int cellX, int cellZ, int xMm, int zMm) {
    long dx = gapMm(cellX, xMm);
    long dz = gapMm(cellZ, zMm);
    return dx * dx + dz * dz;
  }

  private static long gapMm(int cell, int mm) {
    long inside = (long) mm - Cells.cornerMm(cell);
    return Math.max(0, Math.max(-inside, inside - Cells.SIDE_MM));
  }
}
