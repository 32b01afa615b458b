package dev.throng.engine.map;

import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.MapObject;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A zone's objects as of one tick. It never changes, so any thread may read it. */
public final class ObjectIndex {
  public static final ObjectIndex EMPTY = new ObjectIndex(Map.of(), List.of(), 0);

  private final Map<ChunkKey, List<MapObject>> byChunk;
  private final List<ChunkKey> latestChanges;
  private final long changeCount;

  ObjectIndex(
      Map<ChunkKey, List<MapObject>> byChunk, List<ChunkKey> latestChanges, long changeCount) {
    this.byChunk = Map.copyOf(byChunk);
    this.latestChanges = List.copyOf(latestChanges);
    this.changeCount = changeCount;
  }

  /** The objects of a map that no game has changed. */
  public static ObjectIndex of(GameMap map) {
    return new MapObjects(map).index();
  }

  /** Those that come within the chunk's margin, in order of name. */
  public List<MapObject> near(ChunkKey key) {
    return byChunk.getOrDefault(key, List.of());
  }

  /** In order of name. */
  public List<MapObject> all() {
    return byChunk.values().stream()
        .flatMap(List::stream)
        .distinct()
        .sorted(Comparator.comparing(MapObject::name))
        .toList();
  }

  /** The chunks that differ from an earlier index of this zone; empty if too many to tell. */
  public Optional<List<ChunkKey>> changedSince(ObjectIndex earlier) {
    long missed = changeCount - earlier.changeCount;
    int kept = latestChanges.size();
    return missed > kept
        ? Optional.empty()
        : Optional.of(latestChanges.subList(kept - (int) missed, kept));
  }
}
