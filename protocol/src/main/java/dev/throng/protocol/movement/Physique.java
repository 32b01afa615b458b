package dev.throng.protocol.movement;

/**
 * The upright cylinder that a character is, and what it can climb.
 *
 * @param stairMm the highest ledge that is walked up or down without a jump or a fall; it is under
 *     half the height, or a stair could lift the knees through a ceiling
 * @param slopePerMille the steepest floor that is walked up, as its rise in a metre
 */
public record Physique(int radiusMm, int heightMm, int stairMm, int slopePerMille) {
  public static final int MIN_RADIUS_MM = 200;
  public static final int MAX_RADIUS_MM = 1_000;
  public static final int MIN_HEIGHT_MM = 1_000;
  public static final int MAX_HEIGHT_MM = 10_000;

  /** More than the steepest floor rises in one stride. */
  public static final int MIN_STAIR_MM = 300;

  /** About 10 and 60 degrees. */
  public static final int MIN_SLOPE_PER_MILLE = 175;

  public static final int MAX_SLOPE_PER_MILLE = 1_740;

  /** A person, who can just walk up a ramp of 45 degrees. */
  public static final Physique DEFAULT = new Physique(300, 1_800, 500, perMille(45));

  public Physique {
    require("radius", radiusMm, MIN_RADIUS_MM, MAX_RADIUS_MM);
    require("height", heightMm, MIN_HEIGHT_MM, MAX_HEIGHT_MM);
    require("step height", stairMm, MIN_STAIR_MM, (heightMm - 1) / 2);
    require("slope", slopePerMille, MIN_SLOPE_PER_MILLE, steepestPerMille(stairMm));
  }

  /** With a steeper slope, a ramp would reach the knees too near to be walked up. */
  public static int steepestPerMille(int stairMm) {
    return Math.min(4 * stairMm, MAX_SLOPE_PER_MILLE);
  }

  /** The slope of an angle, and a little more so that a ramp of just that angle can be climbed. */
  public static int perMille(double degrees) {
    return (int) Math.round(1_000 * StrictMath.tan(Math.toRadians(degrees))) + 5;
  }

  public double slopeDegrees() {
    return Math.toDegrees(StrictMath.atan(slopePerMille / 1_000.0));
  }

  /** How far below the surface a swimmer's feet are. */
  public int draughtMm() {
    return heightMm * 2 / 3;
  }

  // Here and not in MovementRules, whose DEFAULT would otherwise be built before this one.
  static void require(String what, int value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          "%s is %d, outside %d to %d".formatted(what, value, least, most));
    }
  }
}
