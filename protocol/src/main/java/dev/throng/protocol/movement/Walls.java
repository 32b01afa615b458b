package dev.throng.protocol.movement;

import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.Mesh;
import dev.throng.protocol.terrain.Normal;
import dev.throng.protocol.terrain.Obstacles;
import dev.throng.protocol.terrain.Prop;
import java.util.Arrays;

/**
 * What stands in the way of one stride, seen from above. Whatever lies between a body's knees and
 * the top of its head becomes line segments, and the body a circle that slides along them.
 */
final class Walls {
  /** No wall is kept less far off. It is more than a stride, so that none is crossed unnoticed. */
  private static final int LEAST_CLEARANCE_MM = 180;

  private static final int BRUSH_MM = 30;
  private static final int SLIDES = 4;

  /** A slide ends this far clear of its wall, and a stride may end twice as far short of clear. */
  private static final int SLACK_MM = 2;

  // A wall is six numbers, relative to where the stride starts.
  private static final int AX = 0;
  private static final int AZ = 1;
  private static final int BX = 2;
  private static final int BZ = 3;
  private static final int CLEARANCE = 4;
  private static final int DISTANCE = 5;
  private static final int WALL = 6;

  private final Physique physique;
  private final Normal normal = new Normal();
  private final int[] outline = new int[2 * 9];
  private int outlineSize;
  private int[] walls = new int[8 * WALL];
  private int end;

  /** From the nearest point of the wall that was last measured. */
  private long awayX;

  private long awayZ;

  /** The stride as it is left by {@link #slide}. */
  int dx;

  int dz;

  Walls(Physique physique) {
    this.physique = physique;
  }

  /** The length of a vector, rounded down. */
  static int length(long x, long z) {
    return (int) Math.sqrt((double) (x * x + z * z));
  }

  void clear() {
    end = 0;
  }

  /** Takes in the walls round someone whose feet are at a point of the chunk. */
  void gather(Chunk chunk, int x, int y, int z) {
    gather(chunk.scenery(), x, y, z);
    gather(chunk.objects(), x, y, z);
  }

  /** Whether any wall is nearer than it should be. */
  boolean press() {
    for (int wall = 0; wall < end; wall += WALL) {
      if (walls[wall + DISTANCE] < walls[wall + CLEARANCE] - 2 * SLACK_MM) {
        return true;
      }
    }
    return false;
  }

  /** Bends a stride round the walls, into {@link #dx} and {@link #dz}. False if it is stopped. */
  boolean slide(int wishX, int wishZ) {
    dx = wishX;
    dz = wishZ;
    int slides = 0;
    while (slides < SLIDES && pushOutOfDeepest()) {
      slides++;
    }
    if (slides > 0) {
      // Rounding a corner would make the stride longer.
      int wished = length(wishX, wishZ);
      int slid = length(dx, dz);
      if (slid > wished) {
        dx = dx * wished / slid;
        dz = dz * wished / slid;
      }
      if (Math.abs(dx) + Math.abs(dz) <= 2 * SLACK_MM || dx * wishX + dz * wishZ <= 0) {
        return false;
      }
    }
    for (int wall = 0; wall < end; wall += WALL) {
      int least = Math.min(walls[wall + CLEARANCE] - 2 * SLACK_MM, walls[wall + DISTANCE]);
      if (distance(wall, dx, dz) < least || isCrossed(wall)) {
        return false;
      }
    }
    return true;
  }

  /** Whether a move crosses no wall, and ends all but clear of each, or no nearer. */
  boolean letBrush(int moveX, int moveZ) {
    dx = moveX;
    dz = moveZ;
    for (int wall = 0; wall < end; wall += WALL) {
      int least = Math.min(walls[wall + CLEARANCE] - BRUSH_MM, walls[wall + DISTANCE]);
      if (distance(wall, dx, dz) < least || isCrossed(wall)) {
        return false;
      }
    }
    return true;
  }

  private boolean pushOutOfDeepest() {
    int deepest = -1;
    int depth = 0;
    for (int wall = 0; wall < end; wall += WALL) {
      // Someone who has landed too near a wall may stay that near, but come no nearer.
      int keep = Math.min(walls[wall + CLEARANCE], walls[wall + DISTANCE]);
      int within = keep - distance(wall, dx, dz);
      if (within > depth) {
        deepest = wall;
        depth = within;
      }
    }
    if (deepest < 0) {
      return false;
    }
    distance(deepest, dx, dz);
    int length = Math.max(1, length(awayX, awayZ));
    dx += (int) (awayX * (depth + SLACK_MM) / length);
    dz += (int) (awayZ * (depth + SLACK_MM) / length);
    return true;
  }

