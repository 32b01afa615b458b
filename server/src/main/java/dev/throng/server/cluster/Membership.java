package dev.throng.server.cluster;

import dev.throng.server.zone.Cluster;
import dev.throng.server.zone.Host;
import dev.throng.server.zone.Presence;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A node's part in the cluster. It has no thread: once it has {@link #join joined}, call {@link
 * #renew} and {@link #watch} every {@link #interval}, each on a thread of its own, since both
 * block.
 */
public final class Membership {
  private static final Logger LOG = LoggerFactory.getLogger(Membership.class);

  /** A node's zone role, and how long its threads have spent on ticks so far. */
  public record Hosting(Host host, LongSupplier busyNanos) {}

  private record Joined(Member.Card card, @Nullable Host host, Bearing bearing) {}

  private final Means means;
  private final Lease lease;
  private final Roll roll;
  private final Placer placer;
  private final Occupancy occupancy;
  private final Router router;
  private final Warden warden;
  private final Counter lost;
  private volatile @Nullable Joined joined;
  private volatile CompletableFuture<Void> abandoning = CompletableFuture.completedFuture(null);
  private volatile boolean open = true;
  private volatile boolean surplus;
  private volatile boolean retired;
  private boolean answering;
  private boolean failing;
  private boolean resigned;

  public Membership(Means means) {
    this.means = means;
    lease =
        new Lease(
            means.directory(), means.shared().cache(), means.settings().lease(), means.nanos());
    roll = new Roll(means.directory(), lease::node);
    placer = new Placer(roll, means.settings());
    occupancy = new Occupancy(means.shared().rooms(), means.realms());
    router = new Router(means.directory(), roll, placer, occupancy, means.game());
    warden = new Warden(means, lease, roll, placer);
    lost = means.meters().counter("throng.cluster.leases.lost");
    Gauge.builder("throng.cluster.nodes", () -> roll.survey().members().size())
        .register(means.meters());
    Gauge.builder("throng.cluster.trusted", () -> isTrusted() ? 1 : 0).register(means.meters());
  }

  public Cluster cluster() {
    return new Liaison(means, lease, roll, router, occupancy, this::isTrusted);
  }

  public Router router() {
    return router;
  }

  public Occupancy occupancy() {
    return occupancy;
  }

  public Roll roll() {
    return roll;
  }

  public Placer placer() {
    return placer;
  }

  /** 0 while the node is not enrolled. */
  public long node() {
    return lease.node();
  }

  public Duration interval() {
    return Lease.intervalOf(means.settings().lease());
  }

  /** A node that this one could share no tickets with, if one is alive. Others such are reaped. */
  public Optional<Member> rivalOf(Member.Card card) {
    return rivalOf(card, other -> other.name().equals(card.name()));
  }

  /**
   * Enrols, in place of any node of the same name, and starts the zones that fall to it. If it
   * throws, it may be called again.
   */
  public synchronized void join(Member.Card card, @Nullable Hosting hosting) {
    Host host = hosting == null ? null : hosting.host();
    var bearing =
        hosting == null
            ? new Bearing(means, _ -> 0, _ -> Presence.ANY_NUMBER, () -> 0)
            : new Bearing(
                means, hosting.host()::population, hosting.host()::room, hosting.busyNanos());
    if (host != null && !answering) {
      answering = true;
      Calls.answer(means.peers(), host);
    }
    List<Member> namesakes =
        roll.refresh().members().stream()
            .filter(other -> other.card().name().equals(card.name()))
            .toList();
    lease.enrol(card, bearing.standing(isOpen(), surplus), true);
    namesakes.forEach(replaced -> lease.warn(replaced.id())); // It may only have lost the database.
    joined = new Joined(card, host, bearing);
    reconcile(host);
  }

  /** Renews the lease, and does what follows from the state of the cluster. It never throws. */
  public synchronized void renew() {
    Joined self = joined;
    if (self == null || resigned || !abandoning.isDone()) {
      return;
    }
    try {
      long node = lease.node();
      if (node == 0) {
        rejoin(self);
      } else if (!lease.renew(self.bearing().standing(isOpen(), surplus))) {
        lose(node, self.host());
        return;
      }
      reconcile(self.host());
      report(null);
    } catch (RuntimeException e) {
      report(e);
    }
  }

  /** Finds out, while renewals fail, whether the node is being reaped. */
  public void watch() {
    Joined self = joined;
    long node = lease.node();
    if (self != null && !lease.confirm()) {
      lose(node, self.host());
    }
  }

  /** Says whether the node takes new zones. Others know after the next {@link #renew}. */
  public void setOpen(boolean takesZones) {
    open = takesZones;
  }

  /** Says that the node is to be replaced, and takes only zones that no other will. */
  public void becomeSurplus() {
    surplus = true;
  }

  /** Closes the node for good, as it is about to stop. */
  public void retire() {
    retired = true;
  }

  public boolean isOpen() {
    return open && !retired;
  }

  /** Leaves the cluster, once all is saved. If it throws, the lease will run out instead. */
  public synchronized void resign() {
    resigned = true;
    long node = lease.node();
    if (lease.drop(node)) {
      means.directory().resign(node);
    }
  }

  public List<String> whyNotReady() {
    if (!isTrusted()) {
      return List.of("the node has lost its place in the cluster");
    }
    return isOpen() ? List.of() : List.of("the node is closed to new zones");
  }

  boolean isAlone() {
    Joined self = joined;
    return self != null && self.card().alone();
  }

  /** One that is alone has nobody to lose its zones to. */
  private boolean isTrusted() {
    return isAlone() ? lease.node() != 0 : joined != null && lease.isTrusted();
  }

  private Optional<Member> rivalOf(Member.Card card, Predicate<Member.Card> isSelf) {
    return roll.refresh().members().stream()
        .filter(other -> (card.alone() || other.card().alone()) && !isSelf.test(other.card()))
        .filter(other -> !means.directory().reap(other.id()))
        .findFirst();
  }

  /** It stays out for as long as the node that took its place cannot share the database with it. */
  private void rejoin(Joined self) {
    Optional<Member> rival = rivalOf(self.card(), other -> other.peer().equals(self.card().peer()));
    if (rival.isPresent()) {
      throw new IllegalStateException(
          "the node %s has taken over this database, and nodes can share one only if they all have the same --redis"
              .formatted(rival.get().card().name()));
    }
    lease.enrol(self.card(), self.bearing().standing(isOpen(), surplus), false);
    LOG.info("This node has joined the cluster again");
  }

  private void reconcile(@Nullable Host host) {
    roll.refresh();
    warden.reapTheLapsed();
    if (host != null) {
      host.run(warden.placeZones());
    }
  }

  private void lose(long node, @Nullable Host host) {
    if (lease.drop(node)) {
      LOG.error(
          "This node was silent for too long, and others have taken its place. It will join again");
      lost.increment();
      if (host != null) {
        abandoning = host.abandon();
      }
    }
  }

  private void report(@Nullable RuntimeException failure) {
    if (failure != null && !failing) {
      LOG.warn("The lease cannot be renewed: {}", failure.toString());
    } else if (failure == null && failing) {
      LOG.info("The lease is being renewed again");
    }
    failing = failure != null;
  }
}
