package dev.throng.engine;

import dev.throng.engine.map.GameMap;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.MapLayout;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.agrona.collections.LongHashSet;
import org.jspecify.annotations.Nullable;

/** Works out which chunks a zone should hold. It has no state but a memo of its last answer. */
final class ChunkNeeds {
  /** At the limit, chunks this near to someone come before all others. */
  private static final int UNDERFOOT_MM = 8_000;

  private final GameMap map;
  private final MapLayout layout;
  private final LongHashSet seen = new LongHashSet();
  private List<ChunkKey> lastOccupied = List.of();
  private List<ChunkKey> lastSurroundings = List.of();

  ChunkNeeds(GameMap map) {
    this.map = map;
    layout = map.layout();
  }

  /** The most needed first. */
  List<ChunkKey> of(@Nullable Actor[] actors, Set<ChunkKey> demanded) {
    Position spawn = map.spawns().getFirst().centre();
    var occupied = new LinkedHashSet<>(underPlayers(actors));
    occupied.addAll(demanded);
    occupied.add(layout.chunkAt(spawn.x(), spawn.z()));

    // In a busy place people cross borders all the time, but the same chunks stay occupied.
    if (occupied.size() != lastOccupied.size() || !occupied.containsAll(lastOccupied)) {
      lastOccupied = occupied.stream().sorted().toList();
      lastSurroundings = surroundings(lastOccupied);
    }
    if (lastSurroundings.size() <= map.limits().maxActive()) {
      return lastSurroundings;
    }
    for (Actor actor : actors) {
      if (actor != null && actor.isPlayer()) {
        var point =
            new Bounds(actor.body().x(), actor.body().z(), actor.body().x(), actor.body().z());
        occupied.addAll(layout.chunksIn(point.grownBy(UNDERFOOT_MM)));
      }
    }
    occupied.addAll(lastSurroundings);
    return List.copyOf(occupied);
  }

  private List<ChunkKey> underPlayers(@Nullable Actor[] actors) {
    var keys = new ArrayList<ChunkKey>();
    seen.clear();
    for (Actor actor : actors) {
      if (actor != null && actor.isPlayer()) {
        int x = layout.chunkOf(actor.body().x());
        int z = layout.chunkOf(actor.body().z());
        if (seen.add(ChunkKey.pack(x, z))) {
          keys.add(new ChunkKey(x, z));
        }
      }
    }
    return keys;
  }

  /** Grows ring by ring, and stops once it has passed the limit. */
  private List<ChunkKey> surroundings(List<ChunkKey> occupied) {
    Set<ChunkKey> all = new LinkedHashSet<>(occupied);
    List<ChunkKey> edge = occupied;
    int rings = Math.ceilDiv(map.limits().preloadMm(), layout.chunkMm());
    for (int ring = 0; ring < rings && all.size() <= map.limits().maxActive(); ring++) {
      var next = new ArrayList<ChunkKey>();
      for (ChunkKey key : edge) {
        for (ChunkKey neighbour : layout.chunksIn(layout.square(key).grownBy(1))) {
          if (all.add(neighbour)) {
            next.add(neighbour);
          }
        }
      }
      edge = next;
    }
    return List.copyOf(all);
  }
}
