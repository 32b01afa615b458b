package dev.throng.client.game;

import com.google.protobuf.ByteString;
import dev.throng.client.core.ChunkCache;
import dev.throng.protocol.wire.PackedChunk;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The chunks that were used last, for as long as their network is open. */
final class ChunkMemory implements ChunkCache {
  private static final long MOST_BYTES = 32 << 20;

  private final Map<ByteString, ByteString> chunks = new LinkedHashMap<>(16, 0.75f, true);
  private long bytes;

  @Override
  public @Nullable ByteString find(ByteString hash) {
    return chunks.get(hash);
  }

  @Override
  public void keep(PackedChunk chunk) {
    if (chunks.put(chunk.hash(), chunk.bytes()) == null) {
      bytes += chunk.bytes().size();
    }
    for (var oldest = chunks.values().iterator(); bytes > MOST_BYTES; oldest.remove()) {
      bytes -= oldest.next().size();
    }
  }
}
