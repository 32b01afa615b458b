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

  Turn(Step step, Rehearsal rehearsal, Cast cast, Places places) {
    this.step = step;
    this.rehearsal = rehearsal;
    this.cast = cast;
    this.places = places;
    player = cast.player(step.respawn() != null ? step.respawn() : step.by());
    patience = requireNonNullElse(step.within(), USUAL_PATIENCE);
    deadlineTick = rehearsal.world().now() + Units.ticks(patience);
  }

  Rulebook rules() {
    return rehearsal.world().game().rules();
  }

  boolean isOverdue() {
    return rehearsal.world().now() >= deadlineTick;
  }

  /** Ticks once, unless the time is up. The text ends "... was still". */
  void tick(String doing) {
    if (isOverdue()) {
      throw new Failure(
          "after %s, %s was still %s".formatted(Durations.format(patience), name(), doing));
    }
    rehearsal.tick();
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
