package dev.throng.server.replication;

import dev.throng.protocol.snapshot.SnapshotWriter;
import java.util.Arrays;

/** Picks the movers round a viewer that go, finely encoded, into every snapshot. */
final class NearTier {
  /** Fifty others, and the viewer. */
  static final int NEAREST = 51;

  /** With no more than this in the cells round a viewer, there is no crowd. */
  private static final int FEW_MOVERS = 512;

  /** Those who could be among the nearest by the next snapshot are sent too. */
  private static final int APPROACH_MM = 1_300;

  /** How much wider than a failed guess to search, so that one search is usually enough. */
  private static final int SEARCH_SLACK_MM = 700;

  /** A wider circle would have more rows of patches than it saves in movers. */
  private static final int WIDEST_PATCH_SEARCH_MM = 8 << Frame.PATCH_SHIFT;

  // These bound the work and the bytes when thousands stand on one spot.
  private static final int MOST_FOUND = 1_024;
  private static final int MOST_PICKED = 128;

  /** They are of equal area, so that finding a mover's takes no square root. */
  private static final int RINGS = 64;

  private static final int BLOCK_HEADER_BYTES = 7;

  /** A guess at how far the nearest reach aims to take in so many, and may take in the second. */
  private static final int AIMED_AT = 58;

  private static final int MOST_GUESSED = 72;

  /** How far round a viewer there are likely to be a few more than the nearest. */
  static final class Reach {
    int mm = 4_000;
  }

  private final int[] runs = new int[2 * MoverGrid.MOST_RUNS];

  // The movers found: each one's index in the grid, and its ring round the viewer.
  private final int[] found = new int[2 * MOST_FOUND];
  private final int[] ringOf = new int[2 * MOST_FOUND];
  private final int[] rings = new int[RINGS + 1];
  private final Surroundings around;
  private MoverGrid grid;
  private int count;
  private int guessMm;
  private int withinGuess;

  NearTier(Surroundings around) {
    this.around = around;
    grid = around.frame.byCell;
  }

  /** Picks every mover in range unless there is a crowd, and says whether it did. */
  boolean pickAll(int rangeMm) {
    grid = around.frame.byCell;
    int size = grid.findRuns(around.x, around.z, rangeMm, runs);
    int about = 0;
    for (int i = 0; i < size; i += 2) {
      about += runs[i + 1] - runs[i];
    }
    if (about <= FEW_MOVERS) {
      search(size, rangeMm);
    }
    return about <= FEW_MOVERS;
  }

  void pickNearest(Reach reach, int rangeMm) {
    guessMm = reach.mm;
    int radiusMm = Math.min(guessMm + APPROACH_MM, rangeMm);
    if (pickWithin(radiusMm) <= MOST_PICKED
        && withinGuess >= NEAREST
        && withinGuess <= MOST_GUESSED) {
      reach.mm += reach.mm * (AIMED_AT - withinGuess) / (3 * AIMED_AT);
    } else {
      pickByRings(reach, Math.min(radiusMm + SEARCH_SLACK_MM, rangeMm), rangeMm);
    }
  }

  /** Finds out how far the nearest do reach. */
  private void pickByRings(Reach reach, int firstRadiusMm, int rangeMm) {
    int radiusMm = firstRadiusMm;
    while (pickWithin(radiusMm) < NEAREST && radiusMm < rangeMm) {
      radiusMm = Math.min(radiusMm * 3 / 2, rangeMm);
    }
    sortIntoRings(radiusMm);
    int ring = 0;
    int inside = 0;
    while (ring <= RINGS && inside < NEAREST) {
      inside += rings[ring++];
    }
    double nearestMm = Math.sqrt((double) ring / RINGS) * radiusMm;
    double wantedMm = nearestMm + APPROACH_MM;
    double wantedRings = wantedMm * wantedMm / radiusMm / radiusMm * RINGS;
    while (ring <= RINGS && ring < wantedRings && inside + rings[ring] <= MOST_PICKED) {
      inside += rings[ring++];
    }
    keep(ring - 1, MOST_PICKED - (inside - rings[ring - 1]));
    reach.mm = (int) (nearestMm * Math.sqrt((double) AIMED_AT / NEAREST));
  }

  int count() {
    return count;
  }

  /** About how much the pick will take. */
  int bytes() {
    return BLOCK_HEADER_BYTES + count * grid.format.entryBytes();
  }

  void write(SnapshotWriter out) {
    out.near(grid.format, grid.entries, found, count);
  }

  private int pickWithin(int radiusMm) {
    grid = radiusMm <= WIDEST_PATCH_SEARCH_MM ? around.frame.byPatch() : around.frame.byCell;
    search(grid.findRuns(around.x, around.z, radiusMm, runs), radiusMm);
    return count;
  }

  private void search(int runInts, int radiusMm) {
    count = 0;
    withinGuess = 0;
    for (int run = 0; run < runInts; run += 2) {
      int end = runs[run + 1];
      for (int from = runs[run]; from < end && count < MOST_FOUND; from += MOST_FOUND) {
        search(from, Math.min(end, from + MOST_FOUND), (long) radiusMm * radiusMm);
      }
    }
  }

  /** Lists each, and keeps it by counting it, as a branch would be a coin toss. */
  private void search(int from, int to, long radiusSquared) {
    int[] xs = grid.xs;
    int[] zs = grid.zs;
    long x = around.x;
    long z = around.z;
    long guessSquared = (long) guessMm * guessMm;
    int n = count;
    int inner = 0;
    for (int i = from; i < to; i++) {
      long dx = xs[i] - x;
      long dz = zs[i] - z;
      long squared = dx * dx + dz * dz;
      found[n] = i;
      n += (int) ((squared - radiusSquared) >>> 63);
      inner += (int) ((squared - guessSquared) >>> 63);
    }
    withinGuess += inner;
    count = n;
  }

  private void sortIntoRings(int radiusMm) {
    long ringsPerArea = ((long) RINGS << 48) / ((long) radiusMm * radiusMm);
    Arrays.fill(rings, 0);
    for (int i = 0; i < count; i++) {
      long dx = (long) grid.xs[found[i]] - around.x;
      long dz = (long) grid.zs[found[i]] - around.z;
      ringOf[i] = (int) (((dx * dx + dz * dz) * ringsPerArea) >> 48);
      rings[ringOf[i]]++;
    }
  }

  /** Keeps every ring inside the last, and as many of that one as there is room for. */
  private void keep(int lastRing, int roomInLast) {
    int room = roomInLast;
    int kept = 0;
    for (int i = 0; i < count; i++) {
      found[kept] = found[i];
      kept += (ringOf[i] - lastRing) >>> 31;
      if (ringOf[i] == lastRing && room-- > 0) {
        kept++;
      }
    }
    count = kept;
  }
}
