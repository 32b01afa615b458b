package dev.throng.engine.script;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.api.Point;
import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.npc.Npcs;
import dev.throng.protocol.movement.Position;
import java.util.ArrayDeque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Carries out scripts' spawns and teleports, which wait for ground that is not loaded. */
final class Placing {
  private static final int MOST_WAITING = 1_000;
  private static final int PATIENCE_TICKS = 30 * TICKS_PER_SECOND;

  /** Only the oldest send for their ground, so that players' chunks do not queue behind them. */
  private static final int LOOKS_IN_A_TICK = 32;

  private static final long NOBODY = 0;

  /** The summoner is a serial, or {@link #NOBODY}. */
  private record Order(String kind, Position near, long summoner, long untilTick) {}

  private final transient Stage stage;
  private final transient Npcs npcs;
  private final transient Speech speech;
  private final ArrayDeque<Order> waiting = new ArrayDeque<>();

  Placing(Stage stage, Npcs npcs, Speech speech) {
    this.stage = stage;
    this.npcs = npcs;
    this.speech = speech;
  }

  void teleport(Actor actor, Position near) {
    int facing = actor.body().facing();
    // A trip that is still waiting would land later, and undo this one. That of a respawn should.
    if (stage.hasGround(near) && !(actor.isAlive() && stage.isTravelling(actor))) {
      stage.groundNear(near).ifPresent(ground -> stage.place(actor, ground, facing));
    } else {
      stage.travel(actor, new Spawn("", near, facing, 0));
    }
  }

  void spawn(String kind, Position near, @Nullable Actor summoner) {
    long serial = summoner == null ? NOBODY : summoner.serial();
    var order = new Order(kind, near, serial, stage.now() + PATIENCE_TICKS);
    if (stage.hasGround(near)) {
      carryOut(order);
    } else if (waiting.size() < MOST_WAITING) {
      waiting.addLast(order);
    } else {
      drop(order, "too many are waiting for ground");
    }
  }

  /** Runs in each tick, once the chunks that have loaded are in. */
  void advance() {
    Iterator<Order> oldest = waiting.iterator();
    for (int left = LOOKS_IN_A_TICK; left > 0 && oldest.hasNext(); left--) {
      Order order = oldest.next();
      if (stage.demandGround(order.near())) {
        oldest.remove();
        carryOut(order);
      } else if (stage.now() >= order.untilTick()) {
        oldest.remove();
        drop(order, "the ground there did not load");
      }
    }
  }

  private void carryOut(Order order) {
    Actor summoner = stage.find(order.summoner());
    if (!stage.rules().npcs().containsKey(order.kind())) {
      drop(order, "the rules no longer have it");
    } else if (summoner == null && order.summoner() != NOBODY) {
      drop(order, "its summoner has left");
    } else if (npcs.spawn(order.kind(), order.near(), summoner).isEmpty()) {
      drop(
          order,
          stage.groundNear(order.near()).isEmpty()
              ? "nobody can stand there"
              : "there is no room for more, or its summoner has died or given up");
    }
  }

  private void drop(Order order, String reason) {
    Point at = Measures.point(order.near());
    stage.tallies().count("scripts.spawns.dropped");
    speech.log(
        "no %s was spawned at x %s, z %s: %s".formatted(order.kind(), at.x(), at.z(), reason));
  }
}
