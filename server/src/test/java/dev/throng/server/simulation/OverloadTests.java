package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.throng.server.zone.Presence;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class OverloadTests {
  private static final int SECONDS = 6;

  private final TestRealm realm = TestRealm.seeded(4, plan -> plan.shedFrom = 50);
  private final SimNode node = realm.nodes.getFirst();
  private final List<Player> crowd = Habits.crowd(realm, 60, 5, "extra");
  private final Player watcher = realm.join("watcher", at(0, 0));
  private final Player near = realm.join("near", at(0.5, 0));
  private final Player far = realm.join("far", at(80, 0));

  OverloadTests() {
    realm.players.forEach(Player::spin);
    realm.run(2);
  }

  @Test
  void lateNodeGivesUpFarRatesThenNearRatesThenNewcomersAndTakesThemBack() {
    assertRates(10, 10);

    lagUntil(2);
    assertThat(room()).isEqualTo(Presence.ANY_NUMBER);
    assertRates(10, 2.5);

    lagUntil(5);
    assertThat(room()).isEqualTo(Presence.ANY_NUMBER);
    assertRates(5, 1.25);

    lagUntil(6);
    assertThat(room()).isZero();

    realm.await("the door opens", 10, () -> step() < 6);
    assertThat(room()).as("a few at a time").isEqualTo(3);
    realm.await("it recovers", 30, () -> step() == 0);
    assertThat(room()).isEqualTo(Presence.ANY_NUMBER);
    assertRates(10, 10);
    assertThat(realm.players).allMatch(Player::isPlaying);
  }

  @Test
  void overloadedNodeStillShowsWhoComesAndGoes() {
    lagUntil(6);
    node.lateTicks = 2;
    far.leave();
    Player other = realm.join("other", at(-80, 0));
    other.spin();

    realm.awaitViews(10);

    assertThat(watcher.viewOf(far)).isNull();
    assertThat(watcher.viewOf(other).name()).isEqualTo("other");
    assertThat(step()).isEqualTo(6);
  }

  @Test
  void oneStallIsNoOverloadAndNorIsAnyWithFewPlayers() {
    node.stall(0.4);
    for (int i = 0; i < 8; i++) {
      realm.run(0.25);
      assertThat(step()).isZero();
    }

    crowd.subList(0, 20).forEach(Player::leave);
    realm.run(1);
    node.lateTicks = 2;
    realm.run(5);
    assertThat(step()).isZero();
  }

  private void lagUntil(int step) {
    node.lateTicks = 2;
    realm.await("it comes to step " + step, 10, () -> step() == step);
    node.lateTicks = 0;
  }

  /** Snapshots are one tick late meanwhile, which keeps the node at its step. */
  private void assertRates(double nearHz, double farHz) {
    int step = step();
    node.lateTicks = step > 0 ? 1 : 0;
    realm.run(1);
    var nearTicks = new HashSet<Long>();
    var farTicks = new HashSet<Long>();
    for (int tick = 0; tick < 30 * SECONDS; tick++) {
      realm.run(1 / 30.0);
      nearTicks.add(watcher.viewOf(near).tick());
      farTicks.add(watcher.viewOf(far).tick());
    }
    node.lateTicks = 0;
    assertThat(step()).isEqualTo(step);
    assertThat((double) nearTicks.size() / SECONDS).isCloseTo(nearHz, withinPercentage(20));
    assertThat((double) farTicks.size() / SECONDS).isCloseTo(farHz, withinPercentage(20));
  }

  private int step() {
    return (int) node.gauge("overload.step");
  }

  private int room() {
    return node.host.room(realm.town.realm());
  }
}
