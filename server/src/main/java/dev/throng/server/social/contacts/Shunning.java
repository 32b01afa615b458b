package dev.throng.server.social.contacts;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Berth;
import dev.throng.server.social.Checked;
import dev.throng.server.social.Guest;
import dev.throng.server.zone.ZoneId;
import java.util.HashMap;
import java.util.Map;

/** Stops invitations to trade across a block, of which a zone knows nothing. */
final class Shunning {
  private record Body(ZoneId zone, int entityId) {
    static Body of(Guest guest) {
      return new Body(guest.zone, guest.entityId);
    }
  }

  private final Map<Body, Guest> guests = new HashMap<>();

  void add(Guest guest) {
    guests.put(Body.of(guest), guest);
  }

  void remove(Guest guest) {
    guests.remove(Body.of(guest), guest);
  }

  Checked<Action> screen(Guest asker, Action action) {
    Guest other =
        action.hasTradeRequest()
            ? guests.get(new Body(asker.zone, action.getTradeRequest().getPlayer()))
            : null;
    // Of one who is hidden the zone says that nobody is there, and this must not give it away.
    if (other != null && !other.berth.figure().map(Berth.Figure::hidden).orElse(false)) {
      if (asker.standing.blocked.contains(other.characterId)) {
        return Checked.failed(Verdict.BLOCKED, "You have blocked " + other.name + ".");
      } else if (other.standing.blocked.contains(asker.characterId)) {
        return Checked.failed(Verdict.BLOCKED, other.name + " will not trade with you.");
      }
    }
    return new Checked.Passed<>(action);
  }
}
