package dev.throng.cli.soak.crowd;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Puts an end to a wait. It is far longer than any restart, so to run out of it is a fault. */
public final class Patience {
  static final Duration LIMIT = Duration.ofSeconds(90);

  /** Something has hung. */
  public static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;

    Exhausted(String what) {
      super("waited " + LIMIT.toSeconds() + " s for " + what);
    }
  }

  private final String what;
  private final long startNanos = System.nanoTime();

  public Patience(String what) {
    this.what = what;
  }

  static <T> T await(CompletableFuture<T> future, String what) throws InterruptedException {
    try {
      return future.get(LIMIT.toSeconds(), TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      throw new Exhausted(what);
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    }
  }

  /** For what need not come. It may have failed. */
  static boolean comesWithin(CompletableFuture<?> future, Duration time)
      throws InterruptedException {
    try {
      future.get(time.toMillis(), TimeUnit.MILLISECONDS);
      return true;
    } catch (TimeoutException | ExecutionException e) {
      return future.isDone();
    }
  }

  /** Between two looks at something that cannot be waited on. */
  public void pause(int milliseconds) throws InterruptedException {
    if (System.nanoTime() - startNanos > LIMIT.toNanos()) {
      throw new Exhausted(what);
    }
    Thread.sleep(milliseconds);
  }
}
