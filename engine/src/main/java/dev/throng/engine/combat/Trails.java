package dev.throng.engine.combat;

import dev.throng.engine.Actor;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Position;

/** Where everyone has lately been. It keeps nothing unless a class has an ability that needs it. */
final class Trails {
  /** The whole ticks in 250 ms. */
  static final int MOST_LAG_TICKS = 7;

  private static final int KEPT = MOST_LAG_TICKS + 1;

  /** The latest places of one entity since it was last put down, in a ring. */
  private static final class Trail {
    private final long[] ticks = new long[KEPT];
    private final int[] places = new int[3 * KEPT];
    private final int placements;
    private int newest;

    Trail(Actor actor) {
      placements = actor.placements();
      for (int i = 0; i < KEPT; i++) {
        add(actor.body(), 0);
      }
    }

    /** Gives how far it has come since the last. */
    int add(Body body, long tick) {
      double strideMm = Geometry.distanceMm(place(newest), body.position());
      newest = (newest + 1) % KEPT;
      ticks[newest] = tick;
      places[3 * newest] = body.x();
      places[3 * newest + 1] = body.y();
      places[3 * newest + 2] = body.z();
      return (int) Math.ceil(strideMm);
    }

    Position at(long tick) {
      int entry = newest;
      for (int i = 1; i < KEPT && ticks[entry] > tick; i++) {
        entry = (entry + KEPT - 1) % KEPT;
      }
      return place(entry);
    }

    private Position place(int entry) {
      return new Position(places[3 * entry], places[3 * entry + 1], places[3 * entry + 2]);
    }
  }

  private final transient Stage stage;
  private transient boolean wanted;
  private Slots<Trail> trails = new Slots<>();

  /** The furthest that anyone went in each of the latest ticks, in a ring. */
  private final int[] longestStrideMm = new int[KEPT];

  private long recordedTick;

  Trails(Stage stage) {
    this.stage = stage;
  }

  void rewire() {
    Rulebook rules = stage.rules();
    wanted =
        rules.classes().values().stream()
            .flatMap(each -> each.abilities().stream())
            .map(id -> rules.abilities().getOrDefault(id, Ability.DEFAULT))
            .anyMatch(ability -> ability.aim() == Ability.Aim.DIRECTION);
  }

  void reloaded() {
    if (!wanted) {
      trails = new Slots<>();
    }
  }

  void forget(Actor actor) {
    trails.remove(actor);
  }

  /** Notes this tick's moves, which must be over. Only the first call in a tick does anything. */
  void record() {
    long now = stage.now();
    if (!wanted || recordedTick == now) {
      return;
    }
    recordedTick = now;
    int longestMm = 0;
    for (int id = 0; id < stage.idLimit(); id++) {
      Actor actor = stage.actor(id);
      Trail trail = trails.get(id);
      if (actor == null) {
        continue;
      }
      if (trail == null || trail.placements != actor.placements()) {
        trails.put(actor, new Trail(actor));
      } else if (actor.changedAtTick() == now) {
        longestMm = Math.max(longestMm, trail.add(actor.body(), now));
      }
    }
    longestStrideMm[(int) (now % KEPT)] = longestMm;
  }

  /** How far back a client's view is believed. One from the future is the present. */
  int lagTicks(int viewTick) {
    return viewTick == 0 ? 0 : Math.clamp((int) stage.now() - viewTick, 0, MOST_LAG_TICKS);
  }

  /** Where someone's feet were; but never where they were before a teleport. */
  Position placeOf(Actor actor, int lagTicks) {
    Trail trail = lagTicks == 0 ? null : trails.get(actor.id());
    return trail == null || trail.placements != actor.placements()
        ? actor.position()
        : trail.at(stage.now() - lagTicks);
  }

  /** Nobody is further than this from where they were. */
  long driftMm(int lagTicks) {
    long sumMm = 0;
    for (int back = 0; back < lagTicks; back++) {
      sumMm += longestStrideMm[Math.floorMod(stage.now() - back, KEPT)];
    }
    return sumMm;
  }
}
