package dev.throng.client.core;

import com.google.protobuf.ByteString;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.PackedChunk;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;

/** Unpacks chunks for the clients of one thread, who share a copy for as long as any holds it. */
final class Unpacker {
  private record Key(ByteString hash, int chunkMm) {}

  private final Map<Key, WeakReference<Chunk>> shared = new HashMap<>();
  private int sweepAtSize = 256;

  Chunk unpack(PackedChunk packed, MapLayout layout) throws MalformedException {
    var key = new Key(packed.hash(), layout.chunkMm());
    WeakReference<Chunk> known = shared.get(key);
    Chunk chunk = known == null ? null : known.get();
    if (chunk == null) {
      chunk = packed.unpack(layout);
      shared.put(key, new WeakReference<>(chunk));
    }
    if (shared.size() > sweepAtSize) {
      shared.values().removeIf(reference -> reference.refersTo(null));
      sweepAtSize = 256 + 2 * shared.size();
    }
    return chunk;
  }
}
