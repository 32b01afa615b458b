package dev.throng.client.core;

import com.google.protobuf.ByteString;
import dev.throng.protocol.message.ChunkOffers;
import dev.throng.protocol.message.ChunkOffers.Offer;
import dev.throng.protocol.message.ChunkPart;
import dev.throng.protocol.message.ChunkRequest;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.ObjectData;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.MapMessages;
import dev.throng.protocol.wire.PackedChunk;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The part of the map that a client holds, and the downloads that keep it up. */
public final class Ground {
  private static final int REOFFER_MS = 1_000;

  private final MapLayout layout;
  private final ChunkMap chunks;
  private final Scratch scratch;
  private final Consumer<Envelope.Builder> stream;
  private final Map<ChunkKey, Offer> offers = new HashMap<>();
  private final Set<ChunkKey> doubted = new HashSet<>();

  private ByteString partial = ByteString.EMPTY;
  private double doubtedUntilMs = Double.POSITIVE_INFINITY;

  Ground(MapLayout layout, Scratch scratch, Consumer<Envelope.Builder> stream) {
    this.layout = layout;
    this.scratch = scratch;
    this.stream = stream;
    chunks = new ChunkMap(layout);
  }

  public ChunkMap chunks() {
    return chunks;
  }

  /** Those in the chunks on offer, in order of name. */
  public List<ObjectData> objects() {
    return offers.values().stream()
        .flatMap(offer -> offer.getObjectsList().stream())
        .collect(
            Collectors.toMap(ObjectData::getName, object -> object, (one, _) -> one, TreeMap::new))
        .values()
        .stream()
        .toList();
  }

  /**
   * Starts on a new connection, on which everything is offered again. A bare map's chunk is not if
   * its objects have gone. Those that have not must not blink, so each gets a moment.
   */
  void reconnected(double nowMs) {
    partial = ByteString.EMPTY;
    if (layout.bare()) {
      doubted.addAll(offers.keySet());
      doubtedUntilMs = nowMs + REOFFER_MS;
    }
  }

  void advance(double nowMs) {
    if (nowMs >= doubtedUntilMs) {
      doubtedUntilMs = Double.POSITIVE_INFINITY;
      doubted.forEach(this::forget);
      doubted.clear();
    }
  }

  void receive(ChunkOffers message) throws MalformedException {
    offers.keySet().stream().filter(key -> !keeps(message, key)).toList().forEach(this::forget);
    ChunkRequest.Builder request = ChunkRequest.newBuilder();
    for (Offer offer : message.getOffersList()) {
      var key = new ChunkKey(offer.getX(), offer.getZ());
      if (!take(key, offer)) {
        request.addChunksBuilder().setX(key.x()).setZ(key.z());
      }
      if (request.getChunksCount() == MapMessages.MAX_REQUESTED) {
        stream.accept(Envelope.newBuilder().setChunkRequest(request));
        request = ChunkRequest.newBuilder();
      }
    }
    if (request.getChunksCount() > 0) {
      stream.accept(Envelope.newBuilder().setChunkRequest(request));
    }
  }

  void receive(ChunkPart part) throws MalformedException {
    ByteString before = part.getOffset() == 0 ? ByteString.EMPTY : partial;
    partial = before.concat(part.getData());
    if (part.getOffset() != before.size()
        || partial.size() > part.getSize()
        || part.getSize() > PackedChunk.MAX_BYTES) {
      throw new MalformedException("a chunk's parts do not fit together");
    } else if (partial.size() < part.getSize()) {
      return;
    }
    PackedChunk packed = PackedChunk.of(partial);
    partial = ByteString.EMPTY;
    var key = new ChunkKey(part.getX(), part.getZ());
    Offer offer = offers.get(key);
    if (offer != null) {
      Chunk chunk = scratch.unpacker.unpack(packed, layout);
      if (!packed.hash().equals(offer.getHash()) || !chunk.key().equals(key)) {
        throw new MalformedException("a chunk is not the one that was offered");
      }
      scratch.cache.keep(packed);
      install(chunk, offer);
    }
  }

  /** Says whether the offer needs no download. */
  private boolean take(ChunkKey key, Offer offer) throws MalformedException {
    Bounds bounds = layout.bounds();
    if (key.x() < layout.chunkOf(bounds.minX())
        || key.x() > layout.chunkOf(bounds.maxX())
        || key.z() < layout.chunkOf(bounds.minZ())
        || key.z() > layout.chunkOf(bounds.maxZ())) {
      throw new MalformedException("a chunk that is offered is outside the map");
    }
    doubted.remove(key);
    Offer earlier = offers.put(key, offer);
    Chunk chunk = layout.bare() ? Chunk.level(layout, key) : chunks.get(key);
    if (!layout.bare()
        && (chunk == null || earlier == null || !earlier.getHash().equals(offer.getHash()))) {
      chunks.remove(key);
      chunk = cached(key, offer.getHash());
    }
    if (chunk != null) {
      install(chunk, offer);
    }
    return chunk != null;
  }

  private @Nullable Chunk cached(ChunkKey key, ByteString hash) throws MalformedException {
    ByteString bytes = scratch.cache.find(hash);
    PackedChunk packed = bytes == null ? null : PackedChunk.of(bytes);
    Chunk chunk =
        packed != null && packed.hash().equals(hash)
            ? scratch.unpacker.unpack(packed, layout)
            : null;
    return chunk != null && chunk.key().equals(key) ? chunk : null;
  }

  private void install(Chunk chunk, Offer offer) throws MalformedException {
    chunks.put(chunk.withObjects(MapMessages.meshOf(offer.getObjectsList())));
  }

  private void forget(ChunkKey key) {
    offers.remove(key);
    chunks.remove(key);
  }

  private static boolean keeps(ChunkOffers message, ChunkKey key) {
    return key.x() >= message.getKeepMinX()
        && key.x() <= message.getKeepMaxX()
        && key.z() >= message.getKeepMinZ()
        && key.z() <= message.getKeepMaxZ();
  }
}
