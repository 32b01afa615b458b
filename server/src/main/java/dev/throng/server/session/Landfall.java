package dev.throng.server.session;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.world.World;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.movement.Position;
import dev.throng.server.link.Farewells;
import dev.throng.server.move.Handover;
import dev.throng.server.move.Inbound;
import dev.throng.server.move.Passage;
import dev.throng.server.move.Setback;
import dev.throng.server.replication.Viewer;
import dev.throng.server.social.Guest;
import dev.throng.server.terrain.ChunkLibrary;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.Handoff;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.Whereabouts;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A zone's sessions on their way to this node. They are in the roster before the database names
 * this node, so whoever it sends here for one of them finds it.
 */
final class Landfall implements Inbound {
  /** A stream that waits for the zone. */
  private record Waiting(Connection connection, Entered.Builder welcome) {}

  private final Porter porter;
  private final Wiring wiring;
  private final Roster roster;
  private final Hosted hosted;
  private final Handoff handoff;
  private final Passage passage = new Passage();
  private final Set<String> expected = new HashSet<>();
  private final Map<String, Waiting> standing = new LinkedHashMap<>();
  private final Map<Session, Handover.Passenger> aboard = new LinkedHashMap<>();

  /** How far the zone's clock is ahead of the node's, by the reading that was quickest to come. */
  private double leadMs = Double.NEGATIVE_INFINITY;

  Landfall(Porter porter, Hosted hosted) {
    this.porter = porter;
    this.hosted = hosted;
    wiring = porter.wiring;
    roster = porter.roster;
    handoff = hosted.zone.handoff();
    passage.barred = true;
    hosted.passage = passage;
  }

  @Override
  public Passage passage() {
    return passage;
  }

