package dev.throng.server.store.zones;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.throng.engine.Stored;
import dev.throng.engine.map.ObjectChange;
import dev.throng.server.store.sql.Failures;
import dev.throng.server.store.sql.StoredJson;
import dev.throng.server.store.zones.ZoneQueue.Claiming;
import dev.throng.server.store.zones.ZoneQueue.Job;
import dev.throng.server.store.zones.ZoneQueue.Writing;
import dev.throng.server.zone.ZoneId;
import dev.throng.server.zone.ZoneStore;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The ordered lane for zones, of which instances only ever claim. Its thread gives each zone that
 * has work one transaction in turn, so a zone that the database refuses holds up no other. Results
 * complete on that thread, outside the lock.
 */
public final class ZoneLane implements ZoneStore, AutoCloseable {
  /** For one zone: twice as many as it can have objects. */
  static final int MAX_WAITING_CHANGES = 20_000;

  private static final Logger log = LoggerFactory.getLogger(ZoneLane.class);
  private static final long FIRST_PAUSE_MILLIS = 25;
  private static final long LONGEST_PAUSE_MILLIS = 1_000;

  /** Fewer may be a lock that was held for a moment. */
  private static final int TELLING_FAILURES = 3;

  private final Object lock = new Object();
  private final SequencedMap<ZoneId, ZoneQueue> queues = new LinkedHashMap<>();
  private final Thread writer =
      Thread.ofPlatform().name("store-zones").daemon().unstarted(this::run);
  private final ZoneRows rows;
  private final MeterRegistry meters;
  private volatile boolean closed;

  private ZoneLane(ZoneRows rows, MeterRegistry meters) {
    this.rows = rows;
    this.meters = meters;
  }

  public static ZoneLane start(ZoneRows rows, MeterRegistry meters) {
    ZoneLane lane = new ZoneLane(rows, meters);
    Gauge.builder("throng.store.waiting.changes", lane, ZoneLane::waitingChanges).register(meters);
    Gauge.builder("throng.store.waiting.zones", lane, ZoneLane::waitingZones).register(meters);
    lane.writer.start();
    return lane;
  }

  @Override
  public CompletableFuture<Optional<Claim>> claim(ZoneId zone, long node) {
    synchronized (lock) {
      return queueOf(zone).claim(node);
    }
  }

  @Override
  public CompletableFuture<Boolean> save(ZoneId zone, long epoch, ObjectChange change) {
    if (zone.instance() != 0) {
      return CompletableFuture.completedFuture(true);
    }
    synchronized (lock) {
      ZoneQueue queue = queueOf(zone);
      if (queue.wouldReplace(epoch, change.name())) {
        count("replaced", 1);
      } else if (queue.changes() >= MAX_WAITING_CHANGES) {
        count("refused", 1);
        return CompletableFuture.failedFuture(
            new RejectedExecutionException("too many changes wait for the database"));
      }
      Writing job = queue.writing(epoch);
      job.changes.put(change.name(), change);
      // Not a copy, which the job would hold on to for as long as an outage lasts.
      return job.result;
    }
  }

  @Override
  public CompletableFuture<Boolean> save(ZoneId zone, long epoch, Stored variables) {
    if (zone.instance() != 0) {
      return CompletableFuture.completedFuture(true);
    }
    synchronized (lock) {
      Writing job = queueOf(zone).writing(epoch);
      job.variables = variables;
      return job.result;
    }
  }

  /** Waits until no change is left, or for the limit, and names those that are. */
  public List<String> flush(Duration limit) {
    long deadlineNanos = System.nanoTime() + limit.toNanos();
    synchronized (lock) {
      try {
        while (queues.values().stream().anyMatch(ZoneQueue::hasWrites)
            && deadlineNanos - System.nanoTime() > 0) {
          NANOSECONDS.timedWait(lock, deadlineNanos - System.nanoTime());
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      return queues.entrySet().stream()
          .flatMap(zone -> zone.getValue().unsavedNames().map(name -> zone.getKey() + "/" + name))
          .distinct()
          .sorted()
          .toList();
    }
  }

  /** The zones whose claim or changes keep failing. */
  public List<String> stuck() {
    synchronized (lock) {
      return queues.entrySet().stream()
          .filter(zone -> zone.getValue().failures() >= TELLING_FAILURES)
          .map(zone -> zone.getKey().toString())
          .sorted()
          .toList();
    }
  }

  @Override
  public void close() {
    closed = true;
    writer.interrupt();
  }

  private ZoneQueue queueOf(ZoneId zone) {
    if (!queues.containsKey(zone)) {
      lock.notifyAll();
    }
    return queues.computeIfAbsent(zone, _ -> new ZoneQueue());
  }

  private int waitingChanges() {
    synchronized (lock) {
      return queues.values().stream().mapToInt(ZoneQueue::changes).sum();
    }
  }

  private int waitingZones() {
    synchronized (lock) {
      return queues.size();
    }
  }

  private void run() {
    try {
      while (!closed) {
        takeTurn();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void takeTurn() throws InterruptedException {
    ZoneId zone;
    ZoneQueue queue;
    Job job;
    synchronized (lock) {
      while (queues.isEmpty()) {
        lock.wait();
      }
      Map.Entry<ZoneId, ZoneQueue> first = Objects.requireNonNull(queues.firstEntry());
      zone = first.getKey();
      queue = first.getValue();
      queues.putLast(zone, queue);
      job = queue.begin();
    }
    try {
      carryOut(zone, job);
    } catch (RuntimeException e) {
      recover(zone, queue, e);
      return;
    }
    synchronized (lock) {
      if (queue.failures() > 0) {
        log.info("The database takes the writes of zone {} again", zone);
      }
      queue.succeeded();
      if (queue.isEmpty()) {
        queues.remove(zone);
      }
      lock.notifyAll();
    }
  }

  private void carryOut(ZoneId zone, Job job) {
    switch (job) {
      case Claiming claiming -> claiming.result().complete(rows.claim(zone, claiming.node()));
      case Writing writing -> write(zone, writing);
    }
  }

  private void write(ZoneId zone, Writing job) {
    List<ObjectChange> changes = List.copyOf(job.changes.values());
    boolean kept;
    try {
      kept = rows.write(zone, job.epoch, changes, job.variables);
    } catch (StoredJson.Unfit e) {
      count("refused", changes.size());
      job.result.completeExceptionally(
          new IllegalArgumentException("its variables do not fit: " + e.getMessage()));
      return;
    }
    count(kept ? "written" : "fenced", changes.size());
    if (!kept) {
      log.warn("Zone {} has a newer owner, so its latest changes are dropped", zone);
    }
    job.result.complete(kept);
  }

  private void recover(ZoneId zone, ZoneQueue queue, RuntimeException failure)
      throws InterruptedException {
    meters.counter("throng.store.failures").increment();
    synchronized (lock) {
      queue.failed();
      if (queue.failures() == 1 && !closed) {
        log.warn("Zone {} waits for the database: {}", zone, Failures.describe(failure));
      }
      // No pause while some zone has not failed, and another zone ends one, since it may succeed.
      int fewest = queues.values().stream().mapToInt(ZoneQueue::failures).min().orElse(0);
      if (fewest > 0) {
        long millis = FIRST_PAUSE_MILLIS << Math.min(fewest - 1, 10);
        MILLISECONDS.timedWait(lock, Math.min(millis, LONGEST_PAUSE_MILLIS));
      }
    }
  }

  private void count(String result, int changes) {
    meters.counter("throng.store.changes", "result", result).increment(changes);
  }
}
