package dev.throng.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for what another thread or process does, where there is no future to join. */
public final class Eventually {
  private Eventually() {}

  public static void holds(String what, BooleanSupplier condition) {
    long deadlineNanos = System.nanoTime() + Duration.ofSeconds(60).toNanos();
    while (!condition.getAsBoolean()) {
      assertThat(deadlineNanos - System.nanoTime()).as("time left until " + what).isPositive();
      LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
    }
  }
}
