package dev.throng.cli.bench.load;

import dev.throng.protocol.movement.Body;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;

/** What the players of one zone know of themselves, by index. The network thread writes it. */
public final class Truth {
  public static final int NOBODY = -1;

  /** After a respawn, a player's own account has a gap until it has heard where it is. */
  private static final int RETURNING_MS = 600;

  private final Trail[] trails;
  private final int[] entityIds;
  private int[] playersById = {};

  /** X and Z, where the server last told each player that it was. */
  private final AtomicLongArray places;

  /** Until when each counts as out of the fight, by the clock of the network. */
  private final AtomicLongArray outUntilMs;

  public Truth(int players) {
    outUntilMs = new AtomicLongArray(players);
    for (int player = 0; player < players; player++) {
      outUntilMs.set(player, Long.MIN_VALUE);
    }
    trails = new Trail[players];
    Arrays.setAll(trails, _ -> new Trail());
    entityIds = new int[players];
    places = new AtomicLongArray(players);
  }

  public int players() {
    return trails.length;
  }

  public Trail trail(int player) {
    return trails[player];
  }

  public void identify(int player, int entityId) {
    entityIds[player] = entityId;
    if (entityId >= playersById.length) {
      int known = playersById.length;
      playersById = Arrays.copyOf(playersById, 2 * entityId + 1);
      Arrays.fill(playersById, known, playersById.length, NOBODY);
    }
    playersById[entityId] = player;
  }

  public int entityId(int player) {
    return entityIds[player];
  }

  public int playerWithId(int entityId) {
    return entityId < playersById.length ? playersById[entityId] : NOBODY;
  }

  public void place(int player, int x, int z) {
    places.setRelease(player, (long) x << 32 | Integer.toUnsignedLong(z));
  }

  public void setDead(int player, boolean dead, double nowMs) {
    outUntilMs.set(player, dead ? Long.MAX_VALUE : (long) nowMs + RETURNING_MS);
  }

  /** Whether it is dead or has only just respawned, and so is no mover to check. */
  public boolean isOut(int player, double nowMs) {
    return (long) nowMs < outUntilMs.get(player);
  }

  /** The nearest of the others within 45 degrees of a body's facing and between two distances. */
  int nearestInFront(int self, Body body, int leastMm, int mostMm, double nowMs) {
    double aheadX = Math.sin(body.facing() * Math.TAU / 256);
    double aheadZ = Math.cos(body.facing() * Math.TAU / 256);
    long least = (long) mostMm * mostMm;
    int nearest = NOBODY;
    for (int other = 0; other < entityIds.length; other++) {
      long place = places.getPlain(other);
      long dx = (place >> 32) - body.x();
      long dz = (long) (int) place - body.z();
      long squared = dx * dx + dz * dz;
      if (squared < least && other != self && entityIds[other] != 0 && !isOut(other, nowMs)) {
        double ahead = dx * aheadX + dz * aheadZ;
        if (ahead >= leastMm && 2 * ahead * ahead >= squared) {
          least = squared;
          nearest = other;
        }
      }
    }
    return nearest;
  }

  public long distanceSquared(int player, int other) {
    long from = places.get(player);
    long to = places.get(other);
    long dx = (from >> 32) - (to >> 32);
    long dz = (long) (int) from - (int) to;
    return dx * dx + dz * dz;
  }
}
