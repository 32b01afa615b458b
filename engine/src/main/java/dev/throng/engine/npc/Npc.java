package dev.throng.engine.npc;

import dev.throng.engine.Actor;
import dev.throng.protocol.movement.Position;
import org.jspecify.annotations.Nullable;

/** All that one NPC has in mind. */
final class Npc {
  static final int NO_SEAT = -1;

  transient Actor actor;
  transient Nature nature;

  /** Where it appeared, and how it faced. */
  final Position post;

  final int postFacing;
  final Route route = new Route();

  String state = States.IDLE;

  /** What it goes back to when a fight is over. */
  String stateBeforeFight = States.IDLE;

  /** When {@code flee} or {@code return} ends. */
  long stateEndsAtTick;

  @Nullable Fight fight;

  /** Where its fight began, until it is back there. */
  @Nullable Position anchor;

  /** Its place among the {@link Spawners}. */
  int seat = NO_SEAT;

  /** Whether a reload has left it to be replaced when its fight is over. */
  boolean outdated;

  long summoner;
  int patrolPoint;

  /** How many points of its round in a row it has found no way to. */
  int missedPoints;

  /** Whether it may be cut off from its ground, and goes back to its post before anything else. */
  boolean adrift;

  long pausedUntilTick;
  long blindUntilTick;
  long awakeUntilTick;

  /** The player who was last found near it, and is the likeliest to be near it still. */
  long watcher;

  Npc(Actor actor, Nature nature) {
    this.actor = actor;
    this.nature = nature;
    post = actor.position();
    postFacing = actor.body().facing();
  }

  Position position() {
    return actor.position();
  }

  Position home() {
    return anchor == null ? post : anchor;
  }

  boolean isIn(String someState) {
    return state.equals(someState);
  }

  /** Whether it can still be told to do anything. */
  boolean isActive() {
    return actor.isAlive() && !actor.isLeaving();
  }

  /** Whether it is in a fight, or on its way home from one. */
  boolean isBusy() {
    return fight != null || isIn(States.RETURN);
  }
}
