package dev.throng.engine.combat;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Stage;
import dev.throng.engine.physics.Vector;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes an ability from its user to those whom it reaches: at once, or as a projectile. */
final class Deliveries {
  /** In one zone. Any more arrive at once. */
  static final int MOST_PROJECTILES = 10_000;

  /** A projectile. */
  private sealed interface Flight {
    Release release();
  }

  /** It takes as long as the distance at its launch, so nobody outruns it but by a teleport. */
  private record Homing(Release release, long target, int placements, long landTick)
      implements Flight {}

  private record Straight(Release release, Position end, long launchTick, int ticks)
      implements Flight {
    Position at(long tick) {
      double share = Math.clamp((tick - launchTick) / (double) ticks, 0, 1);
      return Geometry.moved(release.origin(), Vector.between(release.origin(), end).times(share));
    }
  }

  private final transient Stage stage;
  private final transient Fighters fighters;
  private final transient Targets targets;
  private final transient Impacts impacts;
  private final List<Flight> flights = new ArrayList<>();
  private long advancedTick;

  Deliveries(Stage stage, Fighters fighters, Targets targets, Impacts impacts) {
    this.stage = stage;
    this.fighters = fighters;
    this.targets = targets;
    this.impacts = impacts;
  }

  /** Shows an ability being used, and sends it on its way. Its aim has been checked. */
  void send(Fighter user, Ability ability, Intent intent, Release release) {
    Fighter chosen = fighters.find(intent.target());
    Position point = Objects.requireNonNullElse(intent.point(), user.actor.position());
    Targets.Stop end =
        switch (ability.aim()) {
          case SELF, GROUND -> new Targets.Stop(chestOver(point), null);
          case TARGET -> stopAt(Objects.requireNonNull(chosen));
          case DIRECTION -> shoot(ability, release, point);
        };
    int ticks = flightTicks(ability, release, end);
    Position place =
        switch (ability.aim()) {
          case SELF -> user.actor.position();
          case TARGET -> Objects.requireNonNull(chosen).actor.position();
          case GROUND -> point;
          case DIRECTION -> end.point();
        };
    stage.post(new Happening.Used(user.actor, ability.id(), Fighter.actorOf(chosen), place));
    Position drawn = intent.point() == null ? null : drawnEnd(ability, release, point, end);
    stage.show(
        Messages.aimed(Cue.Kind.USED, ability, drawn, ticks),
        user.actor,
        ability.aim() == Ability.Aim.TARGET ? Fighter.actorOf(chosen) : null);
    if (ability.aim() == Ability.Aim.SELF) {
      landOnOrRound(user, ability, release, end);
    } else if (ticks == 0) {
      land(release, ability, end);
    } else {
      launch(release, ability, end, ticks);
    }
  }

  void advance() {
    flights.removeIf(this::isOver);
    advancedTick = stage.now();
    stage.tallies().level("projectiles", flights.size());
  }

  private void landOnOrRound(Fighter user, Ability ability, Release release, Targets.Stop end) {
    Ability.Area area = ability.area();
    if (area == null) {
      impacts.hit(release, ability, user);
    } else {
      boolean round = area.shape() == Ability.Shape.CIRCLE;
      land(release, ability, round ? new Targets.Stop(release.origin(), null) : end);
    }
  }

  /** Where an ability that is aimed toward a point ends, as far as can be known yet. */
  private Targets.Stop shoot(Ability ability, Release release, Position point) {
    Position origin = release.origin();
    Ability.Area area = ability.area();
    if (ability.projectile() == null && area != null && area.shape() != Ability.Shape.CIRCLE) {
      return new Targets.Stop(toward(release, point, area.radius()), null);
    }
    if (ability.projectile() != null) {
      return new Targets.Stop(endOfMiss(ability, release, point), null);
    }
    Position far = toward(release, point, ability.range());
    return Objects.requireNonNullElse(
        targets.firstOn(release, ability, origin, far, 0), new Targets.Stop(far, null));
  }

