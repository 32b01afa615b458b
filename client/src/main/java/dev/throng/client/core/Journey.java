package dev.throng.client.core;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.movement.WaypointFollower;
import dev.throng.protocol.movement.Waypoints;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One click-to-move: the wait for a path, and then the walk along it. */
final class Journey {
  final int id;

  private final boolean run;
  private final Consumer<Boolean> onEnd;
  private @Nullable WaypointFollower follower;
  private boolean complete;

  Journey(int id, boolean run, Consumer<Boolean> onEnd) {
    this.id = id;
    this.run = run;
    this.onEnd = onEnd;
  }

  boolean hasPath() {
    return follower != null;
  }

  void follow(Waypoints way, MovementRules rules) {
    follower = new WaypointFollower(way, rules, run);
    complete = way.complete();
  }

  int step(Body body) {
    return follower == null ? Step.idle(body.facing()) : follower.step(body);
  }

  boolean isOver() {
    return follower != null && follower.isDone();
  }

  /** Says whether the goal was reached. */
  void end() {
    onEnd.accept(complete && follower != null && follower.hasArrived());
  }
}
