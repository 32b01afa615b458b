package dev.throng.server.session;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.throng.engine.Game;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Standby;
import dev.throng.server.link.Farewells;
import dev.throng.server.move.Courier;
import dev.throng.server.move.Handover;
import dev.throng.server.move.Outbound;
import dev.throng.server.move.Passage;
import dev.throng.server.move.Setback;
import dev.throng.server.social.Guest;
import dev.throng.server.terrain.ChunkLibrary;
import dev.throng.server.zone.Address;
import dev.throng.server.zone.Handoff;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A zone's sessions on their way from this node. They take steps and actions throughout. Whatever
 * comes after the seal waits here in case the zone stays, and is otherwise repeated by its client.
 */
final class Sendoff implements Outbound {
  /** The ends of a session that hold on whichever node it is. */
  private static final Set<Reason> FINAL =
      EnumSet.of(
          Reason.LEFT,
          Reason.LOGGED_OUT,
          Reason.LOGGED_IN_ELSEWHERE,
          Reason.CHARACTER_DELETED,
          Reason.KICKED,
          Reason.BANNED);

  private final Porter porter;
  private final Wiring wiring;
  private final Hosted hosted;
  private final Handoff handoff;
  private final Passage passage = new Passage();
  private final Map<Session, String> enterTokens = new ConcurrentHashMap<>();
  private List<Session> aboard = List.of();

  Sendoff(Porter porter, Hosted hosted) {
    this.porter = porter;
    this.hosted = hosted;
    wiring = porter.wiring;
    handoff = hosted.zone.handoff();
    hosted.passage = passage;
  }

  @Override
  public Passage passage() {
    return passage;
  }

  @Override
  public Game game() {
    return hosted.start.game();
  }

  @Override
  public ChunkLibrary chunks() {
    return hosted.ground.chunks();
  }

  @Override
  public double timeMs() {
    return hosted.timeMs();
  }

  @Override
  public List<String> players() {
    return connected().map(session -> session.resumeToken).toList();
  }

  @Override
  public CompletableFuture<Handover> rehearse() {
    return then(
        handoff.freeze(),
        still -> {
          Handover handover = pack(still, inWorld());
          handoff.thaw();
          return completedFuture(handover);
        });
  }

  @Override
  public void standBy(List<String> resumeTokens, Address address) {
    for (String token : resumeTokens) {
      Session session = porter.roster.ofResumeToken(token);
      if (session != null && session.connection != null) {
        session.connection.send(
            Envelope.newBuilder().setStandby(Standby.newBuilder().setAddress(address.toMessage())));
      }
    }
  }

  @Override
  public CompletableFuture<Void> bar() {
    passage.barred = true;
    return CompletableFuture.allOf(
        hosted.sessions.stream()
            .flatMap(
                session ->
                    Stream.of(
                        session.loaded.exceptionally(_ -> null),
                        session.guest == null
                            ? completedFuture(null)
                            : wiring.society().running(session.guest)))
            .toArray(CompletableFuture[]::new));
  }

  @Override
  public CompletableFuture<Handover> seal() {
    return then(
        handoff.freeze(),
        still ->
            then(
                handoff.settled(),
                _ -> {
                  if (handoff.holdsLost()) {
                    throw new Setback("a character that cannot be saved has yet to leave it");
                  }
                  passage.sealed = true;
                  aboard = inWorld();
                  return completedFuture(pack(still, aboard));
                }));
  }

  @Override
  public CompletableFuture<Boolean> reclaim() {
    return handoff.reclaim();
  }

  @Override
  public void stay() {
    handoff.thaw();
    hosted.decide(passage);
  }

  @Override
  public CompletableFuture<Void> depart(Address address, Courier courier) {
    long untilMs = wiring.clock().millis() + wiring.settings().resumeWindow().toMillis();
    var endings = new ArrayList<Courier.Ending>();
    for (Session session : aboard) {
      session.claimed = false;
      if (session.farewell != null && FINAL.contains(session.farewell.getReason())) {
        endings.add(Courier.Ending.of(session.resumeToken, session.farewell));
      } else if (!session.ended) {
        porter.forwarding.add(
            session.resumeToken, session.ticket.accountId(), address, courier, untilMs);
      }
      porter.roster.end(session, Farewells.moved(address));
    }
    handoff.forwardTo(
        input -> {
          var _ = courier.send(List.of(input), List.of());
        });
    hosted.disown(passage);
    return courier.send(List.of(), endings);
  }

  @Override
  public CompletableFuture<Void> book() {
    return CompletableFuture.allOf(
        connected()
            .map(
                session ->
                    wiring
                        .tickets()
                        .issue(session.ticket.onwardTo(hosted.id))
                        .thenAccept(token -> enterTokens.put(session, token)))
            .toArray(CompletableFuture[]::new));
  }

  @Override
  public CompletableFuture<Boolean> evacuate(
      Address address, LongFunction<CompletableFuture<Boolean>> bequeath) {
    var passed = new CompletableFuture<Boolean>();
    hosted.bequest =
        () ->
            bequeath
                .apply(handoff.epoch())
                .whenComplete((it, _) -> passed.complete(Boolean.TRUE.equals(it)));
    stay();
    porter.zones.close(
        hosted,
        session -> {
          String token = enterTokens.get(session);
          return token == null ? porter.farewells.zoneLost() : Farewells.travelling(address, token);
        });
    return hosted.cleared.thenApply(_ -> passed.getNow(false));
  }

  private Stream<Session> connected() {
    return hosted.sessions.stream()
        .filter(session -> session.hasEntered() && session.connection != null);
  }

  private List<Session> inWorld() {
    return hosted.sessions.stream()
        .filter(session -> session.hasEntered() && handoff.holds(session.ticket.characterId()))
        .toList();
  }

  private Handover pack(Handoff.Still still, List<Session> sessions) {
    Map<Session, Handover.Journey> journeys = porter.transit.images();
    return Handover.of(
        handoff.epoch(),
        still,
        handoff.leftovers(),
        hosted.publisher.image(),
        sessions.stream().map(session -> passenger(session, journeys.get(session))).toList(),
        wiring.clock().millis() - hosted.wantedAtMs);
  }

  private Handover.Passenger passenger(Session session, Handover.@Nullable Journey journey) {
    Session.Arrival arrival = session.arrival();
    Guest guest = session.guest;
    return new Handover.Passenger(
        session.ticket,
        session.resumeToken,
        arrival.name(),
        arrival.kind(),
        guest == null ? arrival.level() : guest.sighting().level(),
        arrival.joined(),
        arrival.landing(),
        Objects.requireNonNull(session.fence),
        session.connection != null
            ? wiring.settings().resumeWindow().toMillis()
            : session.resumeByMs - wiring.clock().millis(),
        session.latestAction,
        session.forwarded,
        arrival.viewer().image(),
        guest == null
            ? List.of()
            : wiring.society().waiting(guest).stream().map(Action::toByteArray).toList(),
        guest == null ? List.of() : guest.standing.blocked.stream().sorted().toList(),
        journey,
        session.ended ? new Handover.Parting(session.leftAtTick, session.onward) : null);
  }

  /** Takes the next step on the network thread, unless the move is over by then. */
  private <T, U> CompletableFuture<U> then(
      CompletableFuture<T> awaited, Function<T, CompletableFuture<U>> next) {
    return awaited.thenComposeAsync(
        result ->
            passage.decided.isDone()
                ? failedFuture(new Setback("the move is over"))
                : next.apply(result),
        wiring.thread());
  }
}
