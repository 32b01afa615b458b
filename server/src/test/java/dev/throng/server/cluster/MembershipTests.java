package dev.throng.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Game;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.server.peers.BusPeers;
import dev.throng.server.settings.ClusterSettings;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.shared.MemoryShared;
import dev.throng.server.shared.Shared;
import dev.throng.server.zone.Address;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Leases at moments that a simulated cluster would seldom hit. */
class MembershipTests {
  private static final Duration TERM = ClusterSettings.DEFAULT.lease();
  private static final Game GAME =
      new Game(
          "Test",
          MovementRules.DEFAULT,
          100_000,
          GameMap.bare("test", 200_000, new Spawn("start", new Position(0, 0, 0), 0, 0)));
  private static final List<RealmSettings> REALMS =
      IntStream.range(0, 20).mapToObj(i -> new RealmSettings("r" + i, "R", 10)).toList();

  private long nanos;
  private final InstantSource clock = () -> Instant.EPOCH.plusNanos(nanos);
  private final MemoryDirectory directory = new MemoryDirectory(() -> nanos);
  private final Shared shared = new MemoryShared(clock, new SimpleMeterRegistry());

  @Test
  void loneNodeThatWasReplacedStaysOutUntilTheOtherHasLeft() {
    Membership first = joined(true);
    Membership second = joined(true);

    renewFor(3, first, second);
    assertThat(first.node()).isZero();

    second.resign();
    renewFor(1, first);
    assertThat(first.whyNotReady()).isEmpty();
  }

  @Test
  void nodeThatHasOnlyLostTheDatabaseLearnsThatANamesakeHasItsPlace() {
    Membership cutOff = joined(false);
    nanos += TERM.toNanos() / 2;

    joined(false);
    cutOff.watch();

    assertThat(cutOff.cluster().isTrusted()).isFalse();
  }

  @Test
  void warningThatComesAfterTheNodeIsBackDoesNotEndItInALaterOutage() {
    Membership late = joined(false);
    long id = late.node();
    nanos += TERM.toNanos();
    late.renew();
    new Lease(directory, shared.cache(), TERM, () -> nanos).warn(id);
    renewFor(60, late);

    nanos += TERM.toNanos();
    late.watch();

    assertThat(late.node()).isEqualTo(id);
    assertThat(late.cluster().isTrusted()).isTrue();
  }

  @Test
  void placingManyZonesOnASlowDatabaseLeavesTimeToRenew() {
    Means means = means(call -> nanos += call.equals("place") ? 600_000_000 : 0);
    var lease = new Lease(directory, shared.cache(), TERM, means.nanos());
    var roll = new Roll(directory, lease::node);
    var warden = new Warden(means, lease, roll, new Placer(roll, means.settings()));
    Member.Standing standing =
        new Bearing(means, _ -> 0, _ -> Integer.MAX_VALUE, () -> 0).standing(true, false);
    lease.enrol(cardOf(means, false), standing, false);

    for (int round = 0; round < REALMS.size(); round++) {
      lease.renew(standing);
      roll.refresh();
      warden.placeZones();
      assertThat(lease.isTrusted()).isTrue();
    }

    assertThat(roll.refresh().placements()).hasSameSizeAs(REALMS);
  }

  private void renewFor(int seconds, Membership... nodes) {
    for (int second = 0; second < seconds; second++) {
      nanos += 1_000_000_000;
      List.of(nodes).forEach(Membership::renew);
    }
  }

  /** All have the same name. */
  private Membership joined(boolean alone) {
    Means means = means(_ -> {});
    var membership = new Membership(means);
    membership.join(cardOf(means, alone), null);
    return membership;
  }

  private static Member.Card cardOf(Means means, boolean alone) {
    return new Member.Card("node", means.peers().self(), new Address("", 7_777, false, ""), alone);
  }

  private Means means(Consumer<String> tap) {
    var meters = new SimpleMeterRegistry();
    return new Means(
        ClusterSettings.DEFAULT,
        REALMS,
        () -> GAME,
        Tapped.directory(directory, tap),
        shared,
        new BusPeers(shared, directory.secret(), (_, _) -> {}, clock, meters),
        Runnable::run,
        Runnable::run,
        () -> nanos,
        clock,
        meters);
  }
}
