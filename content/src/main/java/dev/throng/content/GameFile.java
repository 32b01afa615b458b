package dev.throng.content;

import static dev.throng.engine.schema.Units.MM_PER_METRE;
import static dev.throng.engine.schema.Units.millimetres;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;
import static java.util.Objects.requireNonNullElse;

import dev.throng.content.document.Format;
import dev.throng.engine.ClientVersion;
import dev.throng.engine.Game;
import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Required;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Physique;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * {@code game.yaml} as its author writes it, in metres, seconds and degrees.
 *
 * @param startMap null for the only map, or for bare ground if there is none
 */
public record GameFile(
    @Required @Range(min = 1, max = 1) int version,
    @Required String name,
    @Nullable String startMap,
    @Range(min = NEAREST_VIEW, max = FURTHEST_VIEW) double viewDistance,
    Movement movement,
    String minClientVersion) {

  public static final int MAX_NAME_CHARS = 64;

  public static final Format FORMAT = new Format("game", 1);
  static final GameFile DEFAULT =
      new GameFile(FORMAT.version(), "Unnamed", null, 100, Movement.DEFAULT, "0");

  static final double NEAREST_VIEW = Game.MIN_VIEW_DISTANCE_MM / MM_PER_METRE;
  static final double FURTHEST_VIEW = Game.MAX_VIEW_DISTANCE_MM / MM_PER_METRE;
  static final double FASTEST = MovementRules.MAX_MM_PER_SECOND / MM_PER_METRE;
  static final double THINNEST = Physique.MIN_RADIUS_MM / MM_PER_METRE;
  static final double WIDEST = Physique.MAX_RADIUS_MM / MM_PER_METRE;
  static final double SHORTEST = Physique.MIN_HEIGHT_MM / MM_PER_METRE;
  static final double TALLEST = Physique.MAX_HEIGHT_MM / MM_PER_METRE;
  static final double LOWEST_STEP = Physique.MIN_STAIR_MM / MM_PER_METRE;

  public GameFile {
    new Checks()
        .label("name", name, MAX_NAME_CHARS)
        .that(
            "minClientVersion",
            ClientVersion.parse(minClientVersion).isPresent(),
            "must be up to four whole numbers with dots between them, such as 1.4.0")
        .done();
  }

  /**
   * How characters move.
   *
   * @param swimSpeed null for the walk speed
   */
  public record Movement(
      MovementRules.Mode mode,
      @Range(min = 0.1, max = FASTEST) double walkSpeed,
      @Range(min = 0.1, max = FASTEST) double runSpeed,
      @Range(min = 0, max = FASTEST) @Nullable Double swimSpeed,
      @Range(min = 0, max = 60) double jumpSpeed,
      @Range(min = 0.9, max = 200) double gravity,
      Duration catchUp,
      @Range(min = THINNEST, max = WIDEST) double radius,
      @Range(min = SHORTEST, max = TALLEST) double height,
      @Range(min = LOWEST_STEP, max = TALLEST / 2) double stepHeight,
      @Range(min = 10, max = 60) double maxSlope) {

    static final Movement DEFAULT =
        new Movement(
            MovementRules.Mode.INPUT,
            2,
            5,
            null,
            7.2,
            19.8,
            Duration.ofSeconds(1),
            0.3,
            1.8,
            0.5,
            45);

    public Movement {
      new Checks()
          .that(
              "runSpeed",
              runSpeed >= walkSpeed,
              "must be at least walkSpeed, which is " + walkSpeed)
          .that(
              "swimSpeed",
              swimSpeed == null || swimSpeed <= runSpeed,
              "must be at most runSpeed, which is " + runSpeed)
          .that(
              "swimSpeed",
              swimSpeed == null || swimSpeed == 0 || swimSpeed >= 0.1,
              "must be 0, or at least 0.1")
          // With less, an honest runner is corrected at the lowest rate of snapshots.
          .range("catchUp", catchUp, Duration.ofMillis(500), Duration.ofSeconds(5))
          .that(
              "stepHeight",
              2 * millimetres(stepHeight) < millimetres(height),
              "must be less than half of height, which is " + height)
          .that(
              "maxSlope",
              Physique.perMille(maxSlope) <= Physique.steepestPerMille(millimetres(stepHeight)),
              "is too steep for a stepHeight of "
                  + stepHeight
                  + "; 50 suits any, and 60 needs 0.44")
          .done();
    }

    MovementRules toRules() {
      return new MovementRules(
          mode,
          millimetres(walkSpeed),
          millimetres(runSpeed),
          millimetres(requireNonNullElse(swimSpeed, walkSpeed)),
          millimetres(jumpSpeed / TICKS_PER_SECOND),
          millimetres(gravity / TICKS_PER_SECOND / TICKS_PER_SECOND),
          (int) Math.round(catchUp.toMillis() / 1_000.0 * TICKS_PER_SECOND),
          new Physique(
              millimetres(radius),
              millimetres(height),
              millimetres(stepHeight),
              Physique.perMille(maxSlope)));
    }
  }
}
