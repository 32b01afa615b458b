package dev.throng.cli.workers;

import dev.throng.cli.process.Jvm;
import dev.throng.server.settings.Settings;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The workers of this process, kept running until they are closed. */
public final class Workers implements AutoCloseable {
  private static final Duration LOOK_EVERY = Duration.ofMillis(100);
  private static final String MEMORY_SHARE = "-XX:MaxRAMPercentage=";

  /** For the JVM, reading the game and migrating, beside the waits that settings bound. */
  private static final Duration TIME_TO_BOOT = Duration.ofMinutes(5);

  /** Where a worker was found when it first started. */
  public record Listing(int number, URI game, URI ops) {}

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();
  private final List<Slot> slots = new ArrayList<>();
  private final List<Listing> listings = new ArrayList<>();
  private final Supervisor supervisor;
  private final Duration timeToStop;
  private CompletableFuture<Void> watching = CompletableFuture.completedFuture(null);
  private volatile boolean closing;

  /**
   * Starts nothing yet.
   *
   * @param arguments the command line of a worker
   */
  public Workers(
      List<Orders> orders,
      List<String> arguments,
      Settings settings,
      Duration timeToStop,
      MeterRegistry meters) {
    this.timeToStop = timeToStop;
    // It may wait for each of the two stores.
    Duration waits = settings.databaseWait().multipliedBy(2).plus(settings.reload().timeout());
    var patience = new Slot.Patience(TIME_TO_BOOT.plus(waits), settings.workers().hungAfter());
    List<String> flags = flagsOfOne(Jvm.flags(), orders.size());
    for (Orders own : orders) {
      Slot.Launcher launcher = () -> WorkerProcess.launch(own, flags, arguments, http);
      slots.add(new Slot(own.number(), launcher, patience, meters));
    }
    supervisor =
        new Supervisor(
            slots,
            () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()),
            () -> LockSupport.parkNanos(LOOK_EVERY.toNanos()));
  }

  /** Returns once every worker takes players. */
  public void start() throws IOException {
    supervisor.start();
    slots.forEach(slot -> listings.add(((WorkerProcess) slot.worker().orElseThrow()).listing()));
    Thread.Builder thread = Thread.ofPlatform().name("supervisor").daemon();
    watching = CompletableFuture.runAsync(this::watch, thread::start);
  }

  public List<Listing> listings() {
    return List.copyOf(listings);
  }

  public List<String> whyNotReady() {
    return supervisor.isAnyUp() ? List.of() : List.of("no worker is up");
  }

  /**
   * Stops every worker.
   *
   * @throws IOException naming those that may not have saved everything
   */
  @Override
  public void close() throws IOException {
    closing = true;
    watching.join();
    try {
      supervisor.stop(timeToStop);
    } finally {
      http.shutdownNow();
    }
  }

  /** The parent's flags, but that a share of the machine's memory is shared out. */
  static List<String> flagsOfOne(List<String> flags, int workers) {
    return flags.stream()
        .map(
            flag ->
                flag.startsWith(MEMORY_SHARE)
                    ? MEMORY_SHARE
                        + Double.parseDouble(flag.substring(MEMORY_SHARE.length())) / (workers + 1)
                    : flag)
        .toList();
  }

  private void watch() {
    while (!closing) {
      supervisor.step();
    }
  }
}
