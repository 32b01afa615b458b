package dev.throng.cli.map;

import dev.throng.protocol.terrain.Bounds;

/**
 * How a picture lies over the ground: +X to the right and +Z down, with square pixels.
 *
 * @param eyeY the height that it looks down from
 */
record View(Bounds area, int eyeY, double mmPerPixel, int width, int height) {
  /** A view whose longer side has so many pixels. */
  static View of(Bounds area, int eyeY, int pixels) {
    double wide = (double) area.maxX() - area.minX();
    double deep = (double) area.maxZ() - area.minZ();
    double mmPerPixel = Math.max(1, Math.max(wide, deep)) / pixels;
    return new View(
        area,
        eyeY,
        mmPerPixel,
        Math.max(1, (int) Math.round(wide / mmPerPixel)),
        Math.max(1, (int) Math.round(deep / mmPerPixel)));
  }

  /** The X of a column's middle. */
  int x(int column) {
    return (int) Math.min(area.maxX(), Math.round(area.minX() + (column + 0.5) * mmPerPixel));
  }

  int z(int row) {
    return (int) Math.min(area.maxZ(), Math.round(area.minZ() + (row + 0.5) * mmPerPixel));
  }

  /** In pixels from the left edge, with their fraction. */
  double column(double x) {
    return (x - area.minX()) / mmPerPixel;
  }

  double row(double z) {
    return (z - area.minZ()) / mmPerPixel;
  }
}
