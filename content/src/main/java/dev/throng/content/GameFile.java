package dev.throng.content;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.content.document.Checks;
import dev.throng.content.document.Required;
import dev.throng.engine.Game;
import dev.throng.engine.GameMap;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import java.time.Duration;

/** {@code game.yaml} as its author writes it, in metres and seconds. */
record GameFile(
    @Required int version,
    @Required String name,
    Movement movement,
    Ground ground,
    Spawn spawn,
    double viewDistance) {

  static final int VERSION = 1;
  static final GameFile DEFAULT =
      new GameFile(
          VERSION,
          "Unnamed",
          new Movement(MovementRules.Mode.INPUT, 2, 5, 7.2, 19.8, Duration.ofSeconds(1)),
          new Ground(1_000),
          new Spawn(0, 0, 10),
          100);

  private static final double MM_PER_METRE = 1_000;

  GameFile {
    double edge = ground.size() / 2;
    String outside = "is outside the ground, which reaches " + edge + " m from the origin";
    new Checks()
        .that("version", version == VERSION, "must be " + VERSION)
        .label("name", name, 64)
        .that("spawn.x", Math.abs(spawn.x()) <= edge, outside)
        .that("spawn.z", Math.abs(spawn.z()) <= edge, outside)
        .range(
            "viewDistance",
            viewDistance,
            Game.MIN_VIEW_DISTANCE_MM / MM_PER_METRE,
            Game.MAX_VIEW_DISTANCE_MM / MM_PER_METRE)
        .done();
  }

  Game toGame() {
    return new Game(
        name,
        movement.toRules(),
        millimetres(viewDistance),
        GameMap.bare(
            "flat",
            millimetres(ground.size() / 2),
            new dev.throng.engine.Spawn(
                "start",
                new Position(millimetres(spawn.x()), 0, millimetres(spawn.z())),
                0,
                millimetres(spawn.radius()))));
  }

  record Movement(
      MovementRules.Mode mode,
      double walkSpeed,
      double runSpeed,
      double jumpSpeed,
      double gravity,
      Duration catchUp) {

    Movement {
      double fastest = MovementRules.MAX_MM_PER_SECOND / MM_PER_METRE;
      new Checks()
          .range("walkSpeed", walkSpeed, 0.1, fastest)
          .range("runSpeed", runSpeed, 0.1, fastest)
          .that(
              "runSpeed",
              runSpeed >= walkSpeed || walkSpeed > fastest,
              "must be at least walkSpeed, which is " + walkSpeed)
          .range("jumpSpeed", jumpSpeed, 0, 60)
          .range("gravity", gravity, 0.9, 200)
          // With less, an honest runner is corrected at the lowest rate of snapshots.
          .range("catchUp", catchUp, Duration.ofMillis(500), Duration.ofSeconds(5))
          .done();
    }

    MovementRules toRules() {
      return new MovementRules(
          mode,
          millimetres(walkSpeed),
          millimetres(runSpeed),
          millimetres(walkSpeed),
          millimetres(jumpSpeed / TICKS_PER_SECOND),
          millimetres(gravity / TICKS_PER_SECOND / TICKS_PER_SECOND),
          (int) Math.round(catchUp.toMillis() / 1_000.0 * TICKS_PER_SECOND),
          Physique.DEFAULT);
    }
  }

  /** A flat square around the origin, {@code size} on each side. */
  record Ground(double size) {
    Ground {
      new Checks().range("size", size, 1, Bounds.HORIZONTAL_LIMIT_MM / MM_PER_METRE * 2).done();
    }
  }

  record Spawn(double x, double z, double radius) {
    Spawn {
      new Checks().range("radius", radius, 0, 10_000).done();
    }
  }

  // Halves round away from zero, so that a point on the ground's edge stays on it.
  private static int millimetres(double metres) {
    return (int) Math.copySign((double) Math.round(Math.abs(metres) * MM_PER_METRE), metres);
  }
}
