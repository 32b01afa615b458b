package dev.throng.client.core;

import com.google.protobuf.ByteString;
import dev.throng.protocol.wire.PackedChunk;
import org.jspecify.annotations.Nullable;

/** Packed chunks by hash. What it gives back is checked, so it may lose or spoil them. */
public interface ChunkCache {
  /** Keeps nothing, so that every chunk is downloaded. */
  ChunkCache NONE =
      new ChunkCache() {
        @Override
        public @Nullable ByteString find(ByteString hash) {
          return null;
        }

        @Override
        public void keep(PackedChunk chunk) {}
      };

  @Nullable ByteString find(ByteString hash);

  void keep(PackedChunk chunk);
}
