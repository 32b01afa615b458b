package dev.throng.content.terrain;

/** Seeded simplex noise in two dimensions, from about -1 to 1, with features about 1 apart. */
final class Noise {
  private static final double SKEW = (Math.sqrt(3) - 1) / 2;
  private static final double UNSKEW = (3 - Math.sqrt(3)) / 6;
  private static final double TO_UNIT_RANGE = 99;
  private static final int DIRECTIONS = 32;
  private static final double[] GRADIENTS = gradients();

  private final long seed;

  /** Each {@code layer} of one seed is a noise of its own. */
  Noise(long seed, int layer) {
    this.seed = hash(seed, layer, 0);
  }

  /** 64 well-mixed bits for a point of a lattice. */
  static long hash(long seed, long x, long z) {
    return mix(mix(seed + x * 0x9E3779B97F4A7C15L) + z * 0xD1B54A32D192ED03L);
  }

  /** The sum of octaves, each twice as fine as the last and {@code gain} times as strong. */
  double fractal(double x, double z, int octaves, double gain) {
    double sum = 0;
    double whole = 0;
    double strength = 1;
    for (int octave = 0; octave < octaves; octave++) {
      sum += strength * octave(octave, x, z);
      whole += strength;
      strength *= gain;
    }
    return sum / whole;
  }

  /** Crests from 0 to 1. Fine octaves count only high up, which leaves the valleys smooth. */
  double ridges(double x, double z, int octaves) {
    double sum = 0;
    double strength = 0.5;
    double weight = 1;
    for (int octave = 0; octave < octaves; octave++) {
      double noise = octave(octave, x, z);
      double crest = 1.05 - Math.sqrt(noise * noise + 0.0025);
      weight *= crest;
      sum += strength * crest * weight;
      strength *= 0.5;
    }
    return sum;
  }

  private double octave(int octave, double x, double z) {
    // Shifted, since the noise is zero at each point of its lattice.
    double u = x * (1 << octave) + 0.31 + octave * 0.57;
    double v = z * (1 << octave) + 0.73 + octave * 0.29;
    double skew = (u + v) * SKEW;
    long i = (long) Math.floor(u + skew);
    long j = (long) Math.floor(v + skew);
    double unskew = (i + j) * UNSKEW;
    double du = u - (i - unskew);
    double dv = v - (j - unskew);
    int di = du > dv ? 1 : 0;
    int dj = 1 - di;
    return TO_UNIT_RANGE
        * (corner(octave, i, j, du, dv)
            + corner(octave, i + di, j + dj, du - di + UNSKEW, dv - dj + UNSKEW)
            + corner(octave, i + 1, j + 1, du - 1 + 2 * UNSKEW, dv - 1 + 2 * UNSKEW));
  }

  private double corner(int octave, long i, long j, double du, double dv) {
    double pull = 0.5 - du * du - dv * dv;
    if (pull <= 0) {
      return 0;
    }
    int at = 2 * (int) (hash(seed + octave, i, j) & (DIRECTIONS - 1));
    return pull * pull * pull * pull * (GRADIENTS[at] * du + GRADIENTS[at + 1] * dv);
  }

  /** The finaliser of SplitMix64. */
  private static long mix(long bits) {
    long mixed = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
    return mixed ^ mixed >>> 31;
  }

  private static double[] gradients() {
    double[] gradients = new double[2 * DIRECTIONS];
    for (int i = 0; i < DIRECTIONS; i++) {
      gradients[2 * i] = StrictMath.cos(StrictMath.TAU * i / DIRECTIONS);
      gradients[2 * i + 1] = StrictMath.sin(StrictMath.TAU * i / DIRECTIONS);
    }
    return gradients;
  }
}
