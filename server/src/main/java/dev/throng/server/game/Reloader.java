package dev.throng.server.game;

import dev.throng.api.ScriptException;
import dev.throng.content.document.DocumentException;
import dev.throng.content.map.GroundChange;
import dev.throng.engine.Game;
import dev.throng.engine.map.GameMap;
import dev.throng.server.zone.Presence;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the game's folder again and swaps the result in, one attempt at a time. Any thread. */
public final class Reloader {
  private static final Logger LOG = LoggerFactory.getLogger(Reloader.class);

  /** What a reload would find: a version of the game, and what would keep it out. */
  public record Preview(String version, List<String> faults, List<String> changes) {}

  private final Path given;
  private final Presence zones;
  private final Executor thread;
  private final Counter applied;
  private final Counter broken;
  private final Counter needingRestart;
  private final Counter failed;
  private final Timer time;
  private @Nullable CompletableFuture<Reload> waiting;
  private volatile boolean stale;

  /**
   * Does nothing until it is asked.
   *
   * @param given the game's folder or its {@code game.yaml}; links in it are followed each time
   * @param thread runs one task at a time, which may block
   */
  public Reloader(Path given, Presence zones, Executor thread, MeterRegistry meters) {
    this.given = given;
    this.zones = zones;
    this.thread = thread;
    applied = meters.counter("throng.reloads", "result", "applied");
    broken = meters.counter("throng.reloads", "result", "broken");
    needingRestart = meters.counter("throng.reloads", "result", "needs_restart");
    failed = meters.counter("throng.reloads", "result", "failed");
    time = meters.timer("throng.reloading");
    Gauge.builder("throng.game.stale", () -> stale ? 1 : 0).register(meters);
  }

  /** The thread for reloads, on which a game's folder is also watched. */
  public static ScheduledExecutorService newThread() {
    return new ScheduledThreadPoolExecutor(
        1,
        Thread.ofPlatform().name("reload").daemon().factory(),
        new ThreadPoolExecutor.DiscardPolicy());
  }

  /**
   * The outcome of an attempt that reads the files after this call. All who ask while one is under
   * way share the next.
   */
  public synchronized CompletableFuture<Reload> reload() {
    CompletableFuture<Reload> next = waiting;
    if (next == null) {
      next = new CompletableFuture<>();
      waiting = next;
      var _ = next.completeAsync(this::takeTurn, thread);
    }
    return next.copy();
  }

  /** Reads the files and changes nothing. Scripts are not loaded. */
  public CompletableFuture<Preview> preview() {
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            Game next = Games.load(given);
            return new Preview(
                ContentVersion.of(next.sources()), List.of(), unswappable(zones.game(), next));
          } catch (DocumentException | ScriptException | UncheckedIOException e) {
            return new Preview("", brokenBy(e).faults(), List.of());
          }
        },
        thread);
  }

  private Reload takeTurn() {
    synchronized (this) {
      waiting = null;
    }
    Timer.Sample started = Timer.start();
    try {
      Reload outcome = attempt();
      report(outcome, TimeUnit.NANOSECONDS.toMillis(started.stop(time)));
      return outcome;
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      stale = true;
      failed.increment();
      LOG.error("A fault in the server stopped a reload", e);
      throw e;
    }
  }

  private Reload attempt() {
    try {
      Game running = zones.game();
      Game read = Games.load(given);
      // A ring holds every version of its last minutes.
      Game next = read.withSources(read.sources().sharing(running.sources()));
      List<String> changes = unswappable(running, next);
      return changes.isEmpty()
          ? new Reload.Applied(zones.reload(next).join())
          : new Reload.NeedsRestart(changes);
    } catch (DocumentException | ScriptException | UncheckedIOException e) {
      return brokenBy(e);
    } catch (CompletionException e) {
      if (e.getCause() instanceof ScriptException cause) {
        return brokenBy(cause);
      }
      throw e;
    }
  }

  /** Clients, caches and navmeshes hold these, and were given them once. */
  private static List<String> unswappable(Game running, Game next) {
    List<String> changes = new ArrayList<>();
    if (!running.movement().equals(next.movement())) {
      changes.add("movement has changed in game.yaml");
    }
    if (running.viewDistanceMm() != next.viewDistanceMm()) {
      changes.add("viewDistance has changed in game.yaml");
    }
    if (!running.startMap().name().equals(next.startMap().name())) {
      changes.add("the start map is another");
    }
    for (GameMap before : running.maps()) {
      next.on(before.name()).stream()
          .flatMap(after -> unswappable(before, after.map()).stream())
          .forEach(change -> changes.add("in %s, %s".formatted(before.name(), change)));
    }
    return changes;
  }

  /** Whether or not the map has a zone here, since it may have one on another node. */
  private static List<String> unswappable(GameMap before, GameMap after) {
    List<String> changes = new ArrayList<>();
    if (before.copies().instanced() != after.copies().instanced()) {
      changes.add("instanced has changed in map.yaml");
    }
    if (!before.limits().equals(after.limits())) {
      changes.add("chunks has changed in map.yaml");
    }
    GroundChange.between(before, after).ifPresent(changes::add);
    return changes;
  }

  /** A script chooses the words of its error, and they may end up on a terminal. */
  private static Reload.Broken brokenBy(Exception fault) {
    return new Reload.Broken(
        String.valueOf(fault.getMessage())
            .lines()
            .map(line -> line.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " "))
            .toList());
  }

  private void report(Reload outcome, long tookMs) {
    stale = !(outcome instanceof Reload.Applied);
    switch (outcome) {
      case Reload.Applied(List<String> restarted) -> {
        LOG.info("Reloaded the game in {} ms", tookMs);
        restarted.forEach(realm -> LOG.warn("The zone of {} restarts with the new version", realm));
        applied.increment();
      }
      case Reload.Broken(List<String> faults) -> {
        LOG.error("The game is not reloaded, and the old version runs on. The new one has faults:");
        faults.forEach(fault -> LOG.error("{}", fault));
        broken.increment();
      }
      case Reload.Uneven _ -> throw new AssertionError("one node cannot differ from itself");
      case Reload.NeedsRestart(List<String> changes) -> {
        LOG.warn(
            "The game is not reloaded, and the old version runs on. The new one needs a restart: {}",
            String.join("; ", changes));
        needingRestart.increment();
      }
    }
  }
}
