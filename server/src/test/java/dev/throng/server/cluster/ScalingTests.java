package dev.throng.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.settings.ClusterSettings;
import dev.throng.server.settings.SettingsLoader;
import dev.throng.server.zone.Address;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/**
 * The real placer under a model of an autoscaler that keeps one node spare. Each zone is a
 * twentieth of a node's load.
 */
class ScalingTests {
  private static final Duration LEASE = Duration.ofSeconds(7);
  private static final double ZONE_LOAD = 0.049;

  private final MemoryDirectory directory = new MemoryDirectory(() -> 0);
  private final Roll roll = new Roll(directory, () -> 0);
  private final Set<Long> nodes = new TreeSet<>();
  private final Set<Long> surplus = new TreeSet<>();

  /** The node of each zone, oldest first. */
  private final Deque<Long> zones = new ArrayDeque<>();

  private Placer placer;

  @Test
  void fleetGrowsWithItsLoadAndShrinksAfterIt() throws Exception {
    start("cluster.targetLoad=0.5");

    runWith(4);
    assertThat(nodes).as("the least spread, and a spare").hasSize(3);
    runWith(100);
    assertThat(nodes).hasSize(11);
    assertThat(nodes).allMatch(node -> loadOf(node) <= 0.5 + ZONE_LOAD);
    runWith(25);
    assertThat(nodes).hasSize(4);
  }

  @Test
  void withNoTargetEachSpareWouldBeUsed() throws Exception {
    start("cluster.targetLoad=");

    runWith(25);

    assertThat(nodes).hasSize(26);
  }

  @Test
  void updateReplacesNodesOneAtATimeAndMovesEachZoneOnce() throws Exception {
    start("cluster.targetLoad=0.5");
    runWith(36);
    nodes.stream().filter(node -> loadOf(node) == 0).toList().forEach(this::remove);
    surplus.addAll(nodes);
    report();
    assertThat(nodes).as("nobody would take their zones").noneMatch(placer::isNextToLeave);
    assertThat(place()).as("new zones have nowhere else to go").isIn(surplus);

    int moves = 0;
    while (!surplus.isEmpty()) {
      autoscale();
      List<Long> next = nodes.stream().filter(placer::isNextToLeave).toList();
      assertThat(next).hasSize(1).allMatch(placer::fitsElsewhere);
      while (zones.remove(next.getFirst())) {
        assertThat(place()).isNotIn(surplus);
        moves++;
      }
      remove(next.getFirst());
    }

    assertThat(moves).isEqualTo(37);
    autoscale();
    assertThat(nodes).hasSize(5);
  }

  @Test
  void surplusNodeDoesNotFitOnOneThatIsAtItsTarget() throws Exception {
    start("cluster.targetLoad=0.5");
    runWith(18);
    nodes.stream().filter(node -> loadOf(node) == 0).toList().forEach(this::remove);
    long old = zones.getFirst();
    surplus.add(old);
    report();

    assertThat(placer.isNextToLeave(old)).isTrue();
    assertThat(placer.fitsElsewhere(old)).isFalse();
  }

  private void start(String setting) throws Exception {
    ClusterSettings settings = new SettingsLoader().set(setting).load().cluster();
    placer = new Placer(roll, settings);
  }

  /** Zones come and go, so many at a time, until each has been replaced a few times. */
  private void runWith(int count) {
    for (int i = 0; i < 400; i++) {
      while (zones.size() >= count) {
        zones.removeFirst();
      }
      report();
      if (nodes.stream().noneMatch(node -> loadOf(node) == 0)) {
        autoscale();
      }
      place();
      autoscale();
    }
  }

  private long place() {
    long node = placer.choose("main", _ -> true).orElseThrow().id();
    zones.add(node);
    report();
    return node;
  }

  private void autoscale() {
    List<Long> spare = nodes.stream().filter(node -> loadOf(node) == 0).toList();
    spare.stream().skip(1).forEach(this::remove);
    if (spare.isEmpty()) {
      var card = new Member.Card("new", "", new Address("", 1, false, ""), false);
      nodes.add(directory.enrol(card, standingOf(0), LEASE, false));
    }
    report();
  }

  private void remove(long node) {
    nodes.remove(node);
    surplus.remove(node);
    directory.resign(node);
  }

  private void report() {
    nodes.forEach(node -> directory.renew(node, standingOf(node), LEASE));
    roll.refresh();
  }

  private Member.Standing standingOf(long node) {
    return new Member.Standing(
        true, loadOf(node), Map.of("main", 0), "", 0, surplus.contains(node), false, null);
  }

  private double loadOf(long node) {
    return ZONE_LOAD * Collections.frequency(zones, node);
  }
}
