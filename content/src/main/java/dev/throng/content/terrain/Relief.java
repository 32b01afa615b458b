package dev.throng.content.terrain;

/** The lie of the land for a seed. Distances are in units of the terrain's scale. */
final class Relief {
  private static final double LOWLAND = 0.17;
  private static final double RIVER_BED = 0.07;

  private final Noise driftX;
  private final Noise driftZ;
  private final Noise basins;
  private final Noise hills;
  private final Noise ranges;
  private final Noise peaks;
  private final Noise rivers;
  private final Noise rain;

  Relief(long seed) {
    driftX = new Noise(seed, 0);
    driftZ = new Noise(seed, 1);
    basins = new Noise(seed, 2);
    hills = new Noise(seed, 3);
    ranges = new Noise(seed, 4);
    peaks = new Noise(seed, 5);
    rivers = new Noise(seed, 6);
    rain = new Noise(seed, 7);
  }

  /** From 0 to 1. Lakes and rivers lie below about 0.1, and mountains start at about 0.3. */
  double height(double x, double z) {
    // Bending the plane makes coasts, rivers and ridges wind.
    double u = x + 0.22 * driftX.fractal(x / 1.5, z / 1.5, 2, 0.4);
    double v = z + 0.22 * driftZ.fractal(x / 1.5, z / 1.5, 2, 0.4);
    double basin = basins.fractal(u / 9, v / 9, 3, 0.5);
    double range = ease(0.05, 0.75, ranges.fractal(u / 14, v / 14, 2, 0.4) + 0.4 * basin);
    double height = LOWLAND + 0.14 * basin + 0.05 * hills.fractal(x, z, 5, 0.42);
    if (range > 0) {
      height += range * (0.12 + 0.6 * peaks.ridges(u / 3.5, v / 3.5, 6));
    }
    // A river follows the line where its noise is zero, and dries up as the mountains begin.
    double fromRiver = Math.abs(rivers.fractal(u / 10, v / 10, 3, 0.4));
    double valley = (1 - ease(0, 0.16, fromRiver)) * (1 - ease(0, 0.5, range));
    if (height > RIVER_BED) {
      height -= valley * valley * (height - RIVER_BED);
    }
    return Math.clamp(height, 0, 1);
  }

  /** From 0 to 1, and spread about evenly. */
  double moisture(double x, double z) {
    return ease(-0.7, 0.7, rain.fractal(x / 2, z / 2, 4, 0.55));
  }

  /** Rises smoothly from 0 to 1 as the value goes from one bound to the other. */
  static double ease(double from, double to, double value) {
    double part = Math.clamp((value - from) / (to - from), 0, 1);
    return part * part * (3 - 2 * part);
  }
}
