package dev.throng.content.terrain;

import dev.throng.protocol.terrain.Bounds;

/** A patch of the map, seen from above, in which no prop stands. */
public sealed interface Clearing {
  Bounds bounds();

  /** How far outside a point is, in millimetres; zero or less inside. */
  double distance(int x, int z);

  /** All of a rectangle. */
  record Rectangle(Bounds bounds) implements Clearing {
    @Override
    public double distance(int x, int z) {
      double dx = (double) x - Math.clamp(x, bounds.minX(), bounds.maxX());
      double dz = (double) z - Math.clamp(z, bounds.minZ(), bounds.maxZ());
      return Math.sqrt(dx * dx + dz * dz);
    }
  }

  /** All within a radius of a line, which for a disc has no length. */
  record Strip(int fromX, int fromZ, int toX, int toZ, int radiusMm) implements Clearing {
    @Override
    public Bounds bounds() {
      return new Bounds(
              Math.min(fromX, toX),
              Math.min(fromZ, toZ),
              Math.max(fromX, toX),
              Math.max(fromZ, toZ))
          .grownBy(radiusMm);
    }

    @Override
    public double distance(int x, int z) {
      double alongX = (double) toX - fromX;
      double alongZ = (double) toZ - fromZ;
      double dx = (double) x - fromX;
      double dz = (double) z - fromZ;
      double whole = Math.max(1, alongX * alongX + alongZ * alongZ);
      double part = Math.clamp((dx * alongX + dz * alongZ) / whole, 0, 1);
      dx -= part * alongX;
      dz -= part * alongZ;
      return Math.sqrt(dx * dx + dz * dz) - radiusMm;
    }
  }
}
