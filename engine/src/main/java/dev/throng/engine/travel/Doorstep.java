package dev.throng.engine.travel;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.map.Trigger;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Box;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Chooses where a traveller is to come back to: a few steps clear of whatever sent it away, with
 * its back to that, so that it does not set out again as it arrives.
 */
final class Doorstep {
  private static final int[] DISTANCES_MM = {1_500, 3_000, 6_000};

  /** In 256ths of a turn from the way that the player came, the straightest first. */
  private static final int[] TURNS = {0, 32, -32, 64, -64, 96, -96, 128};

  private static final int CLEARANCE_MM = 700;

  record Spot(Position position, int facing) {}

  private final Stage stage;

  Doorstep(Stage stage) {
    this.stage = stage;
  }

  static Spot under(Actor player) {
    return new Spot(player.position(), player.body().facing());
  }

  /** For a player who has just walked into a portal from a place. */
  Spot outsidePortal(Actor player, Position cameFrom) {
    Position now = player.position();
    int away = now.horizontalDistanceMm(cameFrom) == 0 ? behind(player) : headingOf(now, cameFrom);
    return search(cameFrom, away, boxes(Trigger::isPortal)).orElseGet(this::start);
  }

  /** For one whom a script sends, perhaps because it has entered a trigger. */
  Spot outsideTriggers(Actor player) {
    List<Box> entered = boxes(trigger -> player.isInside(trigger.name()));
    if (entered.isEmpty()) {
      return under(player);
    }
    List<Box> avoided = boxes(trigger -> trigger.isPortal() || player.isInside(trigger.name()));
    return search(player.position(), behind(player), avoided).orElseGet(() -> under(player));
  }

  private Optional<Spot> search(Position origin, int heading, List<Box> avoided) {
    for (int distanceMm : DISTANCES_MM) {
      for (int turn : TURNS) {
        int facing = (heading + turn) & 0xFF;
        Optional<Position> found =
            stage
                .groundNear(along(origin, facing, distanceMm))
                .filter(feet -> isClear(feet, avoided) && isInSight(origin, feet));
        if (found.isPresent()) {
          return Optional.of(new Spot(found.get(), facing));
        }
      }
    }
    return Optional.empty();
  }

  private boolean isClear(Position feet, List<Box> avoided) {
    Physique physique = stage.game().movement().physique();
    int reachMm = physique.radiusMm() + CLEARANCE_MM;
    return avoided.stream()
        .noneMatch(box -> box.overlaps(feet.x(), feet.y(), feet.z(), reachMm, physique.heightMm()));
  }

  /** Or the way back could lead through a wall. */
  private boolean isInSight(Position feet, Position otherFeet) {
    int waistMm = stage.game().movement().physique().heightMm() / 2;
    return stage
        .space()
        .hasLineOfSight(
            new Position(feet.x(), feet.y() + waistMm, feet.z()),
            new Position(otherFeet.x(), otherFeet.y() + waistMm, otherFeet.z()));
  }

  private List<Box> boxes(Predicate<Trigger> wanted) {
    return stage.game().map().triggers().stream().filter(wanted).map(Trigger::box).toList();
  }

  /** For a portal with no floor beside it, such as one at the bottom of a pit. */
  private Spot start() {
    Spawn spawn = stage.game().map().spawns().getFirst();
    return new Spot(spawn.centre(), spawn.facing());
  }

  private static int behind(Actor player) {
    return player.body().facing() + 128;
  }

  private static int headingOf(Position from, Position to) {
    double angle = StrictMath.atan2(to.x() - from.x(), to.z() - from.z());
    return (int) Math.round(angle * 256 / StrictMath.TAU);
  }

  private static Position along(Position from, int facing, int distanceMm) {
    double angle = facing * StrictMath.TAU / 256;
    return new Position(
        from.x() + (int) Math.round(distanceMm * StrictMath.sin(angle)),
        from.y(),
        from.z() + (int) Math.round(distanceMm * StrictMath.cos(angle)));
  }
}
