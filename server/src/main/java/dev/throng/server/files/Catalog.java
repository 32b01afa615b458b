package dev.throng.server.files;

import dev.throng.server.files.ClientFolder.Problem;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the listing up with the disk. Requests start the scans, so an idle server does nothing, and
 * nothing depends on change notices, which network disks and containers' mounts often lack.
 */
final class Catalog implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(Catalog.class);

  /** How long a request waits for a scan before it makes do with the one before. */
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private static final int MAX_PROBLEMS_LOGGED = 100;

  private final ExecutorService scanner =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("files-scan").daemon().factory());
  private final Path game;
  private final Duration rescanInterval;
  private final Timer scans;
  private volatile Listing listing = Listing.EMPTY;
  private volatile long scannedNanos;

  /** A scan that has not begun, which all who ask until then share. Guarded by this. */
  private @Nullable CompletableFuture<Listing> queued;

  private Catalog(Path game, Duration rescanInterval, MeterRegistry meters) {
    this.game = game;
    this.rescanInterval = rescanInterval;
    scans = meters.timer("throng.files.scan");
  }

  /** Returns once every file is hashed. */
  static Catalog open(Path game, Duration rescanInterval, MeterRegistry meters) {
    Catalog catalog = new Catalog(game, rescanInterval, meters);
    catalog.scan();
    Gauge.builder("throng.files.listed", catalog, it -> it.listing.count()).register(meters);
    Gauge.builder("throng.files.listed.bytes", catalog, it -> it.listing.bytes()).register(meters);
    Gauge.builder("throng.files.left.out", catalog, it -> it.listing.problems().size())
        .register(meters);
    return catalog;
  }

  /** The latest listing, however old. */
  Listing last() {
    return listing;
  }

  /** A listing that is no older than the interval, unless a scan takes long. */
  Listing recent() {
    return System.nanoTime() - scannedNanos < rescanInterval.toNanos() ? listing : rescanned();
  }

  /** A listing from a scan that begins after this call, unless it takes long. */
  Listing rescanned() {
    return queueScan()
        .copy()
        .orTimeout(PATIENCE.toNanos(), TimeUnit.NANOSECONDS)
        .exceptionally(_ -> listing)
        .join();
  }

  @Override
  public synchronized void close() {
    scanner.shutdownNow();
  }

  private synchronized CompletableFuture<Listing> queueScan() {
    if (scanner.isShutdown()) {
      return CompletableFuture.completedFuture(listing);
    }
    if (queued == null) {
      queued = CompletableFuture.supplyAsync(this::runQueued, scanner);
    }
    return queued;
  }

  private Listing runQueued() {
    synchronized (this) {
      queued = null;
    }
    try {
      scan();
    } catch (RuntimeException e) {
      log.error("Could not scan the client folder of {}", game, e);
    }
    return listing;
  }

  private void scan() {
    Timer.Sample timing = Timer.start();
    Listing next = listing.next(ClientFolder.walk(game, ClientFolder.MAX_NAMES));
    // A stop fails every read, which must not pass for files that have gone.
    if (!scanner.isShutdown()) {
      report(listing, next);
      listing = next;
      scannedNanos = System.nanoTime();
      timing.stop(scans);
    }
  }

  private static void report(Listing before, Listing after) {
    Set<Problem> known = Set.copyOf(before.problems());
    List<Problem> news = after.problems().stream().filter(it -> !known.contains(it)).toList();
    news.stream()
        .limit(MAX_PROBLEMS_LOGGED)
        .forEach(problem -> log.warn("{} is not served: {}", problem.file(), problem.reason()));
    if (news.size() > MAX_PROBLEMS_LOGGED) {
      log.warn("Nor are {} more; 'throng check' lists them", news.size() - MAX_PROBLEMS_LOGGED);
    }
    if (!after.manifestSha256().equals(before.manifestSha256())) {
      log.info("Serving the client folder: {} bytes in {} files", after.bytes(), after.count());
    }
  }
}
