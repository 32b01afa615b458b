package dev.throng.protocol.terrain;

import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** The chunks of a map that one zone or client holds just now. It belongs to one thread. */
public final class ChunkMap {
  private final MapLayout layout;
  private final Long2ObjectHashMap<Chunk> chunks = new Long2ObjectHashMap<>();

  public ChunkMap(MapLayout layout) {
    this.layout = layout;
  }

  public MapLayout layout() {
    return layout;
  }

  /** The chunk that holds a point. On a bare map, null stands for level ground. */
  public @Nullable Chunk at(int x, int z) {
    return chunks.isEmpty()
        ? null
        : chunks.get(ChunkKey.pack(layout.chunkOf(x), layout.chunkOf(z)));
  }

  public @Nullable Chunk get(ChunkKey key) {
    return chunks.get(ChunkKey.pack(key.x(), key.z()));
  }

  public void put(Chunk chunk) {
    chunks.put(ChunkKey.pack(chunk.key().x(), chunk.key().z()), chunk);
  }

  public void remove(ChunkKey key) {
    chunks.remove(ChunkKey.pack(key.x(), key.z()));
  }

  public int size() {
    return chunks.size();
  }
}
