package dev.throng.engine.combat;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * When each fighter next needs attention, so that a tick visits no others. It has one entry at most
 * for each. Whatever has a deadline asks again each time that its fighter is woken.
 */
final class Agenda {
  static final long NEVER = Long.MAX_VALUE;

  private record Wake(long tick, int entityId) implements Comparable<Wake> {
    @Override
    public int compareTo(Wake other) {
      return tick != other.tick
          ? Long.compare(tick, other.tick)
          : Integer.compare(entityId, other.entityId);
    }
  }

  private final transient Stage stage;
  private final NavigableSet<Wake> wakes = new TreeSet<>();

  Agenda(Stage stage) {
    this.stage = stage;
  }

  /** Has someone woken at a tick, or earlier; but not before the next. */
  void wakeBy(Fighter fighter, long tick) {
    long due = Math.max(tick, stage.now() + 1);
    if (due < fighter.wakeTick) {
      forget(fighter);
      fighter.wakeTick = due;
      wakes.add(new Wake(due, fighter.actor.id()));
    }
  }

  void forget(Fighter fighter) {
    if (fighter.wakeTick != NEVER) {
      wakes.remove(new Wake(fighter.wakeTick, fighter.actor.id()));
      fighter.wakeTick = NEVER;
    }
  }

  /** The one who has waited longest, if anyone is due. */
  @Nullable Actor firstDue() {
    return wakes.isEmpty() || wakes.first().tick() > stage.now()
        ? null
        : stage.actor(wakes.first().entityId());
  }

  int size() {
    return wakes.size();
  }
}
