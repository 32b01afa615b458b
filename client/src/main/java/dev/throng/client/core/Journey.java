package dev.throng.client.core;

import dev.throng.protocol.message.PathRequest;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.movement.WaypointFollower;
import dev.throng.protocol.movement.Waypoints;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One click-to-move: asks the way, and steers from point to point with ordinary steps. */
final class Journey {
  /** A path that ends short is asked for again, as long as each gains this much. */
  private static final int GAIN_MM = 2_000;

  private static final int MOST_BUSY_ANSWERS = 3;

  private final int id;
  private final Position goal;
  private final boolean run;
  private final MovementRules rules;
  private final Consumer<Boolean> onEnd;
  private Waypoints way = Waypoints.NONE;
  private @Nullable WaypointFollower follower;
  private int busyAnswers;
  private boolean asked;
  private boolean over;
  private boolean arrived;

  /** How far the goal was when the path was asked for. */
  private double remainedMm;

  Journey(int id, Position goal, boolean run, MovementRules rules, Consumer<Boolean> onEnd) {
    this.id = id;
    this.goal = goal;
    this.run = run;
    this.rules = rules;
    this.onEnd = onEnd;
  }

  /** The request to send, if one is due. */
  @Nullable PathRequest takeRequest(Position from) {
    if (asked) {
      return null;
    }
    asked = true;
    remainedMm = from.horizontalDistanceMm(goal);
    return PathRequest.newBuilder().setId(id).setX(goal.x()).setY(goal.y()).setZ(goal.z()).build();
  }

  /** A broken stream may have lost the request or its answer. */
  void resume() {
    asked = follower != null;
  }

  void follow(int answeredId, Waypoints found) {
    if (answeredId == id && follower == null) {
      way = found;
      follower = new WaypointFollower(found, rules, run);
    }
  }

  /** The last step was not taken, for want of a chunk. That is no stall. */
  void waited() {
    if (follower != null) {
      follower.forgiveStall();
    }
  }

  int step(Body body, Pace pace) {
    if (follower == null) {
      return Step.idle(body.facing());
    }
    int step = follower.step(body, pace);
    if (follower.isDone()) {
      arrived =
          follower.hasArrived()
              && way.complete()
              && !way.points().isEmpty()
              && way.points().getLast().y() - body.y() <= rules.physique().heightMm();
      boolean worthAsking =
          body.position().horizontalDistanceMm(goal) <= remainedMm - GAIN_MM
              || (way.busy() && ++busyAnswers <= MOST_BUSY_ANSWERS);
      over = way.complete() || !follower.hasArrived() || !worthAsking;
      follower = null;
      asked = over;
    }
    return step;
  }

  boolean isOver() {
    return over;
  }

  void end() {
    onEnd.accept(arrived);
  }
}
