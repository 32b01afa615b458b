package dev.throng.cli.cluster;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CyclicBarrier;

/** Starts tasks at one moment, each on a thread of its own. */
final class Race {
  private Race() {}

  static <T> List<CompletableFuture<T>> of(Callable<T> one, Callable<T> other) {
    return of(List.of(one, other));
  }

  /** With no rival, for what must not hold up the test. */
  static <T> CompletableFuture<T> alone(Callable<T> runner) {
    return run(runner, new CyclicBarrier(1));
  }

  static <T> List<CompletableFuture<T>> of(List<Callable<T>> runners) {
    var start = new CyclicBarrier(runners.size());
    return runners.stream().map(runner -> run(runner, start)).toList();
  }

  private static <T> CompletableFuture<T> run(Callable<T> runner, CyclicBarrier start) {
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            start.await();
            return runner.call();
          } catch (Exception e) {
            throw new CompletionException(e);
          }
        },
        Thread::startVirtualThread);
  }
}
