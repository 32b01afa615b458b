package dev.throng.cli.cluster;

import static dev.throng.cli.cluster.Sailor.answer;
import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.play.Travel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Instances come and go on any node, and leave nothing behind. */
abstract class InstanceStories extends Stories {
  private static final Logger LOG = LoggerFactory.getLogger(InstanceStories.class);

  private static final int INSTANCES = Integer.getInteger("throng.instances", 200);
  private static final int DELVERS = 20;

  /** Pools keep the threads that a burst has made, and what is loaded late stays loaded. */
  private static final int SPARE_THREADS = 20;

  private static final long SPARE_HEAP_BYTES = 4 << 20;

  @Test
  void instanceThatIsAskedForTwiceAndNeverEnteredIsOneAndExpires() throws Exception {
    Sailor ann = cluster.newcomerOn(east);
    east.toRedis().reset(); // So the instance is made, but no ticket for it can be.
    eventually(() -> assertThat(east.metric("throng_redis_up")).isZero());

    ann.setOutFor(Archipelago.VAULT, "unused");
    eventually(() -> assertThat(ann.refusals).hasSize(1));
    List<Long> opened = records.instancesOf(Archipelago.VAULT);
    assertThat(opened).hasSize(1);

    ann.setOutFor(Archipelago.VAULT, "unused");
    eventually(() -> assertThat(ann.refusals).hasSize(2));
    assertThat(ann.refusals).extracting(Travel.Refusal::code).containsOnly("UNAVAILABLE");
    assertThat(records.instancesOf(Archipelago.VAULT)).isEqualTo(opened);

    east.toRedis().heal();
    eventually(() -> assertThat(east.metric("throng_redis_up")).isOne());
    cluster.game.keepVaultsFor("1s");
    cluster.reload();
    eventually(() -> assertThat(records.instancesOf(Archipelago.VAULT)).isEmpty());
    assertThat(ann.arrivals).hasSize(1);
    cluster.game.keepVaultsFor("1h");
    cluster.reload();
  }

  @Test
  @Timeout(value = 1, unit = TimeUnit.HOURS)
  void manyInstancesWithTimersAreEnteredAndClosedAndLeaveNothingBehind() throws Exception {
    List<Sailor> delvers = new ArrayList<>();
    for (int i = 0; i < DELVERS; i++) {
      delvers.add(cluster.newcomerOn(i % 2 == 0 ? east : west));
    }
    delve(delvers, DELVERS);
    Footprint before = Footprint.atRest(cluster);

    long startNanos = System.nanoTime();
    delve(delvers, INSTANCES);
    long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startNanos);
    eventually(
        () ->
            assertThat(Footprint.keysIn(cluster.processes.redis()))
                .isLessThanOrEqualTo(before.redisKeys()));
    Footprint after = Footprint.atRest(cluster);
    LOG.info("{} instances took {} s, from {} to {}", INSTANCES, seconds, before, after);

    assertThat(after.zones()).isLessThanOrEqualTo(before.zones());
    assertThat(after.rows()).isEqualTo(before.rows());
    assertThat(after.worlds()).as("worlds in the heaps").isEqualTo(after.zones());
    assertThat(after.threads()).isLessThan(before.threads() + SPARE_THREADS);
    assertThat(after.heapBytes()).isLessThan(before.heapBytes() + SPARE_HEAP_BYTES);
    delve(delvers, 1);
  }

  /** Between them they enter that many new instances, and then come out. */
  private static void delve(List<Sailor> delvers, int count) {
    var left = new AtomicInteger(count);
    Set<Long> entered = ConcurrentHashMap.newKeySet();
    List<Callable<Sailor>> runs = new ArrayList<>();
    for (Sailor delver : delvers) {
      runs.add(
          () -> {
            while (left.getAndDecrement() > 0) {
              entered.add(enterNewCave(delver));
            }
            return comeOut(delver);
          });
    }
    Race.of(runs).forEach(CompletableFuture::join);
    assertThat(entered).hasSize(count);
  }

  /** On a busy machine a cave may close before its delver has come, who then asks for another. */
  private static long enterNewCave(Sailor delver) {
    while (true) {
      int stays = delver.arrivals.size();
      delver.setOutFor(Archipelago.CAVE, UUID.randomUUID().toString());
      Travel.Arrival arrival = delver.awaitSession(stays + 1).arrival();
      if (arrival.zone().instance() != 0) {
        return arrival.zone().instance();
      }
      assertThat(arrival.diverted()).contains("closed");
    }
  }

  private static Sailor comeOut(Sailor delver) {
    if (delver.arrival().zone().instance() != 0) {
      int stays = delver.arrivals.size();
      assertThat(answer(delver.game.travel().leaveInstance()).refused()).isFalse();
      assertThat(delver.awaitSession(stays + 1).arrival().zone())
          .isEqualTo(delver.arrivals.getFirst().zone());
    }
    return delver;
  }
}
