package dev.throng.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PacketPathTests {
  /**
   * A {@code Move} makes an input for the zone, and a snapshot its viewer's own state and now and
   * then a page. The optimising compiler, which tests run without, does away with some of that.
   */
  private static final int MOST_BYTES_PER_MOVE_AND_SNAPSHOT = 160;

  @ParameterizedTest(name = "over {0} m, with {1} B/s")
  @CsvSource({"20, 15000", "150, 32000"})
  void moveAndSnapshotMakeLittleGarbageInACrowdOrAField(int halfSideMetres, int budget) {
    var realm = TestRealm.seeded(2, plan -> plan.budgetBytesPerSecond = budget);
    List<Player> players = Habits.crowd(realm, 300, halfSideMetres, "extra");
    players.forEach(Player::spin);
    realm.run(4);
    Garbage garbage = realm.nodes.getFirst().packetPath;
    double sentBefore = udpBytes(realm);

    garbage.start();
    realm.run(3);

    int snapshots = players.size() * 30;
    assertThat((udpBytes(realm) - sentBefore) / snapshots).isGreaterThan(400);
    assertThat(garbage.bytes() / snapshots).isBetween(1L, (long) MOST_BYTES_PER_MOVE_AND_SNAPSHOT);
  }

  @Test
  void threadsShareOneCrowdAndSendEveryoneWhatOneThreadWould() {
    var tasks = new AtomicInteger();
    try (var threads = Executors.newFixedThreadPool(2)) {
      var shared =
          TestRealm.seeded(
              3,
              plan -> {
                plan.sendThreads = 3;
                plan.senders = task -> threads.execute(() -> run(task, tasks));
              });
      var alone = TestRealm.seeded(3, plan -> plan.sendThreads = 1);

      assertThat(whatEachIsSent(shared)).isEqualTo(whatEachIsSent(alone));
    }
    assertThat(tasks).hasPositiveValue();
  }

  private static void run(Runnable task, AtomicInteger count) {
    count.incrementAndGet();
    task.run();
  }

  /** A hash of every datagram to each of a crowd. */
  private static Object whatEachIsSent(TestRealm realm) {
    var hashes = new HashMap<Object, Integer>();
    realm.nodes.getFirst().tap =
        (to, bytes) -> hashes.merge(to, Arrays.hashCode(bytes), (a, b) -> 31 * a + b);
    Habits.crowd(realm, 400, 30, "extra").forEach(Player::spin);
    realm.run(3);
    assertThat(hashes).hasSize(400);
    return hashes;
  }

  private static double udpBytes(TestRealm realm) {
    return realm.nodes.getFirst().meters.counter("throng.snapshot.bytes", "path", "udp").count();
  }
}
