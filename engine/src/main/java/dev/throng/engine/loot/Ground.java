package dev.throng.engine.loot;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedCollection;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/** A zone's drops by id, by owner and by place, each oldest first. */
final class Ground {
  private final SequencedMap<Integer, Drop> byId = new LinkedHashMap<>();
  private final Map<Long, SequencedMap<Integer, Drop>> byOwner = new LinkedHashMap<>();

  /** Only those that are not personal. */
  private final Map<Cell, SequencedMap<Integer, Drop>> byCell = new LinkedHashMap<>();

  private int latestId;
  private long publicChanges;

  /** Ids wrap, in days of the busiest play. */
  int nextId() {
    do {
      latestId++;
    } while (latestId == 0 || byId.containsKey(latestId));
    return latestId;
  }

  /** One with an id that is here already takes that one's place in every order. */
  void put(Drop drop) {
    byId.put(drop.id(), drop);
    if (drop.owner() != Drop.NOBODY) {
      file(byOwner, drop.owner(), drop);
    }
    if (!drop.personal()) {
      file(byCell, Cell.of(drop.at()), drop);
      publicChanges++;
    }
  }

  void remove(Drop drop) {
    byId.remove(drop.id());
    unfile(byOwner, drop.owner(), drop);
    if (!drop.personal()) {
      unfile(byCell, Cell.of(drop.at()), drop);
      publicChanges++;
    }
  }

  @Nullable Drop get(int id) {
    return byId.get(id);
  }

  SequencedCollection<Drop> all() {
    return byId.sequencedValues();
  }

  SequencedCollection<Drop> ownedBy(long characterId) {
    return valuesOf(byOwner.get(characterId));
  }

  Collection<Drop> publicIn(Cell cell) {
    return valuesOf(byCell.get(cell));
  }

  /** It rises whenever a drop that anyone may see comes or goes. */
  long publicChanges() {
    return publicChanges;
  }

  private static SequencedCollection<Drop> valuesOf(@Nullable SequencedMap<Integer, Drop> drops) {
    return drops == null ? List.of() : drops.sequencedValues();
  }

  private static <K> void file(Map<K, SequencedMap<Integer, Drop>> index, K key, Drop drop) {
    index.computeIfAbsent(key, _ -> new LinkedHashMap<>()).put(drop.id(), drop);
  }

  private static <K> void unfile(Map<K, SequencedMap<Integer, Drop>> index, K key, Drop drop) {
    SequencedMap<Integer, Drop> drops = index.get(key);
    if (drops != null && drops.remove(drop.id()) != null && drops.isEmpty()) {
      index.remove(key);
    }
  }
}
