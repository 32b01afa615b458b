package dev.throng.engine.npc;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stage;
import dev.throng.engine.npc.spatial.Geometry;
import dev.throng.engine.npc.spatial.Ground;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import dev.throng.protocol.terrain.MapObject;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/**
 * Turns goals into waypoints: by trying the straight line, or else by a search off the tick. Both
 * have a budget for each tick, for which NPCs queue in the order in which they asked.
 */
final class Planner {
  private static final int SEARCHES_A_TICK = 8;

  /** Of straight lines, in all. */
  private static final int TRIAL_MM_A_TICK = 1_000_000;

  private static final int ARRIVED_MM = 150;

  /** A goal may move by this much, or by this share of its distance, and keep its plan. */
  private static final int DRIFT_MM = 300;

  private static final double DRIFT_SHARE = 0.15;

  private static final int TICKS_BETWEEN_SEARCHES = TICKS_PER_SECOND / 2;
  private static final int TICKS_AFTER_FAILURE = TICKS_PER_SECOND;

  /** Longer than a server takes. A search that was under way at a checkpoint has no answer. */
  private static final int ANSWER_TICKS = 10 * TICKS_PER_SECOND;

  /** Those further than this from an object that changes find out by walking into it. */
  private static final int OBJECT_NEWS_MM = 64_000;

  private final transient Stage stage;
  private final transient Roster roster;
  private final transient Ground ground;
  private final SequencedSet<Integer> toTry = new LinkedHashSet<>();
  private final SequencedSet<Integer> toSearch = new LinkedHashSet<>();
  private long requests;

  Planner(Stage stage, Roster roster, Ground ground) {
    this.stage = stage;
    this.roster = roster;
    this.ground = ground;
  }

  /** Sets or moves an NPC's goal. Saying the same again costs nothing. */
  void go(Npc npc, Position goal, boolean run) {
    npc.route.ordered = false;
    Position here = npc.position();
    if (Geometry.flatMm(here, goal) <= ARRIVED_MM && ground.isLevel(here, goal)) {
      npc.route.end(Route.Outlook.CLEAR);
      return;
    }
    npc.route.goal = goal;
    npc.route.run = run;
    review(npc);
  }

  void stop(Npc npc) {
    npc.route.end(Route.Outlook.UNKNOWN);
    npc.route.ordered = false;
  }

  /** Queues an NPC for a plan, if it needs one. */
  void review(Npc npc) {
    Route route = npc.route;
    if (route.request != 0 && stage.now() >= route.requestEndsAtTick) {
      askAgainLater(route);
    }
    if (unplannedGoal(npc) != null) {
      toTry.add(npc.actor.id());
    }
  }

  void objectChanged(String name) {
    MapObject object = stage.object(name);
    if (object != null) {
      var at = new Position(object.box().x(), object.box().y(), object.box().z());
      for (Actor npc : roster.wakers.near(at, OBJECT_NEWS_MM, Integer.MAX_VALUE, _ -> true)) {
        roster.of(npc).route.plannedFor = null;
      }
    }
  }

  /** Spends this tick's budgets. */
  void plan() {
    for (double leftMm = TRIAL_MM_A_TICK; leftMm > 0 && !toTry.isEmpty(); ) {
      Npc npc = roster.get(toTry.removeFirst());
      Position goal = npc == null ? null : unplannedGoal(npc);
      if (npc != null && goal != null) {
        leftMm -= Math.min(Geometry.flatMm(npc.position(), goal), Ground.LONGEST_TRIAL_MM);
        tryStraight(npc, goal);
      }
    }
    for (int left = SEARCHES_A_TICK; left > 0 && !toSearch.isEmpty(); ) {
      Npc npc = roster.get(toSearch.removeFirst());
      Position goal = npc == null ? null : unplannedGoal(npc);
      if (npc != null && goal != null) {
        left--;
        search(npc, goal);
      }
    }
    stage.tallies().level("npcs.planning", toTry.size() + toSearch.size());
  }

  void found(Input.PathFound found) {
    Npc npc = roster.get(found.entityId());
    if (npc == null || npc.route.request == 0 || npc.route.request != found.request()) {
      return;
    }
    Route route = npc.route;
    Waypoints way = found.way();
    if (way.busy()) {
      askAgainLater(route);
      return;
    }
    route.request = 0;
    if (!way.complete()) {
      route.noSearchUntilTick = stage.now() + TICKS_AFTER_FAILURE;
    }
    if (way.points().size() < 2) {
      route.end(way.complete() ? Route.Outlook.CLEAR : Route.Outlook.BLOCKED);
    } else {
      route.follow(way.points(), way.complete() ? Route.Outlook.CLEAR : Route.Outlook.BLOCKED);
      roster.setOut(npc);
    }
  }

  private @Nullable Position unplannedGoal(Npc npc) {
    Position goal = npc.route.goal;
    Position planned = npc.route.plannedFor;
    if (goal == null || npc.actor.body().gait().airborne()) {
      return null;
    }
    double slackMm = Math.max(DRIFT_MM, DRIFT_SHARE * Geometry.flatMm(npc.position(), goal));
    return planned == null || Geometry.distanceMm(planned, goal) > slackMm ? goal : null;
  }

  private void tryStraight(Npc npc, Position goal) {
    Route route = npc.route;
    if (route.stalls == 0 && ground.isPlain(npc.position(), goal)) {
      route.follow(List.of(npc.position(), goal), Route.Outlook.CLEAR);
      roster.setOut(npc);
      route.plannedFor = goal;
      route.request = 0;
      toSearch.remove(npc.actor.id());
    } else if (route.request == 0 && stage.now() >= route.noSearchUntilTick) {
      toSearch.add(npc.actor.id());
    }
  }

  private void search(Npc npc, Position goal) {
    Route route = npc.route;
    route.plannedFor = goal;
    route.request = ++requests;
    route.requestEndsAtTick = stage.now() + ANSWER_TICKS;
    route.noSearchUntilTick = stage.now() + TICKS_BETWEEN_SEARCHES;
    stage.tallies().count("npcs.searches");
    stage.output(new Output.FindPath(npc.actor.id(), route.request, npc.position(), goal));
  }

  /** The server had no time, which says nothing about the way. */
  private void askAgainLater(Route route) {
    stage.tallies().count("npcs.searches.unanswered");
    route.request = 0;
    route.plannedFor = null;
    route.noSearchUntilTick = stage.now() + TICKS_AFTER_FAILURE;
  }
}
