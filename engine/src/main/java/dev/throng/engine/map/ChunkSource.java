package dev.throng.engine.map;

import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;

/** Makes a map's chunks. It is slow, so a tick never calls it; any other threads may, at once. */
public interface ChunkSource {
  /** The chunk with no objects, which is the same every time. */
  Chunk make(ChunkKey key);

  /** Differs between two sources whose terrain, levels or water do, in any process. */
  default String fingerprint() {
    return "";
  }

  /** Enough of a chunk to give its surface and water at one point, for a picture of a huge map. */
  default Chunk sample(ChunkKey key, int x, int z) {
    return make(key);
  }
}
