package dev.throng.server.social.finder;

import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.party.Outings;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.store.social.party.Ticket;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Sends the members of a new party into their instance. A ticket is kept until its holder is there,
 * so whichever node has a member next takes up a journey that a failover or a move cut short.
 */
final class Usher {
  /** For one who is not free to go, as in a fight. */
  private static final int RETRY_MS = 1_000;

  /** For one whose journey came to nothing, since the player is told of each that does. */
  private static final int RETRY_JOURNEY_MS = 10_000;

  private static final class Call {
    final Ticket ticket;
    long dueAtMs = Long.MIN_VALUE;
    boolean mayExplain = true;

    Call(Ticket ticket) {
      this.ticket = ticket;
    }
  }

  private final Society society;
  private final Consumer<Guest> onArrival;
  private final Map<Guest, Call> calls = new LinkedHashMap<>();

  Usher(Society society, Consumer<Guest> onArrival) {
    this.society = society;
    this.onArrival = onArrival;
  }

  /** Takes in the ticket that a guest has now, if any. */
  void note(Guest guest, @Nullable Ticket ticket) {
    Call call = calls.get(guest);
    if (ticket == null || ticket.stage() != Ticket.Stage.CALLED) {
      calls.remove(guest);
    } else if (call == null || !call.ticket.place().equals(ticket.place())) {
      calls.put(guest, new Call(ticket));
    }
  }

  void tick() {
    calls.forEach(this::send);
  }

  /** It waits until the guest's world knows of the party, or the instance would be another. */
  private void send(Guest guest, Call call) {
    if (call.ticket.place().match() != guest.standing.party
        || society.nowMs() < call.dueAtMs
        || guest.berth.isMoving()) {
      return;
    }
    call.dueAtMs = Long.MAX_VALUE;
    var _ =
        guest
            .berth
            .consult(new Outings.Embark(call.ticket.activity()))
            .whenComplete((ruling, _) -> heed(guest, call, ruling));
  }

  private void heed(Guest guest, Call call, @Nullable Ruling ruling) {
    call.dueAtMs = society.nowMs() + RETRY_MS;
    if (ruling instanceof Ruling.Done) {
      call.dueAtMs = society.nowMs() + RETRY_JOURNEY_MS;
      call.mayExplain = false;
    } else if (ruling instanceof Ruling.Refused(Verdict verdict, String why)) {
      if (verdict == Verdict.ALREADY) {
        onArrival.accept(guest);
      } else if (call.mayExplain && !guest.hasLeft()) {
        call.mayExplain = false;
        society.notify(guest, "Your party is setting out, but you cannot yet. " + why);
      }
    }
  }
}
