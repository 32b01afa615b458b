package dev.throng.cli.workers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Two workers on a fake clock. The stories are about the first. */
class SupervisorTests {
  private static final Slot.Patience PATIENCE =
      new Slot.Patience(Duration.ofMinutes(2), Duration.ofSeconds(15));
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(10);

  private final SimpleMeterRegistry meters = new SimpleMeterRegistry();
  private final List<Fake> runs = new ArrayList<>();
  private final Fake second = new Fake();
  private final Supervisor supervisor =
      new Supervisor(
          List.of(
              new Slot(1, this::launch, PATIENCE, meters),
              new Slot(2, () -> second, PATIENCE, meters)),
          () -> this.nowMs,
          () -> this.nowMs += 100);
  private Consumer<Fake> nature = _ -> {};
  private boolean launchable = true;
  private long nowMs;

  @Test
  void crashedWorkerIsReplacedAtOnceAndTheOtherIsLeftAlone() throws IOException {
    supervisor.start();

    first().status = OptionalInt.of(137);
    supervisor.step();
    assertThat(up("1")).isZero();
    assertThat(supervisor.isAnyUp()).isTrue();
    pass(200);

    assertThat(runs).hasSize(2);
    assertThat(up("1")).isEqualTo(1);
    assertThat(restarts("exited")).isEqualTo(1);
    assertThat(second.status).isEmpty();
  }

  @Test
  void workerThatKeepsCrashingWaitsLongerEachTimeUpToHalfAMinute() throws IOException {
    supervisor.start();

    List<Long> waits = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      waits.add(secondsToReplaceACrash());
    }

    assertThat(waits).containsExactly(0L, 1L, 2L, 4L, 8L, 16L, 30L, 30L);
  }

  @Test
  void steadyMinuteForgivesEarlierCrashes() throws IOException {
    supervisor.start();
    secondsToReplaceACrash();
    pass(59_000);
    assertThat(secondsToReplaceACrash()).isEqualTo(1);

    pass(61_000);

    assertThat(secondsToReplaceACrash()).isZero();
  }

  @Test
  void hungWorkerIsKilledAndReplacedOnlyOnceItIsGone() throws IOException {
    supervisor.start();
    Fake hung = first();
    hung.healthy = false;

    pass(14_900);
    assertThat(hung.killed).isFalse();
    assertThat(up("1")).isZero();
    pass(5_000);
    assertThat(hung.killed).isTrue();
    assertThat(runs).hasSize(1);

    hung.status = OptionalInt.of(137);
    pass(200);
    assertThat(runs).hasSize(2);
    assertThat(restarts("hung")).isEqualTo(1);
  }

  @Test
  void oneGoodAnswerStartsTheCountAgain() throws IOException {
    supervisor.start();

    for (int i = 0; i < 3; i++) {
      first().healthy = false;
      pass(13_000);
      first().healthy = true;
      pass(1_200);
    }

    assertThat(first().killed).isFalse();
  }

  @Test
  void pauseOfTheWholeMachineKillsNobody() throws IOException {
    supervisor.start();
    pass(5_000);

    first().healthy = false;
    nowMs += 3_600_000;
    pass(1_000);
    first().healthy = true;
    pass(30_000);

    assertThat(first().killed).isFalse();
  }

  @Test
  void replacementThatNeverStartsIsKilled() throws IOException {
    supervisor.start();
    nature = worker -> worker.started = false;
    secondsToReplaceACrash();

    pass(119_000);
    assertThat(first().killed).isFalse();
    pass(1_000);
    assertThat(first().killed).isTrue();

    first().status = OptionalInt.of(137);
    supervisor.step();
    assertThat(restarts("slow_start")).isEqualTo(1);
  }

  @Test
  void launchThatFailsIsTriedAgain() throws IOException {
    supervisor.start();
    launchable = false;
    first().status = OptionalInt.of(1);
    pass(2_000);

    launchable = true;
    pass(2_000);

    assertThat(restarts("not_launched")).isEqualTo(2);
    assertThat(up("1")).isEqualTo(1);
  }

  @Test
  void workerThatFailsAtTheFirstStartFailsTheStart() {
    nature = worker -> worker.status = OptionalInt.of(1);

    assertThatThrownBy(supervisor::start).hasMessage("worker 1 exited with 1");
    assertThat(runs).hasSize(1);
  }

  @Test
  void stopNamesThoseThatMayNotHaveSavedAndStartsNoMore() throws IOException {
    supervisor.start();
    first().statusOnStop = OptionalInt.of(1);
    second.statusOnStop = OptionalInt.empty();
    long askedAtMs = nowMs;

    assertThatThrownBy(() -> supervisor.stop(TIME_TO_STOP))
        .hasMessage("worker 1 exited with 1\nworker 2 did not stop within 10s, and was killed");
    assertThat(nowMs - askedAtMs).isEqualTo(10_000);
    assertThat(second.killed).isTrue();
    assertThat(runs).hasSize(1);
  }

  @Test
  void workerThatIsStillStartingDoesNotSpoilACleanStop() throws IOException {
    supervisor.start();
    nature = worker -> worker.started = false;
    secondsToReplaceACrash();
    first().statusOnStop = OptionalInt.of(143);

    supervisor.stop(TIME_TO_STOP);

    assertThat(first().status).hasValue(143);
    assertThat(second.status).hasValue(0);
  }

  @Test
  void shareOfMemoryIsSharedOut() {
    assertThat(Workers.flagsOfOne(List.of("-XX:MaxRAMPercentage=70", "-Xss1m"), 3))
        .containsExactly("-XX:MaxRAMPercentage=17.5", "-Xss1m");
  }

  private Worker launch() throws IOException {
    if (!launchable) {
      throw new IOException("too many open files");
    }
    runs.add(new Fake());
    nature.accept(first());
    return first();
  }

  private Fake first() {
    return runs.getLast();
  }

  private long secondsToReplaceACrash() {
    Fake crashed = first();
    long crashedAtMs = nowMs;
    crashed.status = OptionalInt.of(1);
    while (first().equals(crashed) && nowMs - crashedAtMs < 600_000) {
      supervisor.step();
    }
    return (nowMs - crashedAtMs) / 1_000;
  }

  private void pass(long ms) {
    for (long untilMs = nowMs + ms; nowMs < untilMs; ) {
      supervisor.step();
    }
  }

  private double up(String worker) {
    return meters.get("throng.worker.up").tag("worker", worker).gauge().value();
  }

  private double restarts(String cause) {
    return meters.counter("throng.worker.restarts", "worker", "1", "cause", cause).count();
  }

  private static final class Fake implements Worker {
    boolean started = true;
    boolean healthy = true;
    boolean killed;
    OptionalInt status = OptionalInt.empty();
    OptionalInt statusOnStop = OptionalInt.of(0);

    @Override
    public boolean hasStarted() {
      return started;
    }

    @Override
    public CompletableFuture<Boolean> checkHealth() {
      return CompletableFuture.completedFuture(healthy);
    }

    @Override
    public OptionalInt exitStatus() {
      return status;
    }

    @Override
    public void stop() {
      status = statusOnStop;
    }

    @Override
    public void kill() {
      killed = true;
    }
  }
}
