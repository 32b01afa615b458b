package dev.throng.server.terrain;

import dev.throng.engine.map.GameMap;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.PackedChunk;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One map's chunks, made on demand and kept packed, the latest used longest. Any thread may ask,
 * and none waits. What a zone needs is made before what a client would like to see.
 */
public final class ChunkLibrary {
  private static final Logger LOG = LoggerFactory.getLogger(ChunkLibrary.class);

  /** Clients ask again for whatever finds no room. */
  private static final int MOST_WISHES = 1_024;

  /** What an entry costs beside its bytes. */
  private static final int ENTRY_BYTES = 200;

  /** Some chunks, and a number that differs if any of them does. */
  public record Stock(Map<ChunkKey, Chunk> chunks, long digest) {}

  private record Order(ChunkKey key, Consumer<@Nullable Chunk> deliver) {}

  private final GameMap map;
  private final long mostBytes;
  private final Executor worker;
  private final Timer making;
  private final Counter evictions;

  // All guarded by this.
  private final Map<ChunkKey, PackedChunk> shelf = new LinkedHashMap<>(16, 0.75f, true);
  private final ArrayDeque<Order> orders = new ArrayDeque<>();
  private final SequencedSet<ChunkKey> wishes = new LinkedHashSet<>();
  private final Set<ChunkKey> broken = new HashSet<>();
  private long bytes;

  public ChunkLibrary(GameMap map, long mostBytes, Executor worker, MeterRegistry meters) {
    this.map = map;
    this.mostBytes = mostBytes;
    this.worker = worker;
    making = Timer.builder("throng.chunk.making").register(meters);
    evictions = meters.counter("throng.chunk.cache.evictions");
    Gauge.builder("throng.chunk.cache.bytes", this::bytes).tag("map", map.name()).register(meters);
  }

  public GameMap map() {
    return map;
  }

  /** Hands the chunk over on the worker's thread, or null if it cannot be made. */
  public void load(ChunkKey key, Consumer<@Nullable Chunk> deliver) {
    synchronized (this) {
      orders.addLast(new Order(key, deliver));
    }
    worker.execute(this::work);
  }

  /** Makes chunks one after another, so that no zone's own wait behind them all. */
  public CompletableFuture<Stock> gather(List<ChunkKey> keys) {
    var gathered = new CompletableFuture<Stock>();
    gather(keys.iterator(), new HashMap<>(), 0, gathered);
    return gathered;
  }

  private void gather(
      Iterator<ChunkKey> keys,
      Map<ChunkKey, Chunk> made,
      long digest,
      CompletableFuture<Stock> into) {
    if (!keys.hasNext()) {
      into.complete(new Stock(made, digest));
      return;
    }
    ChunkKey key = keys.next();
    load(
        key,
        chunk -> {
          long hash = 0;
          if (chunk != null) {
            made.put(key, chunk);
            hash =
                shelved(key)
                    .orElseGet(() -> PackedChunk.of(chunk))
                    .hash()
                    .asReadOnlyByteBuffer()
                    .getLong();
          }
          gather(keys, made, 31 * digest + hash, into);
        });
  }

  private synchronized Optional<PackedChunk> shelved(ChunkKey key) {
    return Optional.ofNullable(shelf.get(key));
  }

  /** The chunk if it is ready. If not it will be made, so ask again. */
  @Nullable PackedChunk packed(ChunkKey key) {
    synchronized (this) {
      PackedChunk ready = shelf.get(key);
      if (ready != null
          || wishes.size() >= MOST_WISHES
          || broken.contains(key)
          || !wishes.add(key)) {
        return ready;
      }
    }
    worker.execute(this::work);
    return null;
  }

  private synchronized long bytes() {
    return bytes;
  }

  /** Does the most urgent job. There is one call for each. */
  private void work() {
    Order order;
    ChunkKey key;
    PackedChunk ready;
    boolean hopeless;
    synchronized (this) {
      order = orders.pollFirst();
      key = order != null ? order.key() : wishes.removeFirst();
      ready = shelf.get(key);
      hopeless = broken.contains(key);
    }
    if (order != null) {
      order.deliver().accept(hopeless ? null : obtain(key, ready));
    } else if (ready == null && !hopeless) {
      obtain(key, null);
    }
  }

  private @Nullable Chunk obtain(ChunkKey key, @Nullable PackedChunk ready) {
    try {
      if (ready != null) {
        return ready.unpack(map.layout());
      }
      Timer.Sample started = Timer.start();
      Chunk chunk = map.chunks().make(key);
      shelve(key, PackedChunk.of(chunk));
      started.stop(making);
      return chunk;
    } catch (MalformedException | RuntimeException | AssertionError | StackOverflowError e) {
      LOG.error("Chunk {}, {} of the map cannot be made, and is solid", key.x(), key.z(), e);
      synchronized (this) {
        broken.add(key); // It would fail the same way each time.
      }
      return null;
    }
  }

  private synchronized void shelve(ChunkKey key, PackedChunk packed) {
    if (shelf.put(key, packed) == null) {
      bytes += ENTRY_BYTES + packed.bytes().size();
    }
    for (var oldest = shelf.values().iterator(); bytes > mostBytes && shelf.size() > 1; ) {
      bytes -= ENTRY_BYTES + oldest.next().bytes().size();
      oldest.remove();
      evictions.increment();
    }
  }
}
