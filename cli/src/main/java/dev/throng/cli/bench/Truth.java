package dev.throng.cli.bench;

import dev.throng.protocol.snapshot.EntryFormat;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;

/** What the players know of themselves, by index. The network thread writes it. */
final class Truth {
  static final int NOBODY = -1;

  private final Trail[] trails;
  private final int[] entityIds;
  private final int[] playersById = new int[EntryFormat.ID_LIMIT];

  /** X and Z, where the server last told each player that it was. */
  private final AtomicLongArray places;

  Truth(int players) {
    trails = new Trail[players];
    Arrays.setAll(trails, _ -> new Trail());
    entityIds = new int[players];
    places = new AtomicLongArray(players);
    Arrays.fill(playersById, NOBODY);
  }

  int players() {
    return trails.length;
  }

  Trail trail(int player) {
    return trails[player];
  }

  void identify(int player, int entityId) {
    entityIds[player] = entityId;
    playersById[entityId] = player;
  }

  int entityId(int player) {
    return entityIds[player];
  }

  int playerWithId(int entityId) {
    return playersById[entityId];
  }

  void place(int player, int x, int z) {
    places.setRelease(player, (long) x << 32 | Integer.toUnsignedLong(z));
  }

  long distanceSquared(int player, int other) {
    long from = places.get(player);
    long to = places.get(other);
    long dx = (from >> 32) - (to >> 32);
    long dz = (long) (int) from - (int) to;
    return dx * dx + dz * dz;
  }
}
