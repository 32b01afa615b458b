package dev.throng.engine.story;

import dev.throng.engine.Actor;
import dev.throng.engine.Slots;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The players' journals. One who has done nothing has none, and so costs nothing. */
final class Journals {
  private final Slots<Journal> byPlayer = new Slots<>();

  @Nullable Journal find(Actor player) {
    return byPlayer.get(player.id());
  }

  /** A player's journal, which is then due to be stored. */
  Journal toWrite(Actor player) {
    if (find(player) == null) {
      put(player, new Journal());
    }
    player.touch();
    return byPlayer.of(player);
  }

  Journal.@Nullable Progress progress(Actor player, String quest) {
    Journal journal = find(player);
    return journal == null ? null : journal.active.get(quest);
  }

  boolean hasCompleted(Actor player, String quest) {
    Journal journal = find(player);
    return journal != null && journal.completed.containsKey(quest);
  }

  @Nullable Map<String, Long> draw(Actor player, String table) {
    Journal journal = find(player);
    return journal == null ? null : journal.draws.get(table);
  }

  void put(Actor player, Journal journal) {
    byPlayer.put(player, journal);
  }

  void remove(Actor player) {
    byPlayer.remove(player);
  }
}
