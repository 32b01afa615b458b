package dev.throng.engine.map;

import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.MapObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A zone's objects as they stand, and how they differ from its map's. */
public final class MapObjects {
  /** A viewer that has missed more changes than this is told of every chunk again. */
  private static final int CHANGES_KEPT = 256;

  /** What had a name, and what has it now. */
  public record Swap(String name, @Nullable MapObject before, @Nullable MapObject after) {
    public boolean changes() {
      return !Objects.equals(before, after);
    }
  }

  private final Map<String, MapObject> byName = new TreeMap<>();
  private final transient MapLayout layout;
  private final transient Map<String, MapObject> declared = new TreeMap<>();
  private final transient Map<ChunkKey, List<MapObject>> byChunk = new HashMap<>();
  private final transient ArrayDeque<ChunkKey> latestChanges = new ArrayDeque<>();
  private transient long changeCount;
  private transient @Nullable ObjectIndex index;

  public MapObjects(GameMap map) {
    layout = map.layout();
    for (MapObject object : map.objects()) {
      declared.put(object.name(), object);
      if (apply(new ObjectEdit.Place(object)) != Outcome.DONE) {
        throw new IllegalArgumentException("the map has no room for the object " + object.name());
      }
    }
  }

  public void rewire() {
    byChunk.clear();
    index = null;
    all().forEach(object -> replace(null, object));
  }

  /** Makes stored changes to objects that are as their map says. Gives those that do not fit. */
  public SortedMap<String, Outcome> restore(Collection<ObjectChange> changes) {
    // All that has been moved or removed goes first, since what was placed later may need its room.
    for (ObjectChange change : changes) {
      if (change instanceof ObjectChange.Placed || change instanceof ObjectChange.Removed) {
        apply(new ObjectEdit.Remove(change.name()));
      }
    }
    var misfits = new TreeMap<String, Outcome>();
    for (ObjectChange change : changes) {
      Outcome outcome =
          switch (change) {
            case ObjectChange.Placed(MapObject object) -> apply(new ObjectEdit.Place(object));
            case ObjectChange.Toggled(String name, boolean open) ->
                apply(new ObjectEdit.SetOpen(name, open));
            case ObjectChange.Removed _, ObjectChange.Reverted _ -> Outcome.DONE;
          };
      if (outcome != Outcome.DONE) {
        misfits.put(change.name(), outcome);
      }
    }
    for (String name : misfits.keySet()) {
      Optional.ofNullable(declared.get(name)).map(ObjectEdit.Place::new).ifPresent(this::apply);
    }
    return misfits;
  }

  /** Takes the objects and the map of others on the same ground, and gives what has changed. */
  public List<Swap> become(MapObjects others) {
    declared.clear();
    declared.putAll(others.declared);
    var names = new TreeSet<>(byName.keySet());
    names.addAll(others.byName.keySet());
    List<Swap> swaps =
        names.stream()
            .map(name -> new Swap(name, get(name), others.get(name)))
            .filter(Swap::changes)
            .toList();
    swaps.forEach(swap -> replace(swap.before(), swap.after()));
    return swaps;
  }

  public List<MapObject> all() {
    return List.copyOf(byName.values());
  }

  public @Nullable MapObject get(String name) {
    return byName.get(name);
  }

  public List<MapObject> near(ChunkKey key) {
    return byChunk.getOrDefault(key, List.of());
  }

  /** The chunks that hold an object; none for null. */
  public List<ChunkKey> chunksOf(@Nullable MapObject object) {
    return object == null
        ? List.of()
        : layout.chunksIn(object.box().bounds().grownBy(Chunk.MARGIN_MM));
  }

  public ObjectIndex index() {
    if (index == null) {
      index = new ObjectIndex(byChunk, List.copyOf(latestChanges), changeCount);
    }
    return index;
  }

  public Outcome apply(ObjectEdit edit) {
    MapObject old = byName.get(edit.name());
    return switch (edit) {
      case ObjectEdit.Place(MapObject object) -> place(old, object);
      case ObjectEdit.SetOpen set ->
          old == null ? Outcome.NOT_FOUND : replace(old, old.withOpen(set.open()));
      case ObjectEdit.Remove _ -> old == null ? Outcome.NOT_FOUND : replace(old, null);
    };
  }

  /** What to store so that the object of this name is as it stands after a restart. */
  public ObjectChange changeOf(String name) {
    MapObject original = declared.get(name);
    MapObject now = byName.get(name);
    if (now == null) {
      return original == null ? new ObjectChange.Reverted(name) : new ObjectChange.Removed(name);
    } else if (now.equals(original)) {
      return new ObjectChange.Reverted(name);
    }
    return now.withOpen(!now.open()).equals(original)
        ? new ObjectChange.Toggled(name, now.open())
        : new ObjectChange.Placed(now);
  }

  private Outcome place(@Nullable MapObject old, MapObject object) {
    if (!layout.bounds().contains(object.box().x(), object.box().z())) {
      return Outcome.OUTSIDE_MAP;
    } else if (old == null && byName.size() >= GameMap.MAX_OBJECTS) {
      return Outcome.MAP_FULL;
    }
    for (ChunkKey key : chunksOf(object)) {
      if (near(key).size() >= MapObject.MAX_IN_CHUNK && (old == null || !near(key).contains(old))) {
        return Outcome.CHUNK_FULL;
      }
    }
    return replace(old, object);
  }

  private Outcome replace(@Nullable MapObject old, @Nullable MapObject now) {
    if (old != null && old.equals(now)) {
      return Outcome.DONE;
    }
    if (old != null) {
      byName.remove(old.name());
      for (ChunkKey key : chunksOf(old)) {
        set(key, near(key).stream().filter(other -> !other.equals(old)).toList());
      }
    }
    if (now != null) {
      byName.put(now.name(), now);
      for (ChunkKey key : chunksOf(now)) {
        var objects = new ArrayList<>(near(key));
        objects.add(now);
        objects.sort(Comparator.comparing(MapObject::name));
        set(key, List.copyOf(objects));
      }
    }
    return Outcome.DONE;
  }

  private void set(ChunkKey key, List<MapObject> objects) {
    byChunk.compute(key, (_, _) -> objects.isEmpty() ? null : objects);
    if (latestChanges.size() == CHANGES_KEPT) {
      latestChanges.removeFirst();
    }
    latestChanges.addLast(key);
    changeCount++;
    index = null;
  }
}
