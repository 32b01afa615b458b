package dev.throng.protocol.terrain;

import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** The chunks of a map that one zone or client holds just now. It belongs to one thread. */
public final class ChunkMap {
  private final MapLayout layout;
  private final Long2ObjectHashMap<Chunk> chunks = new Long2ObjectHashMap<>();

  private @Nullable Chunk latest;

  public ChunkMap(MapLayout layout) {
    this.layout = layout;
  }

  public MapLayout layout() {
    return layout;
  }

  /** The chunk that holds a point. On a bare map, null stands for level ground. */
  public @Nullable Chunk at(int x, int z) {
    if (chunks.isEmpty()) {
      return null;
    }
    // One step looks at the same chunk several times.
    if (latest == null || !latest.square().contains(x, z)) {
      latest = chunks.get(ChunkKey.pack(layout.chunkOf(x), layout.chunkOf(z)));
    }
    return latest;
  }

  /** Reads what a step at a point will, only to bring it into the processor's cache. */
  public int prefetch(int x, int z) {
    Chunk chunk = at(x, z);
    HeightGrid terrain = chunk == null ? null : chunk.terrain();
    return chunk == null || terrain == null
        ? 0
        : terrain.prefetch(x, z) + chunk.scenery().prefetch(x, z);
  }

  public @Nullable Chunk get(ChunkKey key) {
    return chunks.get(ChunkKey.pack(key.x(), key.z()));
  }

  public void put(Chunk chunk) {
    latest = null;
    chunks.put(ChunkKey.pack(chunk.key().x(), chunk.key().z()), chunk);
  }

  public void remove(ChunkKey key) {
    latest = null;
    chunks.remove(ChunkKey.pack(key.x(), key.z()));
  }

  public int size() {
    return chunks.size();
  }
}
