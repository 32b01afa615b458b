package dev.throng.bench.jmh;

import dev.throng.protocol.movement.Position;
import java.util.random.RandomGenerator;

/** A disc or a square that reaches so far from the origin. */
record Area(boolean round, int reachMm) {
  boolean contains(long x, long z) {
    return round
        ? x * x + z * z <= (long) reachMm * reachMm
        : Math.abs(x) <= reachMm && Math.abs(z) <= reachMm;
  }

  Position randomPoint(RandomGenerator random) {
    while (true) {
      int x = random.nextInt(-reachMm, reachMm + 1);
      int z = random.nextInt(-reachMm, reachMm + 1);
      if (contains(x, z)) {
        return new Position(x, 0, z);
      }
    }
  }
}
