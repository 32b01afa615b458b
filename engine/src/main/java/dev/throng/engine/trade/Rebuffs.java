package dev.throng.engine.trade;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Invitations that came to nothing lately. They go by character, so a relog clears none. */
final class Rebuffs {
  private static final int REMEMBERED_TICKS = 30 * TICKS_PER_SECOND;
  private static final int MOST = 5;

  private record Rebuff(long inviter, long untilTick) {}

  private final ArrayDeque<Rebuff> oldestFirst = new ArrayDeque<>();
  private final Map<Long, ArrayDeque<Long>> inviteesByInviter = new LinkedHashMap<>();

  void add(Actor inviter, Actor invitee, long now) {
    oldestFirst.addLast(new Rebuff(inviter.characterId(), now + REMEMBERED_TICKS));
    inviteesByInviter
        .computeIfAbsent(inviter.characterId(), _ -> new ArrayDeque<>(MOST))
        .addLast(invitee.characterId());
  }

  /** Whether one has lately asked the other in vain, or has asked too many. */
  boolean bar(Actor inviter, Actor invitee, int coming) {
    ArrayDeque<Long> invitees = inviteesByInviter.get(inviter.characterId());
    return invitees != null
        && (invitees.size() + coming >= MOST || invitees.contains(invitee.characterId()));
  }

  void forgetOld(long now) {
    while (!oldestFirst.isEmpty() && now >= oldestFirst.getFirst().untilTick()) {
      long inviter = oldestFirst.removeFirst().inviter();
      ArrayDeque<Long> invitees = Objects.requireNonNull(inviteesByInviter.get(inviter));
      invitees.removeFirst();
      if (invitees.isEmpty()) {
        inviteesByInviter.remove(inviter);
      }
    }
  }
}
