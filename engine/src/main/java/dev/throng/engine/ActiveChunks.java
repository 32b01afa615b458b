package dev.throng.engine;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.map.ChunkSource;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.MapObjects;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.MapLayout;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Keeps the chunks round a zone's players loaded, and lets go of the rest. */
final class ActiveChunks {
  private static final int REVIEW_TICKS = TICKS_PER_SECOND / 2;

  /** A chunk is kept this long after it was last wanted, since people often turn back. */
  static final int LINGER_TICKS = 10 * TICKS_PER_SECOND;

  /** Few, so that the chunk that an arrival needs does not queue behind thousands. */
  private static final int MOST_LOADING = 32;

  final transient ChunkMap held;

  private final transient MapLayout layout;
  private final transient MapObjects objects;
  private transient GameMap map;
  private transient ChunkNeeds needs;

  /** Each chunk that is held, loading or still to load; the one wanted longest ago is first. */
  private final Map<ChunkKey, Long> wantedAtTick = new LinkedHashMap<>();

  private final Set<ChunkKey> demanded = new LinkedHashSet<>();
  private final ArrayDeque<ChunkKey> toLoad = new ArrayDeque<>();
  private final Set<ChunkKey> loading = new TreeSet<>();
  private final Set<ChunkKey> loaded = new TreeSet<>();

  /** Those that could not be made. They are solid for as long as they are wanted. */
  private final Set<ChunkKey> broken = new TreeSet<>();

  private long reviewAtTick;
  private int refused;

  @SuppressWarnings("UnusedVariable") // Or the compiler would drop the reads.
  private transient int fetched;

  ActiveChunks(GameMap map, MapObjects objects) {
    this.map = map;
    this.objects = objects;
    layout = map.layout();
    needs = new ChunkNeeds(map);
    held = new ChunkMap(layout);
    map.objects().forEach(object -> objects.chunksOf(object).forEach(this::refresh));
  }

  void rewire(ChunkSource source) {
    loaded.forEach(key -> held.put(source.make(key).withObjects(objects.near(key))));
    if (layout.bare()) {
      map.objects().forEach(object -> objects.chunksOf(object).forEach(this::refresh));
      objects.all().forEach(object -> objects.chunksOf(object).forEach(this::refresh));
    }
  }

  List<ChunkKey> loaded() {
    return List.copyOf(loaded);
  }

  void reload(GameMap next) {
    map = next;
    needs = new ChunkNeeds(next);
  }

  /** At least how many chunks were wanted at the last review and did not fit the limit. */
  int refused() {
    return refused;
  }

  boolean isKnown(Position at) {
    return layout.bare()
        || !layout.bounds().contains(at.x(), at.z())
        || held.at(at.x(), at.z()) != null;
  }

  /** Whether the ground at a point is known. If not it is sent for, so ask again next tick. */
  boolean demand(Position at) {
    if (isKnown(at)) {
      return true;
    }
    ChunkKey key = layout.chunkAt(at.x(), at.z());
    if (broken.contains(key)) {
      return true;
    }
    if (demanded.add(key) && !loading.contains(key)) {
      if (wantedAtTick.containsKey(key) || wantedAtTick.size() < map.limits().maxActive()) {
        wantedAtTick.putIfAbsent(key, reviewAtTick - REVIEW_TICKS);
        toLoad.addFirst(key);
      } else {
        reviewAtTick = 0;
      }
    }
    return false;
  }

  /** Takes the end of a load; the chunk is null if it could not be made. */
  void arrive(ChunkKey key, @Nullable Chunk chunk) {
    loading.remove(key);
    if (!wantedAtTick.containsKey(key)) {
      return;
    }
    if (chunk == null) {
      broken.add(key);
    } else {
      loaded.add(key);
      held.put(chunk.withObjects(objects.near(key)));
    }
  }

  /** Takes note that a chunk's objects have changed. */
  void refresh(ChunkKey key) {
    Chunk chunk = layout.bare() ? Chunk.level(layout, key) : held.get(key);
    if (layout.bare() && objects.near(key).isEmpty()) {
      held.remove(key);
    } else if (chunk != null) {
      held.put(chunk.withObjects(objects.near(key)));
    }
  }

  /**
   * Fetches the ground of all who are moving in one tight loop, where the waits for memory overlap.
   */
  void prefetch(long now, @Nullable Actor[] actors) {
    if (layout.bare()) {
      return;
    }
    for (Actor actor : actors) {
      if (actor != null && now - actor.changedAtTick() < REVIEW_TICKS) {
        fetched += held.prefetch(actor.body().x(), actor.body().z());
      }
    }
  }

  void advance(long now, @Nullable Actor[] actors, List<Output> outputs) {
    if (!layout.bare() && now >= reviewAtTick) {
      reviewAtTick = now + REVIEW_TICKS;
      review(now, needs.of(actors, demanded));
      demanded.clear();
    }
    while (!toLoad.isEmpty() && loading.size() < MOST_LOADING) {
      ChunkKey key = toLoad.removeFirst();
      if (held.get(key) == null && !broken.contains(key) && loading.add(key)) {
        outputs.add(new Output.LoadChunk(key));
      }
    }
  }

  private void review(long now, List<ChunkKey> wanted) {
    int most = map.limits().maxActive();
    refused = Math.max(0, wanted.size() - most);
    toLoad.clear();
    for (ChunkKey key : wanted.subList(0, wanted.size() - refused)) {
      wantedAtTick.remove(key);
      wantedAtTick.put(key, now);
      if (held.get(key) == null) {
        toLoad.addLast(key);
      }
    }
    for (var oldest = wantedAtTick.entrySet().iterator(); oldest.hasNext(); ) {
      Map.Entry<ChunkKey, Long> entry = oldest.next();
      if (wantedAtTick.size() <= most && now - entry.getValue() < LINGER_TICKS) {
        break;
      }
      held.remove(entry.getKey());
      loaded.remove(entry.getKey());
      broken.remove(entry.getKey());
      oldest.remove();
    }
  }
}
