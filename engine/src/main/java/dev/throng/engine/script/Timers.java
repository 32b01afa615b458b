package dev.throng.engine.script;

import dev.throng.api.ScriptException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The named timers of the zone and of entities. An owner is a serial, or {@link #ZONE}. */
final class Timers {
  static final long ZONE = 0;

  private static final int MOST_OF_ZONE = 256;
  private static final int MOST_OF_ENTITY = 32;

  /** Those of one tick run out in the order in which they were started. */
  record Timer(long dueTick, long number, long owner, String name) implements Comparable<Timer> {
    private static final Comparator<Timer> ORDER =
        Comparator.comparingLong(Timer::dueTick).thenComparingLong(Timer::number);

    @Override
    public int compareTo(Timer other) {
      return ORDER.compare(this, other);
    }
  }

  private final NavigableSet<Timer> waiting = new TreeSet<>();
  private final SortedMap<Long, SortedMap<String, Timer>> byOwner = new TreeMap<>();
  private long started;

  /** Has a call start one when it returns, if there will be room. */
  void start(Call call, long owner, String name, long dueTick) {
    Set<String> names = call.timersOf(owner, this);
    int most = owner == ZONE ? MOST_OF_ZONE : MOST_OF_ENTITY;
    if (names.size() >= most && !names.contains(name)) {
      throw new ScriptException(
          (owner == ZONE ? "the zone" : "an entity") + " may have at most " + most + " timers");
    }
    call.later(() -> add(new Timer(dueTick, ++started, owner, name)));
    names.add(name);
  }

  void cancel(Call call, long owner, String name) {
    call.later(() -> remove(owner, name));
    call.timersOf(owner, this).remove(name);
  }

  /** Takes out the first that has run out, if any has. */
  @Nullable Timer takeDue(long now) {
    if (waiting.isEmpty() || waiting.first().dueTick() > now) {
      return null;
    }
    Timer due = waiting.first();
    remove(due.owner(), due.name());
    return due;
  }

  void forget(long owner) {
    Map<String, Timer> owned = byOwner.remove(owner);
    if (owned != null) {
      owned.values().forEach(waiting::remove);
    }
  }

  @Nullable Map<String, Timer> of(long owner) {
    return byOwner.get(owner);
  }

  /** A copy, in no order. */
  Set<String> namesOf(long owner) {
    Map<String, Timer> owned = byOwner.get(owner);
    return owned == null ? new HashSet<>() : new HashSet<>(owned.keySet());
  }

  int count() {
    return waiting.size();
  }

  private void add(Timer timer) {
    remove(timer.owner(), timer.name());
    byOwner.computeIfAbsent(timer.owner(), _ -> new TreeMap<>()).put(timer.name(), timer);
    waiting.add(timer);
  }

  private void remove(long owner, String name) {
    Map<String, Timer> owned = byOwner.get(owner);
    if (owned != null && owned.containsKey(name)) {
      waiting.remove(owned.remove(name));
      if (owned.isEmpty()) {
        byOwner.remove(owner);
      }
    }
  }
}
