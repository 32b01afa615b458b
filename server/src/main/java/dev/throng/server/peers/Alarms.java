package dev.throng.server.peers;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs a task later, by the real clock or a test's. */
@FunctionalInterface
public interface Alarms {
  Alarms REAL =
      (delay, task) ->
          CompletableFuture.delayedExecutor(
                  delay.toNanos(), TimeUnit.NANOSECONDS, Thread::startVirtualThread)
              .execute(task);

  void after(Duration delay, Runnable task);
}
