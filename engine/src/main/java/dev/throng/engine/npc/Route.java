package dev.throng.engine.npc;

import dev.throng.protocol.movement.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where an NPC is going, and how far it has got. */
final class Route {
  /** What the latest plan came to. */
  enum Outlook {
    UNKNOWN,
    CLEAR,
    /** The way ends short of the goal. */
    BLOCKED
  }

  /** Null once it has arrived, failed or been stopped. */
  @Nullable Position goal;

  boolean run;

  /** Whether a script chose the goal. */
  boolean ordered;

  Outlook outlook = Outlook.UNKNOWN;
  List<Position> points = List.of();
  int next;

  /** The goal that the points, or the search under way, are for; null if a plan is needed. */
  @Nullable Position plannedFor;

  /** The number of the search under way, or 0. */
  long request;

  long requestEndsAtTick;
  long noSearchUntilTick;

  /** How often it has been stuck since it last got on. While it has, only a search will do. */
  int stalls;

  /** How far to the side of its heading it steps for each millimetre ahead, to pass others. */
  double swerve;

  /** Where it would be on this leg had it not swerved; null if it has not. */
  @Nullable Position rail;

  // Where it was some steps ago, and how far it has tried to go since.
  @Nullable Position mark;
  int stepsSinceMark;
  double triedSinceMarkMm;

  boolean isOver() {
    return goal == null;
  }

  boolean hasFailed() {
    return goal == null && outlook == Outlook.BLOCKED;
  }

  boolean isWalking() {
    return next < points.size();
  }

  void follow(List<Position> way, Outlook found) {
    points = way;
    next = Math.min(1, way.size()); // The first point is where it was.
    outlook = found;
    rail = null;
  }

  void pass() {
    next++;
    rail = null;
  }

  /** Stands still until there is a new plan. */
  void discard() {
    points = List.of();
    next = 0;
    plannedFor = null;
    mark = null;
  }

  void end(Outlook finalOutlook) {
    discard();
    goal = null;
    outlook = finalOutlook;
    request = 0;
    stalls = 0;
    swerve = 0;
  }
}
