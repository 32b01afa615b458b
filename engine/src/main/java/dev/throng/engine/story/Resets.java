package dev.throng.engine.story;

import dev.throng.engine.Stage;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.rules.Interactable;
import dev.throng.engine.schema.Units;
import dev.throng.engine.variables.Variables;
import dev.throng.protocol.terrain.MapObject;
import java.time.Duration;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Shuts doors and fills nodes again. It goes by how objects stand and not by who opened them, so it
 * also serves those that a trigger, a script or an earlier run of the zone left open.
 */
final class Resets {
  /** A shorter wait just starts again after a restart, which saves a write for each door. */
  private static final Duration STORED_FROM = Duration.ofMinutes(1);

  private record Due(long tick, String object) implements Comparable<Due> {
    private static final Comparator<Due> ORDER =
        Comparator.comparingLong(Due::tick).thenComparing(Due::object);

    @Override
    public int compareTo(Due other) {
      return ORDER.compare(this, other);
    }
  }

  private final transient Stage stage;
  private final transient Variables variables;
  private final NavigableSet<Due> waiting = new TreeSet<>();
  private final SortedMap<String, Due> byObject = new TreeMap<>();

  /** Whether every object has been looked at under the present rules. */
  private boolean surveyed;

  Resets(Stage stage, Variables variables) {
    this.stage = stage;
    this.variables = variables;
  }

  void reloaded() {
    surveyed = false;
  }

  void advance() {
    if (!surveyed) {
      surveyed = true;
      stage.objects().forEach(object -> review(object.name()));
    }
    while (!waiting.isEmpty() && waiting.first().tick() <= stage.now()) {
      String name = waiting.first().object();
      stage.edit(new ObjectEdit.SetOpen(name, false));
      cancel(name);
    }
  }

  /** Starts or ends an object's wait, as its state demands. No wait outlasts its kind's reset. */
  void review(String name) {
    Duration reset = resetOf(stage.object(name));
    if (reset == null) {
      cancel(name);
      return;
    }
    long nowMs = stage.wallMs();
    long fullMs = nowMs + reset.toMillis();
    long atMs = Math.clamp(variables.resetAtMs(name).orElse(fullMs), nowMs, fullMs);
    var due = new Due(stage.now() + Units.ticks(Duration.ofMillis(atMs - nowMs)), name);
    Due earlier = byObject.get(name);
    if (earlier == null || due.tick() < earlier.tick()) {
      unschedule(name);
      byObject.put(name, due);
      waiting.add(due);
    }
    if (reset.compareTo(STORED_FROM) >= 0) {
      variables.noteReset(name, atMs);
    }
  }

  /** Null unless the object is waiting to reset. A chest resets for each character instead. */
  private @Nullable Duration resetOf(@Nullable MapObject object) {
    Interactable kind =
        object == null || !object.open() ? null : stage.rules().interactables().get(object.kind());
    return kind == null || kind.type() == Interactable.Type.CHEST ? null : kind.reset();
  }

  private void cancel(String name) {
    unschedule(name);
    variables.forgetReset(name);
  }

  private void unschedule(String name) {
    Due due = byObject.remove(name);
    if (due != null) {
      waiting.remove(due);
    }
  }
}
