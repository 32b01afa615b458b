package dev.throng.content.level;

import dev.throng.protocol.movement.Position;
import java.util.Arrays;
import java.util.Optional;

/** Solid triangles with a colour each, counter-clockwise as seen from the front. */
public final class Triangles {
  public static final int MAX_COUNT = 4_000_000;
  public static final Triangles NONE = new Triangles(new int[0], new int[0]);

  /** X, Y and Z of each of three corners. */
  static final int INTS = 9;

  final int[] corners;

  /** 0xRRGGBB, in sRGB. */
  final int[] colours;

  Triangles(int[] corners, int[] colours) {
    this.corners = corners;
    this.colours = colours;
  }

  public int count() {
    return colours.length;
  }

  /** Corner 0, 1 or 2 of a triangle. */
  public Position corner(int triangle, int corner) {
    int at = triangle * INTS + corner * 3;
    return new Position(corners[at], corners[at + 1], corners[at + 2]);
  }

  public int colour(int triangle) {
    return colours[triangle];
  }

  Optional<Extent> bounds() {
    if (count() == 0) {
      return Optional.empty();
    }
    int[] min = Arrays.copyOf(corners, 3);
    int[] max = min.clone();
    for (int i = 0; i < corners.length; i++) {
      min[i % 3] = Math.min(min[i % 3], corners[i]);
      max[i % 3] = Math.max(max[i % 3], corners[i]);
    }
    return Optional.of(
        new Extent(new Position(min[0], min[1], min[2]), new Position(max[0], max[1], max[2])));
  }

  Triangles placed(Placement placement) {
    int[] moved = new int[corners.length];
    for (int at = 0; at < corners.length; at += 3) {
      Position corner = placement.of(corners[at], corners[at + 1], corners[at + 2]);
      moved[at] = corner.x();
      moved[at + 1] = corner.y();
      moved[at + 2] = corner.z();
    }
    return new Triangles(moved, colours);
  }

  /** Gathers triangles one at a time. */
  public static final class Builder {
    private int[] corners = new int[64 * INTS];
    private int[] colours = new int[64];
    private int count;

    public void add(Position a, Position b, Position c, int colour) {
      if (count == colours.length) {
        colours = Arrays.copyOf(colours, count + count / 2);
        corners = Arrays.copyOf(corners, colours.length * INTS);
      }
      put(count * INTS, a);
      put(count * INTS + 3, b);
      put(count * INTS + 6, c);
      colours[count++] = colour;
    }

    private void put(int at, Position corner) {
      corners[at] = corner.x();
      corners[at + 1] = corner.y();
      corners[at + 2] = corner.z();
    }

    public int count() {
      return count;
    }

    public Triangles build() {
      return new Triangles(Arrays.copyOf(corners, count * INTS), Arrays.copyOf(colours, count));
    }
  }
}
