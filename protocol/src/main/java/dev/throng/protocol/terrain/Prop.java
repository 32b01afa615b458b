package dev.throng.protocol.terrain;

/**
 * A tree, a rock or the like. It stands on the point, and is an upright cylinder to walk into.
 *
 * @param kind an index into the map's kinds of prop
 * @param scalePercent how large to draw it; the radius and height already allow for it
 * @param radiusMm 0 for one that can be walked through
 */
public record Prop(
    int kind, int x, int y, int z, int facing, int scalePercent, int radiusMm, int heightMm) {
  public static final int MAX_RADIUS_MM = 16_000;

  public Prop {
    Mesh.checkHeight(y);
    if (radiusMm < 0 || radiusMm > MAX_RADIUS_MM || heightMm < 0 || heightMm > Mesh.MAX_SPAN_MM) {
      throw new IllegalArgumentException(
          "a prop has a radius of %d mm and a height of %d mm".formatted(radiusMm, heightMm));
    }
  }

  public boolean isSolid() {
    return radiusMm > 0;
  }

  public int top() {
    return y + heightMm;
  }

  public Bounds bounds() {
    return new Bounds(x, z, x, z).grownBy(radiusMm);
  }
}
