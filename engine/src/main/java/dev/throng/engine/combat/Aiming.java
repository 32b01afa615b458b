package dev.throng.engine.combat;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.physics.Vector;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.Location;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Survey;
import org.jspecify.annotations.Nullable;

/** Reads what a user has aimed at, and checks it for range, facing and sight. */
final class Aiming {
  /** A client sees others a little late, which matters more if they are on the move. */
  private static final int SLACK_MM = 500;

  private static final int MOVING_SLACK_MM = 1_000;

  /** On each side of an ability's arc. */
  private static final int SLACK_DEGREES = 10;

  private final Stage stage;
  private final Fighters fighters;
  private final Sides sides;
  private final Trails trails;

  Aiming(Stage stage, Fighters fighters, Sides sides, Trails trails) {
    this.stage = stage;
    this.fighters = fighters;
    this.sides = sides;
    this.trails = trails;
  }

  /** What a client means. Whatever it sends that the ability has no use for is dropped. */
  Intent read(Fighter user, Ability ability, Attack attack) {
    Location sent = attack.getPoint();
    var given = new Position(sent.getX(), sent.getY(), sent.getZ());
    Position point = attack.hasPoint() && Geometry.isInWorld(given) ? given : null;
    return switch (ability.aim()) {
      case SELF -> new Intent(ability.id(), 0, null, 0, true);
      case GROUND -> new Intent(ability.id(), 0, point == null ? null : dropped(point), 0, true);
      case DIRECTION ->
          new Intent(ability.id(), 0, point, trails.lagTicks(attack.getViewTick()), true);
      case TARGET -> {
        int id = attack.getTarget();
        Actor target = id == 0 ? byDefault(user, ability) : stage.actor(id);
        yield new Intent(ability.id(), serialOf(target), null, 0, true);
      }
    };
  }

  /** What an NPC or a script means. A place is fixed now, so a cast at it can be dodged. */
  Intent at(Fighter user, Ability ability, @Nullable Actor target) {
    Position place = (target == null ? user.actor : target).position();
    Ability.Area area = ability.area();
    boolean points = area != null && area.shape() != Ability.Shape.CIRCLE && target != null;
    return switch (ability.aim()) {
      case SELF -> new Intent(ability.id(), 0, points ? place : null, 0, false);
      case GROUND -> new Intent(ability.id(), serialOf(target), place, 0, false);
      case DIRECTION -> new Intent(ability.id(), serialOf(target), chestOver(place), 0, false);
      case TARGET -> {
        Actor meant = target == null ? byDefault(user, ability) : target;
        yield new Intent(ability.id(), serialOf(meant), null, 0, false);
      }
    };
  }

  Verdict check(Fighter user, Ability ability, Intent intent) {
    Position point = intent.point();
    return switch (ability.aim()) {
      case SELF -> Verdict.ACCEPTED;
      case TARGET -> checkTarget(user, ability, intent);
      case GROUND ->
          point == null
              ? Verdict.INVALID
              : checkReach(user, ability, intent, chestOver(point), SLACK_MM);
      case DIRECTION -> {
        if (point == null) {
          yield Verdict.INVALID;
        } else if (!intent.fromClient()) {
          yield checkReach(user, ability, intent, point, SLACK_MM);
        }
        yield faces(user.actor, point, ability) ? Verdict.ACCEPTED : Verdict.NOT_FACING;
      }
    };
  }

  Position chestOver(Position feet) {
    return Geometry.chestOver(feet, physique());
  }

  /** An area in the air would reach down behind a wall. */
  private Position dropped(Position point) {
    int floor = stage.walker().survey(point.x(), point.y(), point.z()).floor();
    return floor == Survey.NO_FLOOR ? point : new Position(point.x(), floor, point.z());
  }

  /** The hidden get the same answer as the missing, so that nobody can feel for them. */
  private Verdict checkTarget(Fighter user, Ability ability, Intent intent) {
    Fighter target = fighters.find(intent.target());
    if (target == null
        || target.actor.isLeaving()
        || (target.actor.hidden() && !target.equals(user))) {
      return Verdict.NO_TARGET;
    }
    if (!target.isAlive() || !sides.affects(ability, user.side, target)) {
      return Verdict.WRONG_TARGET;
    }
    int slackMm = target.actor.gait() == Gait.IDLE ? SLACK_MM : MOVING_SLACK_MM;
    return checkReach(user, ability, intent, chestOver(target.actor.position()), slackMm);
  }

  private Verdict checkReach(
      Fighter user, Ability ability, Intent intent, Position chest, int slackMm) {
    Position own = chestOver(user.actor.position());
    if (Geometry.gapMm(own, chest, physique()) > Units.millimetres(ability.range()) + slackMm) {
      return Verdict.OUT_OF_RANGE;
    }
    if (intent.fromClient() && !faces(user.actor, chest, ability)) {
      return Verdict.NOT_FACING;
    }
    return own.equals(chest) || stage.space().hasLineOfSight(own, chest)
        ? Verdict.ACCEPTED
        : Verdict.NO_LINE_OF_SIGHT;
  }

  /** Between two who touch, the least lag turns the bearing right round. */
  private boolean faces(Actor user, Position point, Ability ability) {
    Vector way = Vector.between(user.position(), point);
    if (ability.aim() == Ability.Aim.DIRECTION) {
      way = way.times(Units.MM_PER_METRE); // Or a point next to the user would be on every edge.
    } else if (way.level().length() <= 2 * physique().radiusMm()) {
      return true;
    }
    double cosine = Geometry.cosineOfHalf(ability.arc() + 2 * SLACK_DEGREES);
    return Geometry.isWithin(way, Geometry.ahead(user.body().facing()), cosine);
  }

  private Physique physique() {
    return stage.game().movement().physique();
  }

  private @Nullable Actor byDefault(Fighter user, Ability ability) {
    return sides.isAttack(ability) ? null : user.actor;
  }

  private static long serialOf(@Nullable Actor actor) {
    return actor == null ? 0 : actor.serial();
  }
}
