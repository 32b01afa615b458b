package dev.throng.server.cluster;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.supplyAsync;

import dev.throng.engine.map.Copies;
import dev.throng.engine.map.Destination;
import dev.throng.protocol.message.Layers;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.server.shared.Unreachable;
import dev.throng.server.zone.Cluster;
import dev.throng.server.zone.Routing;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.Whereabouts;
import dev.throng.server.zone.ZoneId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does for the zone role, off its threads, what takes the stores or another node. */
final class Liaison implements Cluster {
  private static final Logger LOG = LoggerFactory.getLogger(Liaison.class);

  /** For each try. A zone's scripts may take longer to load, and a later try then hears of it. */
  private static final Duration TIME_TO_OPEN = Duration.ofSeconds(5);

  private static final int TRIES_TO_OPEN = 3;

  private static final Duration TIME_TO_SURRENDER = Duration.ofMillis(1_500);

  private final Means means;
  private final Lease lease;
  private final Roll roll;
  private final Router router;
  private final Occupancy occupancy;
  private final BooleanSupplier trusted;

  Liaison(
      Means means,
      Lease lease,
      Roll roll,
      Router router,
      Occupancy occupancy,
      BooleanSupplier trusted) {
    this.means = means;
    this.lease = lease;
    this.roll = roll;
    this.router = router;
    this.occupancy = occupancy;
    this.trusted = trusted;
  }

  @Override
  public long node() {
    return lease.node();
  }

  @Override
  public boolean isTrusted() {
    return trusted.getAsBoolean();
  }

  @Override
  public CompletableFuture<Boolean> admit(String realm, long accountId) {
    return supplyAsync(() -> occupancy.admit(realm, accountId), means.work());
  }

  @Override
  public CompletableFuture<Routing> route(String realm, long accountId, Whereabouts stored) {
    return supplyAsync(() -> router.route(realm, accountId, stored), means.work());
  }

  @Override
  public CompletableFuture<Routing> prepare(
      String realm, long accountId, Whereabouts from, Destination to) {
    Supplier<CompletableFuture<Routing>> attempt =
        () ->
            completedFuture(to)
                .thenComposeAsync(
                    _ -> open(router.route(realm, accountId, from, to), accountId), means.work());
    // The zone may have closed or moved just as it was found.
    return attempt
        .get()
        .thenCompose(routing -> isUnavailable(routing) ? attempt.get() : completedFuture(routing));
  }

  @Override
  public CompletableFuture<Long> recall(long accountId, Seats.Held holder) {
    var question = new Calls.Surrender(accountId, holder);
    return supplyAsync(() -> roll.member(holder.node()), means.work())
        .thenCompose(
            member ->
                member
                    .map(
                        it ->
                            means
                                .peers()
                                .ask(
                                    it.card().peer(), Calls.SURRENDER, question, TIME_TO_SURRENDER))
                    .orElse(completedFuture(0L)));
  }

  @Override
  public void keep(Map<ZoneId, List<Long>> accounts) {
    Map<String, List<Long>> byRealm = new HashMap<>();
    accounts.forEach(
        (zone, present) ->
            byRealm.computeIfAbsent(zone.realm(), _ -> new ArrayList<>()).addAll(present));
    chore(
        () -> {
          byRealm.forEach(occupancy::keep);
          accounts.keySet().stream()
              .filter(this::isCapped)
              .forEach(zone -> occupancy.keep(zone, Objects.requireNonNull(accounts.get(zone))));
        });
  }

  @Override
  public CompletableFuture<Void> recount(ZoneId zone, List<Long> present, long turnedAway) {
    return CompletableFuture.runAsync(
        () -> {
          occupancy.keep(zone, present);
          occupancy.leave(zone, turnedAway);
        },
        means.work());
  }

  @Override
  public void leaveZone(ZoneId zone, long accountId) {
    if (isCapped(zone)) {
      chore(() -> occupancy.leave(zone, accountId));
    }
  }

  @Override
  public void leaveRealm(String realm, long accountId) {
    chore(() -> occupancy.leave(realm, accountId));
  }

  @Override
  public CompletableFuture<Void> vacate(ZoneId zone) {
    long node = lease.node();
    return CompletableFuture.runAsync(() -> means.directory().vacate(zone, node), means.work());
  }

  @Override
  public CompletableFuture<Layers> layers(ZoneId seenFrom) {
    return supplyAsync(() -> router.layers(seenFrom), means.work());
  }

  /** A node whose lease has run out is not worth a traveller's wait. */
  private CompletableFuture<Routing> open(Routing routing, long accountId) {
    if (!(routing instanceof Routing.To to)) {
      return completedFuture(routing);
    }
    // This throws at once if the shared store is away, when a call would only run out of time.
    var _ = occupancy.count(to.zone());
    return roll.member(to.node())
        .filter(owner -> !owner.lapsed())
        .map(owner -> askToOpen(owner.card().peer(), to.zone(), TRIES_TO_OPEN))
        .orElse(completedFuture(false))
        .thenApply(
            open -> {
              if (open) {
                return routing;
              }
              leaveZone(to.zone(), accountId);
              return new Routing.Refused(TravelRefused.Reason.UNAVAILABLE);
            });
  }

  /** A node that is reconnecting to the shared store misses what it is asked meanwhile. */
  private CompletableFuture<Boolean> askToOpen(String peer, ZoneId zone, int tries) {
    CompletableFuture<Boolean> answer = means.peers().ask(peer, Calls.OPEN, zone, TIME_TO_OPEN);
    return tries == 1 ? answer : answer.exceptionallyCompose(_ -> askToOpen(peer, zone, tries - 1));
  }

  private static boolean isUnavailable(Routing routing) {
    return routing.equals(new Routing.Refused(TravelRefused.Reason.UNAVAILABLE));
  }

  private boolean isCapped(ZoneId zone) {
    return router.copiesOf(zone.map()).filter(Copies::isCapped).isPresent();
  }

  /** What is lost here mends itself: places lapse, and are kept again. */
  private void chore(Runnable task) {
    means
        .chores()
        .execute(
            () -> {
              try {
                task.run();
              } catch (Unreachable e) {
                LOG.debug("Places could not be counted: {}", e.getMessage());
              }
            });
  }
}
