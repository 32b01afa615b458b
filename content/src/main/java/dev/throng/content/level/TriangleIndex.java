package dev.throng.content.level;

import dev.throng.protocol.terrain.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the triangles near a rectangle: a packed R-tree, in Z order, as seen from above. */
final class TriangleIndex {
  private static final int FAN_OUT = 16;

  private final int[] corners;
  private final int[] order;

  /** For each tier from the lowest, each node's lowest X and Z and highest X and Z. */
  private final List<int[]> tiers = new ArrayList<>();

  TriangleIndex(Triangles triangles) {
    corners = triangles.corners;
    order = inZOrder(triangles);
    int count = order.length;
    do {
      int[] tier = new int[4 * Math.max(1, Math.ceilDiv(count, FAN_OUT))];
      for (int at = 0; at < tier.length; at++) {
        tier[at] = at % 4 < 2 ? Integer.MAX_VALUE : Integer.MIN_VALUE;
      }
      for (int child = 0; child < count; child++) {
        for (int side = 0; side < 4; side++) {
          int at = child / FAN_OUT * 4 + side;
          int edge = edge(tiers.size() - 1, child, side);
          tier[at] = side < 2 ? Math.min(tier[at], edge) : Math.max(tier[at], edge);
        }
      }
      tiers.add(tier);
      count = tier.length / 4;
    } while (count > 1);
  }

  private static int[] inZOrder(Triangles triangles) {
    long[] keys = new long[triangles.count()];
    triangles
        .bounds()
        .ifPresent(
            all -> {
              long side =
                  1L + Math.max(all.max().x() - all.min().x(), all.max().z() - all.min().z());
              for (int i = 0; i < keys.length; i++) {
                long x =
                    ((long) triangles.corners[i * Triangles.INTS] - all.min().x()) * 65_536 / side;
                long z =
                    ((long) triangles.corners[i * Triangles.INTS + 2] - all.min().z())
                        * 65_536
                        / side;
                keys[i] = (Long.expand(x, 0x55555555L) | Long.expand(z, 0xAAAAAAAAL)) << 31 | i;
              }
            });
    Arrays.sort(keys);
    return Arrays.stream(keys).mapToInt(key -> (int) (key & Integer.MAX_VALUE)).toArray();
  }

  /** The triangles whose bounds touch the rectangle, in the level's order. */
  int[] touching(Bounds area) {
    IntStream.Builder found = IntStream.builder();
    search(tiers.size() - 1, 0, area, found);
    return found.build().sorted().toArray();
  }

  private void search(int tier, int node, Bounds area, IntStream.Builder found) {
    if (edge(tier, node, 0) > area.maxX()
        || edge(tier, node, 1) > area.maxZ()
        || edge(tier, node, 2) < area.minX()
        || edge(tier, node, 3) < area.minZ()) {
      return;
    }
    if (tier < 0) {
      found.add(order[node]);
      return;
    }
    int below = tier == 0 ? order.length : tiers.get(tier - 1).length / 4;
    for (int child = node * FAN_OUT; child < Math.min(below, (node + 1) * FAN_OUT); child++) {
      search(tier - 1, child, area, found);
    }
  }

  /** One side of a node's bounds. Tier -1 is the triangles themselves. */
  private int edge(int tier, int node, int side) {
    if (tier >= 0) {
      return tiers.get(tier)[node * 4 + side];
    }
    int at = order[node] * Triangles.INTS + side % 2 * 2;
    return side < 2
        ? Math.min(corners[at], Math.min(corners[at + 3], corners[at + 6]))
        : Math.max(corners[at], Math.max(corners[at + 3], corners[at + 6]));
  }
}
