package dev.throng.server.move;

import dev.throng.server.cluster.Means;
import dev.throng.server.cluster.Membership;
import dev.throng.server.peers.Alarms;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** What both ends of a move work with. */
record Tools(Means means, Membership membership, Premises premises, Deeds deeds, Alarms alarms) {
  private static final Duration BETWEEN_CONVEYANCES = Duration.ofMillis(200);

  Executor thread() {
    return premises.thread();
  }

  long nowMs() {
    return means.nanos().getAsLong() / 1_000_000;
  }

  /** Completes on the network thread. */
  CompletableFuture<Void> after(Duration delay) {
    var due = new CompletableFuture<Void>();
    alarms.after(delay, () -> thread().execute(() -> due.complete(null)));
    return due;
  }

  /** Does something slow or blocking, and completes on the network thread. */
  <T> CompletableFuture<T> aside(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, means.work())
        .whenCompleteAsync((_, _) -> {}, thread());
  }

  /**
   * Completes on the network thread: as the other does, or with a setback once it is interrupted.
   */
  <T> CompletableFuture<T> unlessInterrupted(Passage passage, CompletableFuture<T> awaited) {
    var result = new CompletableFuture<T>();
    var _ =
        passage.interrupted.thenRun(
            () -> result.completeExceptionally(new Setback("the zone or its node is stopping")));
    var _ =
        awaited.whenCompleteAsync(
            (value, failure) -> {
              if (failure == null) {
                result.complete(value);
              } else {
                result.completeExceptionally(failure);
              }
            },
            thread());
    return result;
  }

  /** Repeats through an outage, since until it has an answer nobody knows whose the zone is. */
  CompletableFuture<Optional<Map<Long, Long>>> convey(Deeds.Deed deed) {
    var result = new CompletableFuture<Optional<Map<Long, Long>>>();
    convey(deed, result);
    return result;
  }

  private void convey(Deeds.Deed deed, CompletableFuture<Optional<Map<Long, Long>>> result) {
    var _ =
        aside(() -> deeds.convey(deed))
            .whenComplete(
                (passed, failure) -> {
                  if (failure == null) {
                    result.complete(passed);
                  } else {
                    means.meters().counter("throng.move.swap.failures").increment();
                    var _ = after(BETWEEN_CONVEYANCES).thenRun(() -> convey(deed, result));
                  }
                });
  }
}