  @Override
  public long node() {
    return hosted.start.node();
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
  public CompletableFuture<Hooks> prepared() {
    return handoff.prepared();
  }

  @Override
  public void synchronise(double timeMs) {
    leadMs = Math.max(leadMs, timeMs - wiring.clock().nanos() / 1e6);
  }

  @Override
  public int expect(List<String> resumeTokens) {
    expected.addAll(resumeTokens);
    standing.values().removeIf(waiting -> waiting.connection().isClosed());
    return standing.size();
  }

  int waiting() {
    return standing.size();
  }

  /** Keeps a stream waiting if its session is expected, and says whether it is. */
  boolean holds(Connection connection, String resumeToken) {
    if (!expected.contains(resumeToken)) {
      return false;
    }
    connection.standsBy = true;
    connection.pass.refund();
    var waiting = new Waiting(connection, porter.welcome.draft(hosted, connection));
    Optional.ofNullable(standing.put(resumeToken, waiting))
        .ifPresent(earlier -> earlier.connection().close(Farewells.BROKEN));
    return true;
  }

  @Override
  public CompletableFuture<Void> install(Handover handover, World world) {
    List<Long> accounts =
        handover.passengers().stream().map(it -> it.ticket().accountId()).toList();
    if (accounts.stream().anyMatch(account -> roster.inZone(account) != null)) {
      throw new Setback("one of its players has yet to leave another zone there");
    }
    hosted.zone.lead(
        Math.max(
            Math.round(leadMs * TICKS_PER_SECOND / 1_000), world.now() - wiring.clock().tick()));
    hosted.publisher.inherit(world, handover.publisher());
    hosted.wantedAtMs = wiring.clock().millis() - handover.idleMs();
    handover.passengers().forEach(this::adopt);
    return wiring.services().characters().settled(accounts);
  }

  @Override
  public CompletableFuture<Void> start(
      World world, Handoff.Leftovers leftovers, long epoch, Map<Long, Long> latestCommits) {
    hosted.owned = true;
    aboard.forEach(
        (session, passenger) ->
            refence(
                session,
                passenger.fence().next(),
                latestCommits.get(session.ticket.characterId())));
    List<Session> queue = longestWaitingFirst(world.now());
    handoff.inherit(world, leftovers, epoch);
    aboard.forEach(this::lodge);
    return hosted
        .zone
        .opened()
        .thenAcceptAsync(
            opened -> {
              if (opened) {
                hosted.round.turn();
                queue.forEach(this::resume);
              }
              finish();
              hosted.decide(passage);
            },
            wiring.thread());
  }

  @Override
  public void cancel() {
    finish();
    aboard.keySet().forEach(session -> roster.end(session, Farewells.ON_ANOTHER_NODE));
    hosted.disown(passage);
    passage.interrupted.complete(null);
  }

  private void adopt(Handover.Passenger passenger) {
    Session entering = roster.ofAccount(passenger.ticket().accountId());
    if (entering != null) {
      entering.claimed = false; // Or its release could free the seat that is about to come here.
      roster.end(entering, porter.farewells.heldElsewhere());
    }
    porter.forwarding.forget(passenger.resumeToken());
    expected.add(passenger.resumeToken());

    Session session = roster.open(passenger.ticket(), passenger.resumeToken());
    aboard.put(session, passenger);
    var viewer =
        new Viewer(
            passenger.joined().entityId(),
            game().viewDistanceMm(),
            wiring.settings().snapshotsPerSecond());
    viewer.inherit(passenger.viewer(), hosted.round.frame());
    session.arrival =
        new Session.Arrival(
            passenger.name(),
            passenger.kind(),
            passenger.level(),
            passenger.joined(),
            viewer,
            passenger.landing());
    session.fence = passenger.fence();
    session.latestAction = passenger.latestAction();
    session.forwarded = passenger.latestStep();
    session.resumeByMs = wiring.clock().millis() + passenger.resumeLeftMs();
    roster.expectSave(session, hosted);
    handoff.adopt(
        passenger.fence(), passenger.landing().whereabouts(), porter.usher.escortOf(session));
    if (passenger.parting() instanceof Handover.Parting(long leftAtTick, Seats.Onward onward)) {
      session.leftAtTick = leftAtTick;
      session.onward = onward;
      roster.end(session, Farewells.ON_ANOTHER_NODE);
    }
  }

  /** One that the other node no longer held keeps its old fence, and so can overwrite nobody. */
  private void refence(Session session, Fence fence, @Nullable Long latestCommit) {
    if (latestCommit == null) {
      roster.end(session, porter.farewells.zoneLost());
      return;
    }
    session.claimed = true;
    session.fence = fence;
    handoff.refence(fence, latestCommit);
    if (session.onward instanceof Seats.Onward(_, Whereabouts to, Position position, int facing)) {
      session.onward = new Seats.Onward(fence, to, position, facing);
    }
  }

  private List<Session> longestWaitingFirst(long frozenTick) {
    return aboard.keySet().stream()
        .sorted(Comparator.comparingInt(it -> -it.arrival().viewer().ticksSinceTurn(frozenTick)))
        .toList();
  }

  private void resume(Session session) {
    if (session.ended) {
      return;
    }
    if (standing.remove(session.resumeToken)
            instanceof Waiting(Connection connection, Entered.Builder welcome)
        && !connection.isClosed()) {
      connection.standsBy = false;
      roster.attach(session, connection);
      porter.welcome.sendWithSnapshot(session, connection, welcome);
    }
    hosted.round.add(session);
    Optional.ofNullable(aboard.get(session))
        .map(Handover.Passenger::journey)
        .ifPresent(journey -> porter.transit.resume(session, journey));
  }

  private void lodge(Session session, Handover.Passenger passenger) {
    roster.endIfBarred(session); // The node that it has left may not have heard.
    if (!session.ended) {
      Guest guest = Lodging.admit(wiring, roster, session, true);
      guest.standing.blocked = Set.copyOf(passenger.blocked());
      passenger.socialActions().forEach(action -> wiring.society().takes(guest, action));
    }
  }

  private void finish() {
    porter.landfalls.remove(this);
    standing.forEach(
        (token, waiting) ->
            waiting.connection().close(roster.dismissalOf(token).orElse(Farewells.NO_SESSION)));
    standing.clear();
  }
}
