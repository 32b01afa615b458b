package dev.throng.content.importer;

import dev.throng.content.document.DocumentException;
import org.joml.Vector3d;

/**
 * Triangles of one colour in their own space, where the cross product of the first two edges points
 * outwards. A shape may read its corners only when asked, so that counting it costs nothing.
 */
record Shape(long triangles, int colour, Corners corners) {
  /** For what has no material. */
  static final int PLAIN = 0xB4B0A8;

  /** Corners are numbered from 0, three to a triangle. */
  interface Corners {
    Vector3d get(int corner) throws DocumentException;
  }

  Shape coloured(int other) {
    return new Shape(triangles, other, corners);
  }

  /** Packs sRGB components that run from 0 to 1. */
  static int colour(double red, double green, double blue) {
    return channel(red) << 16 | channel(green) << 8 | channel(blue);
  }

  private static int channel(double value) {
    return Math.clamp(Math.round(value * 255), 0, 255);
  }

  /**
   * Which vertex of a strip a corner is. Every other triangle is turned, so that all face alike.
   */
  static int inStrip(int corner) {
    int triangle = corner / 3;
    int within = corner % 3;
    return triangle + (triangle % 2 == 0 || within == 0 ? within : 3 - within);
  }

  /** Which vertex of a fan a corner is. */
  static int inFan(int corner) {
    return corner % 3 == 0 ? 0 : corner / 3 + corner % 3;
  }
}
