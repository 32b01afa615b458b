package dev.throng.engine.loot;

import dev.throng.engine.Actor;
import dev.throng.engine.Slots;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pickups that have been staged and have not settled. Nobody else can take those drops. */
final class Claims {
  private final Set<Integer> drops = new LinkedHashSet<>();

  /** Each player's drops, by operation. */
  private final Slots<Map<Long, Integer>> byPlayer = new Slots<>();

  boolean has(Drop drop) {
    return drops.contains(drop.id());
  }

  void add(Actor player, long operation, Drop drop) {
    if (byPlayer.get(player.id()) == null) {
      byPlayer.put(player, new LinkedHashMap<>());
    }
    byPlayer.of(player).put(operation, drop.id());
    drops.add(drop.id());
  }

  /** Gives the drop's id, or null if the operation was no pickup. */
  @Nullable Integer release(Actor player, long operation) {
    Map<Long, Integer> theirs = byPlayer.get(player.id());
    Integer id = theirs == null ? null : theirs.remove(operation);
    if (id != null) {
      drops.remove(id);
    }
    return id;
  }

  Collection<Integer> releaseAll(Actor player) {
    Map<Long, Integer> theirs = byPlayer.get(player.id());
    if (theirs == null) {
      return List.of();
    }
    byPlayer.remove(player);
    theirs.values().forEach(drops::remove);
    return theirs.values();
  }
}
