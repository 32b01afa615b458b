package dev.throng.bench.minestom;

import java.util.random.RandomGenerator;

/** The geometry of a workload. One block is one metre. */
record Workload(String name, int players) {
  /** The middle of a chunk, so that the crowd's disc spans 7 chunks and not 8. */
  private static final double CENTRE = 8;

  private static final double CROWD_RADIUS = 50;

  record Spot(double x, double z) {}

  Workload {
    if (!name.equals("field") && !name.equals("crowd")) {
      throw new IllegalArgumentException("unknown workload: " + name);
    }
  }

  private boolean isCrowd() {
    return name.equals("crowd");
  }

  /** In chunks. 5 gives 11 x 11 chunks, 30,976 m2 against the circle's 31,416; 6 spans the disc. */
  int viewDistance() {
    return isCrowd() ? 6 : 5;
  }

  private double halfWidth() {
    return isCrowd() ? CROWD_RADIUS : Math.sqrt(314.0 * players) / 2;
  }

  /** Chunks from the origin to one beyond the boundary. */
  int chunkRadius() {
    return (int) ((CENTRE + halfWidth()) / 16) + 1;
  }

  boolean contains(double x, double z) {
    double dx = x - CENTRE;
    double dz = z - CENTRE;
    return (isCrowd() ? Math.hypot(dx, dz) : Math.max(Math.abs(dx), Math.abs(dz))) <= halfWidth();
  }

  Spot place(RandomGenerator random) {
    while (true) {
      double x = CENTRE + random.nextDouble(-halfWidth(), halfWidth());
      double z = CENTRE + random.nextDouble(-halfWidth(), halfWidth());
      if (contains(x, z)) {
        return new Spot(x, z);
      }
    }
  }
}
