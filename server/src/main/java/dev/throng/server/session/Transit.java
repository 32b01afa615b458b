package dev.throng.server.session;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.map.Destination;
import dev.throng.engine.state.StateReader;
import dev.throng.engine.state.StateWriter;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.protocol.message.TravelRefused.Reason;
import dev.throng.protocol.movement.Position;
import dev.throng.server.link.Farewells;
import dev.throng.server.move.Handover;
import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Viewer;
import dev.throng.server.social.Sighting;
import dev.throng.server.zone.Routing;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.Ticket;
import dev.throng.server.zone.Whereabouts;
import dev.throng.server.zone.Whereabouts.Spot;
import dev.throng.server.zone.ZoneId;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sees players off to other zones.
 *
 * <pre>
 * have the far zone made ready -> issue a ticket -> let the client read its news -> end the session
 * </pre>
 *
 * <p>Until the last step the player can stay. After it the store has the one truth: the far node's
 * claim waits for the last save and the new whereabouts, whether or not the client uses the ticket.
 */
final class Transit {
  private static final Logger LOG = LoggerFactory.getLogger(Transit.class);

  /** How long a client has to acknowledge what it was told before it set out. */
  private static final int READING_TICKS = TICKS_PER_SECOND;

  /** The world lets go of the player a little later, and must not do so first. */
  private static final int PATIENCE_TICKS = Output.Travel.WAIT_TICKS - 2 * TICKS_PER_SECOND;

  private record Passage(Routing.To to, String enterToken) {}

  private static final class Journey {
    final Session session;
    final Output.Travel travel;
    final long beganAtTick;
    @Nullable Passage passage;
    int pageAfterNews = -1;

    Journey(Session session, Output.Travel travel, long beganAtTick) {
      this.session = session;
      this.travel = travel;
      this.beganAtTick = beganAtTick;
    }

    Ticket ticketTo(ZoneId zone) {
      return travel.to() instanceof Destination.ToSpot
          ? session.ticket.squeezingInto(zone)
          : session.ticket.onwardTo(zone);
    }
  }

  private final Wiring wiring;
  private final Roster roster;
  private final Set<Journey> journeys = new LinkedHashSet<>();

  Transit(Wiring wiring, Roster roster) {
    this.wiring = wiring;
    this.roster = roster;
  }

  int size() {
    return journeys.size();
  }

  void begin(Session session, Output.Travel travel) {
    // A script can send a player on in the tick in which it joins.
    var _ =
        session.loaded.thenRun(() -> setOut(new Journey(session, travel, session.home().tick())));
  }

  /** The journeys under way, for another node to {@link #resume}. */
  Map<Session, Handover.Journey> images() {
    var images = new HashMap<Session, Handover.Journey>();
    journeys.forEach(
        it ->
            images.put(
                it.session, new Handover.Journey(StateWriter.write(it.travel), it.beganAtTick)));
    return images;
  }

  void resume(Session session, Handover.Journey image) {
    if (StateReader.read(image.travel()) instanceof Output.Travel travel) {
      setOut(new Journey(session, travel, image.beganAtTick()));
    }
  }

  /** Sends off those who are ready. Call it about once a tick. */
  void advance() {
    if (!journeys.isEmpty()) {
      List.copyOf(journeys).forEach(this::advance);
    }
  }

  private void setOut(Journey journey) {
    Session session = journey.session;
    if (session.ended) {
      return;
    }
    journeys.add(journey);
    Whereabouts from = towardParty(session, journey.travel.to());
    var _ =
        wiring
            .cluster()
            .prepare(session.ticket.realm(), session.ticket.accountId(), from, journey.travel.to())
            .thenComposeAsync(routing -> book(journey, routing), wiring.thread())
            .whenCompleteAsync(
                (_, failure) -> {
                  if (failure != null) {
                    LOG.debug("A journey could not be arranged", failure);
                    refuse(journey, Reason.UNAVAILABLE);
                  }
                },
                wiring.thread());
  }

