package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something that a fighter does, from a swing of a sword to a spell.
 *
 * @param level the least at which it can be used
 * @param arc the angle in front of the user within which its target must be
 * @param mobile whether it can be cast on the move
 * @param fragile whether damage interrupts its cast
 * @param projectile null if it arrives at once
 * @param area null if it reaches one target
 * @param onHit what it does to each whom it reaches
 * @param onUse what it does to its user
 */
public record Ability(
    @Key String id,
    @Required String name,
    String description,
    @Range(min = 1, max = Levels.MOST) int level,
    Aim aim,
    Affects affects,
    @Range(min = 0, max = 200) double range,
    @Range(min = 1, max = 360) double arc,
    @Refers(Resource.class) Map<String, Integer> cost,
    Duration castTime,
    boolean mobile,
    boolean fragile,
    Duration cooldown,
    boolean offGlobalCooldown,
    @Nullable Projectile projectile,
    @Nullable Area area,
    Impact onHit,
    Impact onUse) {

  public static final Ability DEFAULT =
      new Ability(
          "",
          "Unnamed",
          "",
          1,
          Aim.TARGET,
          Affects.ENEMIES,
          2,
          180,
          Map.of(),
          Duration.ZERO,
          false,
          false,
          Duration.ZERO,
          false,
          null,
          null,
          Impact.DEFAULT,
          Impact.DEFAULT);

  /** What its user chooses. */
  public enum Aim {
    /** Nothing: it reaches the user, or the area round or before them. */
    SELF,
    /** An entity, which it cannot miss. */
    TARGET,
    /** A point to shoot toward. It reaches the first in its way, as the user saw them. */
    DIRECTION,
    /** A point for the middle of its area. */
    GROUND
  }

  /** Whom it can reach. */
  public enum Affects {
    ENEMIES,
    FRIENDS,
    EVERYONE
  }

  /**
   * Something that flies. One that is aimed at a target follows it.
   *
   * @param speed metres a second
   */
  public record Projectile(
      @Range(min = 1, max = 300) double speed, @Range(min = 0, max = 5) double radius) {
    public static final Projectile DEFAULT = new Projectile(20, 0.2);
  }

  /**
   * Where it lands. A circle lies round what is aimed at; a cone and a line start at the user.
   *
   * @param radius the length of a cone or a line too
   * @param maxTargets the nearest are taken
   */
  public record Area(
      Shape shape,
      @Range(min = 0.1, max = 100) double radius,
      @Range(min = 1, max = 360) double angle,
      @Range(min = 0.1, max = 100) double width,
      @Range(min = 1, max = 1_000) int maxTargets) {
    public static final Area DEFAULT = new Area(Shape.CIRCLE, 5, 90, 2, 10);
  }

  /** An area's outline. */
  public enum Shape {
    CIRCLE,
    CONE,
    LINE
  }
}
