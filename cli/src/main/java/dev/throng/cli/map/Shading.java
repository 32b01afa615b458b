package dev.throng.cli.map;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.IntSummaryStatistics;

/**
 * Colours the ground: lit from the top left, paler with height, and marked where it is walkable.
 */
final class Shading {
  static final int BACKGROUND = 0x14171C;
  static final int WATER = 0x3D7FC4;
  static final int BLOCKED = 0xC2262E;
  static final int BENEATH = 0x00E5C8;

  private static final int DEEP_WATER = 0x1B447E;
  private static final double DEEP_MM = 12_000;

  private final Relief relief;
  private final Walkability walkability;
  private final View view;
  private final IntSummaryStatistics range;

  Shading(Relief relief, Walkability walkability) {
    this.relief = relief;
    this.walkability = walkability;
    this.view = relief.view;
    range = Arrays.stream(relief.heights).filter(y -> y != Relief.NOTHING).summaryStatistics();
  }

  BufferedImage paint() {
    var image = new BufferedImage(view.width(), view.height(), BufferedImage.TYPE_INT_RGB);
    for (int row = 0; row < view.height(); row++) {
      for (int column = 0; column < view.width(); column++) {
        image.setRGB(column, row, colourAt(column, row));
      }
    }
    return image;
  }

  private int colourAt(int column, int row) {
    int pixel = row * view.width() + column;
    int depth = relief.depths[pixel];
    boolean solid = relief.heights[pixel] != Relief.NOTHING;
    if (!solid && depth == 0) {
      return BACKGROUND;
    }
    int colour = solid ? lit(column, row) : WATER;
    if (depth > 0) {
      double deep = Math.min(1, depth / DEEP_MM);
      colour = mix(colour, mix(WATER, DEEP_WATER, deep), 0.7 + 0.3 * Math.sqrt(deep));
    }
    if (!walkability.onTop[pixel]) {
      colour = blocked(colour, column, row);
    }
    return walkability.beneath[pixel] ? beneath(colour, column, row) : colour;
  }

  /** Hatching keeps the colour under it in sight, and needs no eye for red. */
  static int blocked(int colour, int column, int row) {
    return mix(colour, BLOCKED, (column + row) % 5 < 2 ? 0.6 : 0.2);
  }

  static int beneath(int colour, int column, int row) {
    return column % 4 < 2 && row % 4 < 2 ? BENEATH : colour;
  }

  private int lit(int column, int row) {
    int pixel = row * view.width() + column;
    double riseX = rise(pixel, column > 0 ? -1 : 0, column < view.width() - 1 ? 1 : 0);
    double riseZ =
        rise(pixel, row > 0 ? -view.width() : 0, row < view.height() - 1 ? view.width() : 0);
    double sun = (1 + 0.7 * (riseX + riseZ)) / Math.sqrt(1 + riseX * riseX + riseZ * riseZ);
    double height =
        range.getMax() == range.getMin()
            ? 1
            : (double) (relief.heights[pixel] - range.getMin()) / (range.getMax() - range.getMin());
    double light = (0.4 + 0.6 * Math.max(0, sun)) * (0.82 + 0.18 * height);
    int colour = relief.colours[pixel];
    return light <= 1 ? mix(0, colour, light) : mix(colour, 0xFFFFFF, Math.min(1, light - 1));
  }

  /** Towards the neighbour that differs less, so that a ledge shades neither of its sides. */
  private double rise(int pixel, int back, int ahead) {
    double before =
        (double) relief.heights[pixel] - relief.heights[pixel + (back == 0 ? ahead : back)];
    double after =
        (double) relief.heights[pixel + (ahead == 0 ? back : ahead)] - relief.heights[pixel];
    return (Math.abs(before) < Math.abs(after) ? before : after) / view.mmPerPixel();
  }

  private static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = from >> shift & 0xFF;
      mixed |= (int) Math.round(start + ((to >> shift & 0xFF) - start) * share) << shift;
    }
    return mixed;
  }
}