  /** What clients draw toward. A shot that was seen to end on someone hidden would mark them. */
  private Position drawnEnd(Ability ability, Release release, Position point, Targets.Stop end) {
    if (ability.aim() != Ability.Aim.DIRECTION) {
      return point;
    }
    Fighter struck = end.struck();
    return struck != null && struck.actor.hidden()
        ? endOfMiss(ability, release, point)
        : end.point();
  }

  private Position endOfMiss(Ability ability, Release release, Position point) {
    Position far = toward(release, point, ability.range());
    return Objects.requireNonNullElse(targets.wallOn(release.origin(), far), far);
  }

  private static Position toward(Release release, Position point, double metres) {
    Vector way = Vector.between(release.origin(), point);
    Vector direction = way.length() == 0 ? Geometry.ahead(release.facing()) : way.unit();
    return Geometry.moved(release.origin(), direction.times(Units.millimetres(metres)));
  }

  private static int flightTicks(Ability ability, Release release, Targets.Stop end) {
    Ability.Projectile projectile = ability.projectile();
    if (projectile == null || ability.aim() == Ability.Aim.SELF) {
      return 0;
    }
    double mmPerTick = projectile.speed() * Units.MM_PER_METRE / TICKS_PER_SECOND;
    double distanceMm = Geometry.distanceMm(release.origin(), end.point());
    return (int) Math.max(1, Math.round(distanceMm / mmPerTick));
  }

  private void launch(Release release, Ability ability, Targets.Stop end, int ticks) {
    Fighter target = end.struck();
    if (flights.size() >= MOST_PROJECTILES) {
      stage.tallies().count("projectiles.hurried");
      Targets.Stop stop = stopOn(release, ability, release.origin(), end.point());
      land(release, ability, target != null || stop == null ? end : stop);
    } else if (target != null) {
      Actor actor = target.actor;
      flights.add(new Homing(release, actor.serial(), actor.placements(), stage.now() + ticks));
    } else {
      flights.add(new Straight(release, end.point(), stage.now(), ticks));
    }
  }

  private boolean isOver(Flight flight) {
    return switch (flight) {
      case Homing homing when stage.now() < homing.landTick() -> false;
      case Flight _ when !stage.rules().abilities().containsKey(flight.release().ability()) -> true;
      case Homing homing -> {
        Fighter target = fighters.find(homing.target());
        if (target != null && target.actor.placements() == homing.placements()) {
          land(homing.release(), abilityOf(flight), stopAt(target));
        }
        yield true;
      }
      case Straight straight -> stage.now() > straight.launchTick() && fly(straight);
    };
  }

  /** Says whether it has landed. */
  private boolean fly(Straight flight) {
    Ability ability = abilityOf(flight);
    Targets.Stop stop =
        stopOn(flight.release(), ability, flight.at(advancedTick), flight.at(stage.now()));
    if (stop == null && stage.now() < flight.launchTick() + flight.ticks()) {
      return false;
    }
    land(flight.release(), ability, stop == null ? new Targets.Stop(flight.end(), null) : stop);
    return true;
  }

  /** What is thrown at the ground flies over everyone. */
  private Targets.@Nullable Stop stopOn(
      Release release, Ability ability, Position from, Position to) {
    Ability.Projectile projectile = ability.projectile();
    if (ability.aim() == Ability.Aim.DIRECTION && projectile != null) {
      return targets.firstOn(release, ability, from, to, Units.millimetres(projectile.radius()));
    }
    Position wall = targets.wallOn(from, to);
    return wall == null ? null : new Targets.Stop(wall, null);
  }

  private void land(Release release, Ability ability, Targets.Stop stop) {
    Ability.Area area = ability.area();
    Fighter struck = stop.struck();
    if (area != null) {
      for (Fighter each : targets.inArea(release, ability, area, stop)) {
        impacts.hit(release, ability, each);
      }
    } else if (struck != null && targets.canReach(release, ability, struck)) {
      impacts.hit(release, ability, struck);
    }
  }

  private Ability abilityOf(Flight flight) {
    return Objects.requireNonNull(stage.rules().abilities().get(flight.release().ability()));
  }

  private Targets.Stop stopAt(Fighter target) {
    return new Targets.Stop(chestOver(target.actor.position()), target);
  }

  private Position chestOver(Position feet) {
    return Geometry.chestOver(feet, stage.game().movement().physique());
  }
}
