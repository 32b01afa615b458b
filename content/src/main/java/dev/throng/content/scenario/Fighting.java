package dev.throng.content.scenario;

import static java.util.Objects.requireNonNull;

import dev.throng.content.document.Shape;
import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Actor;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.CharacterClass;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.Location;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Has a player use abilities, singly or until a fight is over. */
final class Fighting {
  /** A player stops short of the very edge of a range, since targets move. */
  private static final double SURE_RANGE = 0.8;

  private static final int AHEAD_MM = 10_000;

  private final Turn turn;
  private final Performer player;

  Fighting(Turn turn) {
    this.turn = turn;
    player = turn.player;
  }

  void use(String id) {
    Ability ability = ability(id);
    String target = turn.step.target();
    Where at = turn.step.at();
    if (target != null) {
      turn.pick(target);
    }
    Where aim = at != null ? at : target != null ? Where.of(target) : null;
    // With a verdict, the step is about what happens to a player who does not wait or walk.
    if (turn.step.verdict() == null) {
      requireKnown(id);
      if (player.actor().level() < ability.level()) {
        throw new Failure(
            "%s takes level %d, and %s is of level %d"
                .formatted(id, ability.level(), turn.name(), player.actor().level()));
      }
      turn.await(() -> isReady(ability) || !player.actor().isAlive(), "not ready to use " + id);
      turn.requireAlive("before using " + id);
      if (aim != null) {
        closeIn(ability, aim, () -> false);
      }
    }
    if (turn.judge(attack(ability, target, aim))) {
      turn.await(() -> !isCasting(), "casting " + id);
    }
  }

  /** Until the foe is dead, or else until something is so. */
  void fight(String foe, @Nullable BooleanSupplier until) {
    List<Ability> abilities = repertoire();
    if (!turn.pick(foe).isAlive() && until == null) {
      throw new Failure(foe + " is dead already");
    }
    BooleanSupplier beaten = () -> turn.cast.find(foe, player).filter(Actor::isAlive).isEmpty();
    BooleanSupplier over =
        () ->
            beaten.getAsBoolean()
                || !player.actor().isAlive()
                || (until != null && until.getAsBoolean());
    String doing = "fighting " + foe;
    String outcome = "";
    while (!over.getAsBoolean()) {
      Optional<Ability> next = abilities.stream().filter(this::isReady).findFirst();
      if (next.isPresent() && closeIn(next.get(), Where.of(foe), over) && !over.getAsBoolean()) {
        Verdict verdict = attack(next.get(), foe, Where.of(foe)).getVerdict();
        outcome =
            verdict == Verdict.ACCEPTED
                ? ""
                : ", and the verdict on %s was %s"
                    .formatted(next.get().id(), Shape.nameOf(verdict));
      }
      if (!over.getAsBoolean()) {
        turn.tick(doing + outcome);
      }
    }
    if (until == null) {
      turn.requireAlive(doing + healthOf(foe));
    }
  }

  private String healthOf(String foe) {
    return turn.cast
        .find(foe, player)
        .map(actor -> turn.rehearsal.world().status(actor).getPools(0))
        .map(
            health ->
                ", which had %d of %d health left".formatted(health.getPoints(), health.getMax()))
        .orElse("");
  }

  /** Those that the step names; or else all that do damage, the rarest first. */
  private List<Ability> repertoire() {
    List<String> using = turn.step.using();
    if (using != null) {
      using.forEach(this::requireKnown);
      return using.stream().map(this::ability).toList();
    }
    List<Ability> harmful =
        known().stream()
            .map(this::ability)
            .filter(ability -> ability.onHit().damage() != null)
            .sorted(Comparator.comparing(Ability::cooldown).reversed())
            .toList();
    if (harmful.isEmpty()) {
      throw new Failure(turn.name() + " has no ability that does damage; name some under using");
    }
    return harmful;
  }

  private List<String> known() {
    return turn.rules()
        .classes()
        .getOrDefault(player.actor().kind(), CharacterClass.DEFAULT)
        .abilities();
  }

  private void requireKnown(String id) {
    if (!known().contains(id)) {
      throw new Failure(
          "%s is not among the abilities of %s's class, %s"
              .formatted(id, turn.name(), player.actor().kind()));
    }
  }

  private boolean closeIn(Ability ability, Where aim, BooleanSupplier over) {
    return turn.approach(
        () -> turn.locate(aim),
        () -> over.getAsBoolean() || reaches(ability, turn.locate(aim)),
        aim.toString());
  }

  private boolean reaches(Ability ability, Position point) {
    Ability.Area area = ability.area();
    boolean self = ability.aim() == Ability.Aim.SELF;
    if (isForOneself(ability) || (self && area == null)) {
      return true;
    }
    double range = self ? requireNonNull(area).radius() : ability.range();
    return turn.distanceMm(point) <= SURE_RANGE * Units.millimetres(range) && turn.sees(point);
  }

  /** In a fight, a player keeps what helps for themselves. */
  private boolean isForOneself(Ability ability) {
    return turn.step.fight() != null && ability.affects() == Ability.Affects.FRIENDS;
  }

  private ActionResult attack(Ability ability, @Nullable String target, @Nullable Where aim) {
    Attack.Builder attack = Attack.newBuilder().setAbility(ability.id());
    Position point = ahead();
    if (isForOneself(ability)) {
      point = player.actor().position();
      attack.setTarget(player.actor().id());
    } else if (aim != null) {
      point = turn.locate(aim);
      if (target != null) {
        attack.setTarget(turn.cast.get(target, player).id());
      }
      player.face(point);
    }
    if (ability.aim() == Ability.Aim.DIRECTION) {
      point = turn.chestOver(point);
    }
    attack.setPoint(Location.newBuilder().setX(point.x()).setY(point.y()).setZ(point.z()));
    return player.act(Action.newBuilder().setAttack(attack));
  }

  private Position ahead() {
    Position here = player.actor().position();
    double angle = player.actor().body().facing() * StrictMath.TAU / 256;
    return new Position(
        here.x() + (int) (AHEAD_MM * StrictMath.sin(angle)),
        here.y(),
        here.z() + (int) (AHEAD_MM * StrictMath.cos(angle)));
  }

  private boolean isReady(Ability ability) {
    return turn.rehearsal.look(zone -> Cast.entity(zone, player.actor()).isReady(ability.id()));
  }

  private boolean isCasting() {
    return turn.rehearsal.world().status(player.actor()).hasCast();
  }

  private Ability ability(String id) {
    return requireNonNull(turn.rules().abilities().get(id));
  }
}