  private int distance(int wall, int x, int z) {
    long alongX = (long) walls[wall + BX] - walls[wall + AX];
    long alongZ = (long) walls[wall + BZ] - walls[wall + AZ];
    awayX = (long) x - walls[wall + AX];
    awayZ = (long) z - walls[wall + AZ];
    long whole = alongX * alongX + alongZ * alongZ;
    long part = Math.min(awayX * alongX + awayZ * alongZ, whole);
    if (part > 0) {
      awayX -= alongX * part / whole;
      awayZ -= alongZ * part / whole;
    }
    return length(awayX, awayZ);
  }

  /** Whether the stride leaves one side of a wall and ends on it or beyond. */
  private boolean isCrossed(int wall) {
    long ax = walls[wall + AX];
    long az = walls[wall + AZ];
    long bx = walls[wall + BX];
    long bz = walls[wall + BZ];
    int before = Long.signum(ax * bz - az * bx);
    int after = Long.signum((ax - dx) * (bz - dz) - (az - dz) * (bx - dx));
    return before != 0
        && before != after
        && Long.signum(ax * dz - az * dx) * Long.signum(bx * dz - bz * dx) <= 0;
  }

  private void gather(Obstacles obstacles, int x, int y, int z) {
    if (obstacles.isClearAt(x, z)) {
      return;
    }
    int low = y + physique.stairMm() + 1;
    int high = y + physique.heightMm() - 1;
    Mesh mesh = obstacles.mesh();
    int bin = obstacles.binAt(x, z);
    for (int i = obstacles.start(bin); i < obstacles.start(bin + 1); i++) {
      int shape = obstacles.shape(i);
      Prop prop = obstacles.prop(shape);
      if (prop != null) {
        if (prop.top() >= low && prop.y() <= high) {
          int centreX = prop.x() - x;
          int centreZ = prop.z() - z;
          add(centreX, centreZ, centreX, centreZ, prop.radiusMm() + clearance(prop.top() - low));
        }
      } else if (mesh.maxY(shape) >= low
          && mesh.minY(shape) <= high
          && mesh.isNear(shape, x, z, physique.radiusMm() + Walker.STRIDE_REACH_MM)
          && mesh.normalOf(shape, normal)) {
        // A ramp is at knee height a little way ahead, and must not push back whoever is on it.
        boolean steep = normal.isSteeperThan(physique.slopePerMille());
        int clearance = steep ? clearance(mesh.maxY(shape) - low) : LEAST_CLEARANCE_MM;
        cut(mesh, shape, low, high);
        for (int from = 0; from < outlineSize; from += 2) {
          int to = (from + 2) % outlineSize;
          add(
              outline[from] - x,
              outline[from + 1] - z,
              outline[to] - x,
              outline[to + 1] - z,
              clearance);
        }
      }
    }
  }

  /** What is barely above the knees is let nearer, or the next stair but one would block. */
  private int clearance(int aboveKneesMm) {
    return Math.clamp(aboveKneesMm, LEAST_CLEARANCE_MM, physique.radiusMm());
  }

  /** Outlines the part of a triangle that lies between two heights. */
  private void cut(Mesh mesh, int triangle, int low, int high) {
    outlineSize = 0;
    for (int from = 0; from < 3; from++) {
      int to = (from + 1) % 3;
      int fromY = mesh.y(triangle, from);
      if (fromY >= low && fromY <= high) {
        outline[outlineSize++] = mesh.x(triangle, from);
        outline[outlineSize++] = mesh.z(triangle, from);
      }
      boolean rising = fromY < mesh.y(triangle, to);
      cutEdge(mesh, triangle, from, to, rising ? low : high);
      cutEdge(mesh, triangle, from, to, rising ? high : low);
    }
  }

  private void cutEdge(Mesh mesh, int triangle, int from, int to, int y) {
    // Always from the lower end, so that the triangle across the edge gets the same point.
    int lower = mesh.y(triangle, from) < mesh.y(triangle, to) ? from : to;
    int upper = from + to - lower;
    long part = (long) y - mesh.y(triangle, lower);
    long whole = (long) mesh.y(triangle, upper) - mesh.y(triangle, lower);
    if (part > 0 && part < whole) {
      int x = mesh.x(triangle, lower);
      int z = mesh.z(triangle, lower);
      outline[outlineSize++] = x + (int) ((mesh.x(triangle, upper) - x) * part / whole);
      outline[outlineSize++] = z + (int) ((mesh.z(triangle, upper) - z) * part / whole);
    }
  }

  private void add(int ax, int az, int bx, int bz, int clearance) {
    if (end == walls.length) {
      walls = Arrays.copyOf(walls, 2 * end);
    }
    walls[end + AX] = ax;
    walls[end + AZ] = az;
    walls[end + BX] = bx;
    walls[end + BZ] = bz;
    walls[end + CLEARANCE] = clearance;
    walls[end + DISTANCE] = distance(end, 0, 0);
    if (walls[end + DISTANCE] < clearance + Walker.STRIDE_REACH_MM) {
      end += WALL;
    }
  }
}
