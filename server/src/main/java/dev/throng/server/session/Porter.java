package dev.throng.server.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Input;
import dev.throng.protocol.message.Disconnect;
import dev.throng.server.link.Farewells;
import dev.throng.server.move.Courier;
import dev.throng.server.move.Forwarding;
import dev.throng.server.move.Inbound;
import dev.throng.server.move.Outbound;
import dev.throng.server.move.Premises;
import dev.throng.server.zone.Address;
import dev.throng.server.zone.ZoneId;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Lets zones in and out of this node, and tells their clients where to wait and where to go. */
final class Porter implements Premises {
  final Wiring wiring;
  final Zones zones;
  final Roster roster;
  final Transit transit;
  final Usher usher;
  final Welcome welcome;
  final Farewells farewells;
  final Forwarding forwarding = new Forwarding();
  final Set<Landfall> landfalls = new LinkedHashSet<>();

  Porter(
      Wiring wiring,
      Zones zones,
      Roster roster,
      Transit transit,
      Usher usher,
      Welcome welcome,
      Farewells farewells) {
    this.wiring = wiring;
    this.zones = zones;
    this.roster = roster;
    this.transit = transit;
    this.usher = usher;
    this.welcome = welcome;
    this.farewells = farewells;
  }

  @Override
  public Executor thread() {
    return wiring.thread();
  }

  @Override
  public List<ZoneId> zones() {
    return zones.all().stream()
        .filter(hosted -> !hosted.closing)
        .sorted(Comparator.comparingInt(hosted -> -hosted.sessions.size()))
        .map(hosted -> hosted.id)
        .toList();
  }

  @Override
  public CompletableFuture<Optional<Outbound>> sendOff(ZoneId id) {
    Hosted hosted = zones.find(id);
    if (hosted == null || hosted.closing) {
      return completedFuture(Optional.empty());
    }
    CompletableFuture<?> obstacle =
        hosted.passage != null
            ? hosted.passage.decided
            : hosted.zone.hasEnded() ? hosted.cleared : hosted.zone.opened();
    return obstacle.isDone() && hosted.passage == null && !hosted.zone.hasEnded()
        ? completedFuture(Optional.of(new Sendoff(this, hosted)))
        : obstacle.thenComposeAsync(_ -> sendOff(id), thread());
  }

  @Override
  public Inbound expect(ZoneId id) {
    var landfall = new Landfall(this, zones.expect(id));
    landfalls.add(landfall);
    return landfall;
  }

  @Override
  public void receive(ZoneId id, List<Input> inputs, List<Courier.Ending> endings) {
    Optional.ofNullable(zones.find(id)).ifPresent(hosted -> inputs.forEach(hosted.zone::submit));
    for (Courier.Ending ending : endings) {
      Optional.ofNullable(roster.ofResumeToken(ending.resumeToken()))
          .ifPresent(session -> roster.end(session, ending.why()));
    }
  }

  /**
   * Holds a stream whose session is on its way here, sends on one whose session has left, or turns
   * away one whose session the staff have ended, and says whether it did any of these.
   *
   * @param ticketed whether it could enter afresh, and so is sent on only once: the other node may
   *     have died
   */
  boolean receives(Connection connection, String resumeToken, boolean ticketed) {
    Optional<Disconnect> dismissal = roster.dismissalOf(resumeToken);
    if (dismissal.isPresent()) {
      connection.close(dismissal.get());
      return true;
    }
    if (landfalls.stream().anyMatch(landfall -> landfall.holds(connection, resumeToken))) {
      return true;
    }
    Optional<Address> elsewhere = forwarding.addressOf(resumeToken);
    elsewhere.ifPresent(address -> connection.close(Farewells.moved(address)));
    if (ticketed) {
      forwarding.forget(resumeToken);
    }
    return elsewhere.isPresent();
  }

  /** How many streams are standing by. */
  int waiting() {
    return landfalls.stream().mapToInt(Landfall::waiting).sum();
  }
}
