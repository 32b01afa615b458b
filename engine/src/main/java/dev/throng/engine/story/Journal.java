package dev.throng.engine.story;

import dev.throng.engine.Stored;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Quest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What one character has done. It keeps what the present rules and map do not know. */
final class Journal {
  private static final int VERSION = 1;

  /** A stage, and how much of it is done. */
  record Standing(String stage, int count) {}

  /** How far a character has come in a quest. Lost goods may set it back without changing this. */
  static final class Progress {
    String stage = "";
    int count;

    /** The stages behind it, by which it finds its place if its own is taken out. */
    final List<String> done = new ArrayList<>();

    /** What its client has last been told; null if nothing. */
    @Nullable Standing shown;

    /** Its stage's place in a quest, or -1 if the quest no longer has it. */
    int indexIn(Quest quest) {
      for (int i = 0; i < quest.stages().size(); i++) {
        if (quest.stages().get(i).id().equals(stage)) {
          return i;
        }
      }
      return -1;
    }

    /** The place after the last stage that it has done, which may be the quest's end. */
    int resumeIn(Quest quest) {
      int index = quest.stages().size();
      while (index > 0 && !done.contains(quest.stages().get(index - 1).id())) {
        index--;
      }
      return index;
    }
  }

  final SortedMap<String, Progress> active = new TreeMap<>();
  final SortedMap<String, Long> completed = new TreeMap<>();

  /** When each chest was opened, by map and name. */
  final SortedMap<String, SortedMap<String, Long>> chestsAtMs = new TreeMap<>();

  /** Loot that has been drawn for it and did not fit, by table and goods. */
  final SortedMap<String, SortedMap<String, Long>> draws = new TreeMap<>();

  static Journal load(Stored saved) {
    var journal = new Journal();
    Stored active = saved.table("active");
    active.fields().keySet().forEach(id -> journal.active.put(id, progress(active.table(id))));
    journal.completed.putAll(numbers(saved.table("completed")));
    Stored chests = saved.table("chests");
    chests
        .fields()
        .keySet()
        .forEach(map -> journal.chestsAtMs.put(map, numbers(chests.table(map))));
    Stored draws = saved.table("draws");
    for (String table : draws.fields().keySet()) {
      SortedMap<String, Long> counts = numbers(draws.table(table));
      if (counts.values().stream().allMatch(count -> count >= 1 && count <= Goods.MOST)) {
        journal.draws.put(table, counts);
      }
    }
    return journal;
  }

  Map<String, ?> save() {
    if (active.isEmpty() && completed.isEmpty() && chestsAtMs.isEmpty() && draws.isEmpty()) {
      return Map.of();
    }
    var quests = new TreeMap<String, Map<String, ?>>();
    active.forEach(
        (id, at) -> quests.put(id, Map.of("stage", at.stage, "count", at.count, "done", at.done)));
    return Map.of(
        "version",
        VERSION,
        "active",
        quests,
        "completed",
        completed,
        "chests",
        chestsAtMs,
        "draws",
        draws);
  }

  /** Whether it has anything under a quest's id. */
  boolean knows(String quest) {
    return active.containsKey(quest) || completed.containsKey(quest);
  }

  /**
   * Moves what it has under an old id. Progress that would let a quest be done twice is dropped.
   */
  void rename(String old, Quest quest) {
    Progress progress = active.remove(old);
    if (progress != null && (quest.repeatable() || !completed.containsKey(quest.id()))) {
      active.putIfAbsent(quest.id(), progress);
    }
    Long times = completed.remove(old);
    if (times != null) {
      completed.merge(quest.id(), times, Long::sum);
    }
  }

  private static Progress progress(Stored saved) {
    var progress = new Progress();
    progress.stage = saved.text("stage", "");
    progress.count = Math.clamp(saved.integer("count", 0), 0, Integer.MAX_VALUE - 1);
    if (saved.fields().get("done") instanceof List<?> stages) {
      stages.forEach(stage -> progress.done.add(stage.toString()));
    }
    return progress;
  }

  private static SortedMap<String, Long> numbers(Stored saved) {
    var numbers = new TreeMap<String, Long>();
    saved.fields().keySet().forEach(key -> numbers.put(key, Math.max(0, saved.integer(key, 0))));
    return numbers;
  }
}
