package dev.throng.engine.npc;

import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an NPC remembers from the start of a fight until it dies or gives up. */
final class Fight {
  /** An entry in the threat table. */
  static final class Foe {
    final long serial;
    double threat;

    /** Until then others come first, since there was no way to this one. */
    long shunnedUntilTick;

    Foe(long serial) {
      this.serial = serial;
    }
  }

  /** In the order in which they came. */
  final List<Foe> foes = new ArrayList<>(2);

  /** The players who have earned its reward, whether or not they are still foes. */
  final Set<Long> helpers = new LinkedHashSet<>();

  long target;
  long tauntedUntilTick;
  long lastContactTick;
  boolean hasCalledForHelp;
  boolean hasFled;

  /** Whether it has ever been able to strike. */
  boolean hasReached;

  /** Whether it last found no way to its target. */
  boolean thwarted;

  /** It grows while the NPC can get no nearer. */
  int frustration;

  /** Until then its cast is one that it may walk with. */
  long mobileUntilTick;

  /** Where its target was when it last moved. */
  @Nullable Position targetWasAt;

  /** The spot near its target that it is walking to, which others leave for it. */
  @Nullable Position place;

  /** Until then it stands back, as every place within reach is taken. */
  long queuedUntilTick;

  Fight(long now) {
    lastContactTick = now;
  }

  @Nullable Foe foe(long serial) {
    for (Foe foe : foes) {
      if (foe.serial == serial) {
        return foe;
      }
    }
    return null;
  }

  void turnOn(long serial) {
    if (target != serial) {
      target = serial;
      targetWasAt = null;
      place = null;
    }
  }

  /** Notes that it can strike, or has struck. */
  void reach(long now) {
    lastContactTick = now;
    hasReached = true;
    thwarted = false;
    frustration = 0;
  }
}
