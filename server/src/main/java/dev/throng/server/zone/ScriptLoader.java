package dev.throng.server.zone;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.throng.api.ScriptException;
import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.schema.Durations;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Loads and closes games' scripts, away from the tick and the network, since either may take
 * seconds. Calls come from any thread.
 */
public final class ScriptLoader implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(ScriptLoader.class);

  private record Spare(Game game, Hooks hooks) {}

  private final Executor threads;
  private final Duration timeout;
  private final Queue<Spare> spares = new ConcurrentLinkedQueue<>();
  private final AtomicInteger open = new AtomicInteger();

  /** Allows each zone's scripts the timeout to load. */
  public ScriptLoader(Executor threads, Duration timeout, MeterRegistry meters) {
    this.threads = threads;
    this.timeout = timeout;
    Gauge.builder("throng.scripts.sets", open::get).register(meters);
  }

  /** A thread for each task, so that a plugin that never returns holds up no later version. */
  public static ExecutorService newThreads() {
    return new ThreadPoolExecutor(
        0,
        Integer.MAX_VALUE,
        0,
        TimeUnit.SECONDS,
        new SynchronousQueue<>(),
        Thread.ofPlatform().name("scripts-", 0).daemon().factory(),
        new ThreadPoolExecutor.DiscardPolicy());
  }

  /**
   * Waits while the scripts of a node's first zones load, so that a broken one can stop the start.
   *
   * @throws ScriptException with the file and the line
   */
  public void preload(Game game, int zones) {
    try {
      loadEach(Collections.nCopies(zones, game))
          .join()
          .forEach(hooks -> spares.add(new Spare(game, hooks)));
    } catch (CompletionException e) {
      throw e.getCause() instanceof ScriptException broken ? broken : e;
    }
  }

  /** A set of scripts for each of these, or else a {@link ScriptException} and none. */
  public CompletableFuture<List<Hooks>> loadEach(List<Game> games) {
    List<Hooks> loaded = new ArrayList<>();
    CompletableFuture<Void> all = completedFuture(null);
    for (Game game : games) {
      all = all.thenCompose(_ -> loadAnew(game)).thenAccept(loaded::add);
    }
    return all.thenApply(_ -> loaded)
        .whenComplete(
            (_, failure) -> {
              if (failure != null) {
                loaded.forEach(this::discard);
              }
            });
  }

  /** Closes what was preloaded and never used. Zones give up their own as they end. */
  @Override
  public void close() {
    for (Spare spare = spares.poll(); spare != null; spare = spares.poll()) {
      discard(spare.hooks());
    }
  }

  CompletableFuture<Hooks> load(Game game) {
    Spare spare = spares.poll();
    if (spare != null && spare.game().equals(game)) {
      return completedFuture(spare.hooks());
    } else if (spare != null) {
      discard(spare.hooks());
    }
    return loadAnew(game);
  }

  /** Closes a set that no zone has been given. */
  public void discard(Hooks hooks) {
    threads.execute(
        () -> {
          try {
            hooks.close();
          } catch (RuntimeException | LinkageError e) {
            LOG.warn("A game's scripts failed to close", e);
          } finally {
            open.decrementAndGet();
          }
        });
  }

  private CompletableFuture<Hooks> loadAnew(Game game) {
    var result = new CompletableFuture<Hooks>();
    threads.execute(
        () -> {
          try {
            Hooks hooks = Hooks.of(game);
            open.incrementAndGet();
            if (!result.complete(hooks)) {
              discard(hooks);
            }
          } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            result.completeExceptionally(e);
          }
        });
    return result
        .orTimeout(timeout.toMillis(), TimeUnit.MILLISECONDS)
        .exceptionallyCompose(failure -> failedFuture(blame(failure)));
  }

  private ScriptException blame(Throwable failure) {
    return switch (failure) {
      case ScriptException broken -> broken;
      case TimeoutException _ ->
          new ScriptException(
              "the game's scripts did not load within %s, which is the setting reload.timeout"
                  .formatted(Durations.format(timeout)));
      default -> new ScriptException("the game's scripts failed to load: " + failure, failure);
    };
  }
}
