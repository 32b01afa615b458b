package dev.throng.content.scenario;

import static java.util.Objects.requireNonNullElse;

import dev.throng.content.document.Shape;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.engine.Actor;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Durations;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** One playing of a step: who does it, in what zone, and until when they may take. */
final class Turn {
  private static final Duration USUAL_PATIENCE = Duration.ofMinutes(2);

  /** A goal that has moved this far gets a new path. */
  private static final int STRAYED_MM = 1_500;

  /** Someone who has run out of path has come as near as they can, unless they gained this much. */
  private static final int PROGRESS_MM = 300;

  final Step step;
  final Rehearsal rehearsal;
  final Cast cast;
  final Places places;
  final Performer player;

  private final Duration patience;
  private final long deadlineTick;

  Turn(Step step, Cast cast, Performer player) {
    this.step = step;
    this.cast = cast;
    this.player = player;
    rehearsal = player.zone();
    places = cast.placesAround(player);
    patience = requireNonNullElse(step.within(), USUAL_PATIENCE);
    deadlineTick = rehearsal.tour().ticks() + Units.ticks(patience);
  }

  Rulebook rules() {
    return rehearsal.world().game().rules();
  }

  boolean isOverdue() {
    return rehearsal.tour().ticks() >= deadlineTick;
  }

  /** Ticks once, unless the time is up. The text ends "... was still". */
  void tick(String doing) {
    if (isOverdue()) {
      throw new Failure(
          "after %s, %s was still %s".formatted(Durations.format(patience), name(), doing));
    }
    rehearsal.tick();
    if (!player.zone().equals(rehearsal)) {
      throw new Failure(
          "%s was taken to another zone, of %s, while still %s"
              .formatted(name(), player.zone().map(), doing));
    }
  }

  void await(BooleanSupplier done, String doing) {
    while (!done.getAsBoolean()) {
      tick(doing);
    }
  }

  String name() {
    return player.actor().name();
  }

  /** Someone whom the step acts on. A spawner may take a while to bring them. */
  Actor pick(String name) {
    await(() -> cast.pick(name, player).isPresent(), "waiting for a " + name + " to appear");
    return cast.get(name, player);
  }

  /** Someone of that name if there is anyone, or else the place. */
  Position locate(Where where) {
    String name = where.name();
    if (name == null || !cast.knows(name)) {
      return places.of(where);
    }
    return cast.find(name, player)
        .map(Actor::position)
        .or(() -> places.has(name) ? Optional.of(places.of(where)) : Optional.empty())
        .orElseThrow(() -> Cast.absent(name));
  }

  double distanceMm(Position to) {
    Position here = player.actor().position();
    return Math.hypot(here.horizontalDistanceMm(to), (double) to.y() - here.y());
  }

  /** Whether nothing is in the way of the chest of someone who stands there. */
  boolean sees(Position feet) {
    return rehearsal
        .world()
        .space()
        .hasLineOfSight(chestOver(player.actor().position()), chestOver(feet));
  }

  Position chestOver(Position feet) {
    int heightMm = rehearsal.world().game().movement().physique().heightMm();
    return new Position(feet.x(), feet.y() + heightMm * 3 / 4, feet.z());
  }

  /** Runs toward something that may move, and says whether it got there and not just nearer. */
  boolean approach(Supplier<Position> goal, BooleanSupplier arrived, String what) {
    Position aim = null;
    Position from = player.actor().position();
    while (!arrived.getAsBoolean()) {
      requireAlive("on the way to " + what);
      Position here = player.actor().position();
      boolean stale = aim == null || aim.horizontalDistanceMm(goal.get()) > STRAYED_MM;
      if (!stale && !player.isRunning() && from.horizontalDistanceMm(here) < PROGRESS_MM) {
        return false;
      }
      if (stale || !player.isRunning()) {
        aim = goal.get();
        from = here;
        player.setOff(aim);
      }
      tick("on the way to " + what);
    }
    player.halt();
    return true;
  }

  /** Comes well within a range of something, unless the step is to be out of range. */
  void reach(Supplier<Position> goal, int rangeMm, String what) {
    if (step.verdict() != Verdict.OUT_OF_RANGE && player.actor().isAlive()) {
      approach(goal, () -> distanceMm(goal.get()) <= rangeMm * 0.75 && sees(goal.get()), what);
    }
  }

  /** Goes to the step's NPC, or to the nearest of some kinds. Gives its id, or 0 for no kinds. */
  int visit(List<String> kinds) {
    List<String> names = step.with() == null ? kinds : List.of(step.with());
    if (names.isEmpty()) {
      return 0;
    }
    Supplier<Optional<String>> nearest =
        () ->
            names.stream()
                .filter(name -> cast.pick(name, player).isPresent())
                .min(
                    Comparator.comparingDouble(
                        name -> distanceMm(cast.get(name, player).position())));
    await(
        () -> nearest.get().isPresent(),
        "waiting for a " + String.join(" or ", names) + " to appear");
    String npc = nearest.get().orElseThrow();
    reach(() -> cast.get(npc, player).position(), Errands.NEAR_MM, npc);
    return cast.get(npc, player).id();
  }

  void requireAlive(String when) {
    if (!player.actor().isAlive()) {
      throw new Failure(name() + " died " + when);
    }
  }

  /** Sends an action, and fails unless it gets the step's verdict. Says whether it was accepted. */
  boolean act(Action.Builder action) {
    return judge(player.act(action));
  }

  boolean judge(ActionResult result) {
    Verdict expected = requireNonNullElse(step.verdict(), Verdict.ACCEPTED);
    if (result.getVerdict() != expected) {
      throw new Failure(
          "expected the verdict %s, but it is %s%s"
              .formatted(
                  Shape.nameOf(expected),
                  Shape.nameOf(result.getVerdict()),
                  result.getMessage().isEmpty() ? "" : ": " + result.getMessage()));
    }
    return expected == Verdict.ACCEPTED;
  }
}