  /** Where a traveller is, preferring the layer of its destination on which its party is. */
  private Whereabouts towardParty(Session session, Destination to) {
    Whereabouts from = session.arrival().landing().whereabouts();
    String map =
        switch (to) {
          case Destination.ToMap onward -> onward.map();
          case Destination.Back _ -> from.refuge().map();
          case Destination.ToLayer _, Destination.ToInstance _, Destination.ToSpot _ -> "";
        };
    List<Long> fellows = session.guest == null ? List.of() : session.guest.standing.fellows;
    return fellows.stream()
        .flatMap(fellow -> wiring.society().census().find(fellow).stream())
        .filter(seen -> seen.state() == Sighting.State.PRESENT && seen.zone().map().equals(map))
        .findFirst()
        .map(seen -> from.preferring(seen.zone().layer()))
        .orElse(from);
  }

  private CompletableFuture<Void> book(Journey journey, Routing routing) {
    return switch (routing) {
      case Routing.Refused(Reason why) -> {
        refuse(journey, why);
        yield completedFuture(null);
      }
      case Routing.To to ->
          wiring
              .tickets()
              .issue(journey.ticketTo(to.zone()))
              .thenAcceptAsync(token -> journey.passage = new Passage(to, token), wiring.thread());
    };
  }

  private void advance(Journey journey) {
    long ticks = journey.session.home().tick() - journey.beganAtTick;
    if (journey.session.ended) {
      journeys.remove(journey);
    } else if (journey.session.home().isSealed()) {
      return; // It goes on once it is known on which node.
    } else if (ticks >= PATIENCE_TICKS) {
      refuse(journey, Reason.UNAVAILABLE);
    } else if ((hasReadNews(journey) || ticks >= READING_TICKS) && journey.passage != null) {
      depart(journey, journey.passage);
    }
  }

  private static boolean hasReadNews(Journey journey) {
    Frame frame = journey.session.home().round.frame();
    Viewer viewer = journey.session.arrival().viewer();
    if (journey.pageAfterNews < 0 && frame.tick() >= journey.beganAtTick) {
      journey.pageAfterNews = viewer.pageAfterMail(frame);
    }
    return journey.pageAfterNews >= 0 && viewer.hasReached(journey.pageAfterNews);
  }

  private void depart(Journey journey, Passage passage) {
    journeys.remove(journey);
    count("departed");
    journey.session.onward = onward(journey.session, journey.travel, passage.to().zone());
    roster.end(journey.session, Farewells.travelling(passage.to().address(), passage.enterToken()));
  }

  private void refuse(Journey journey, Reason why) {
    if (journeys.remove(journey) && !journey.session.ended) {
      count(why.name().toLowerCase(Locale.ROOT));
      var refusal = TravelRefused.newBuilder().setReason(why).setMessage(explain(why)).build();
      journey.session.home().zone.submit(new Input.Stay(journey.session.entityId(), refusal));
    }
  }

  private void count(String result) {
    wiring.meters().counter("throng.journeys", "result", result).increment();
  }

  private static Seats.Onward onward(Session session, Output.Travel travel, ZoneId zone) {
    Whereabouts from = session.arrival().landing().whereabouts();
    var here = new Spot(from.map(), from.layer(), travel.from(), travel.facing());
    // One instance may lead to another, and the way back from either is out of both.
    Spot back = from.instance() == 0 ? here : from.back();
    boolean returning = travel.to() instanceof Destination.Back;
    Spot spot = returning && back != null && back.map().equals(zone.map()) ? back : null;
    Whereabouts next =
        switch (travel.to()) {
          case Destination.ToMap to -> Whereabouts.in(zone, to.spawn(), null);
          case Destination.ToInstance to -> Whereabouts.in(zone, to.spawn(), back);
          case Destination.ToSpot to ->
              Whereabouts.in(zone, null, to.instance() == 0 ? null : back);
          case Destination.ToLayer _ -> Whereabouts.in(zone, null, null);
          case Destination.Back _ -> Whereabouts.in(zone, spot == null ? "" : null, null);
        };
    Spot at = spot == null ? here : spot;
    Position position =
        travel.to() instanceof Destination.ToSpot to ? to.position() : at.position();
    return new Seats.Onward(Objects.requireNonNull(session.fence), next, position, at.facing());
  }

  private static String explain(Reason why) {
    return switch (why) {
      case FULL -> "There is no room there just now.";
      case NO_SUCH_PLACE -> "That place is not there.";
      default -> "That place cannot be reached just now.";
    };
  }
}
