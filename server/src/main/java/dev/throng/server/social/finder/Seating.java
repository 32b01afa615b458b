package dev.throng.server.social.finder;

import dev.throng.engine.rules.Activity;
import dev.throng.server.store.social.party.Ticket;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An activity's seats, and who has each. A newcomer may move others to their other roles. */
final class Seating {
  private final String[] roles;
  private final @Nullable Ticket[] sitters;
  private int taken;

  Seating(Activity activity) {
    roles =
        activity.roles().values().stream()
            .flatMap(role -> Collections.nCopies(role.count(), role.id()).stream())
            .toArray(String[]::new);
    sitters = new Ticket[roles.length];
  }

  Seating(Seating other) {
    roles = other.roles;
    sitters = other.sitters.clone();
    taken = other.taken;
  }

  boolean isFull() {
    return taken == roles.length;
  }

  /** Nothing changes unless there is a way to seat it. */
  boolean seat(Ticket ticket) {
    boolean seated = !isFull() && findSeat(ticket, new boolean[roles.length]);
    taken += seated ? 1 : 0;
    return seated;
  }

  /** Each with its role. */
  Map<Ticket, String> cast() {
    var cast = new LinkedHashMap<Ticket, String>();
    for (int seat = 0; seat < roles.length; seat++) {
      cast.put(Objects.requireNonNull(sitters[seat]), roles[seat]);
    }
    return cast;
  }

  /** Looks for an augmenting path, and takes a free seat sooner than move anyone. */
  private boolean findSeat(Ticket ticket, boolean[] tried) {
    for (int seat = 0; seat < roles.length; seat++) {
      if (sitters[seat] == null && ticket.roles().contains(roles[seat])) {
        sitters[seat] = ticket;
        return true;
      }
    }
    for (int seat = 0; seat < roles.length; seat++) {
      if (!tried[seat] && ticket.roles().contains(roles[seat])) {
        tried[seat] = true;
        if (findSeat(Objects.requireNonNull(sitters[seat]), tried)) {
          sitters[seat] = ticket;
          return true;
        }
      }
    }
    return false;
  }
}
