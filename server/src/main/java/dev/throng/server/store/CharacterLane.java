package dev.throng.server.store;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.throng.server.store.Backlog.Claiming;
import dev.throng.server.store.Backlog.Saving;
import dev.throng.server.store.Backlog.Turn;
import dev.throng.server.store.CharacterRows.Written;
import dev.throng.server.zone.CharacterStore;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one ordered lane for characters in play. Its thread writes whatever has gathered while it
 * wrote the last batch, so a lone claim waits for nothing and a crowd shares commits. Results and
 * callbacks run on that thread, outside the lock.
 */
final class CharacterLane implements CharacterStore, AutoCloseable {
  static final int BATCH_SIZE = 100;
  static final int MAX_WAITING_CLAIMS = 20_000;

  private static final Logger log = LoggerFactory.getLogger(CharacterLane.class);
  private static final long FIRST_PAUSE_MILLIS = 25;
  private static final long LONGEST_PAUSE_MILLIS = 1_000;

  /** When a batch of this many writes none, the fault is the table's and not a few rows'. */
  private static final int TELLING_BATCH = 10;

  private final Object lock = new Object();
  private final Backlog backlog = new Backlog();
  private final Thread writer =
      Thread.ofPlatform().name("store-lane").daemon().unstarted(this::run);
  private final CharacterRows rows;
  private final Duration claimTimeout;
  private final Counter savesWritten;
  private final Counter savesReplaced;
  private final Counter savesFenced;
  private final Counter savesUnfit;
  private final Counter commits;
  private final Counter claimsAnswered;
  private final Counter claimsFailed;
  private final Counter failures;
  private final Timer batches;

  /** Whether the latest attempt failed in a way that would fail for any character. */
  private volatile boolean inOutage;

  private volatile boolean refusesAll;
  private volatile boolean closed;

  private CharacterLane(CharacterRows rows, Duration claimTimeout, MeterRegistry meters) {
    this.rows = rows;
    this.claimTimeout = claimTimeout;
    savesWritten = meters.counter("throng.store.saves", "result", "written");
    savesReplaced = meters.counter("throng.store.saves", "result", "replaced");
    savesFenced = meters.counter("throng.store.saves", "result", "fenced");
    savesUnfit = meters.counter("throng.store.saves", "result", "unfit");
    commits = meters.counter("throng.store.commits");
    claimsAnswered = meters.counter("throng.store.claims", "result", "answered");
    claimsFailed = meters.counter("throng.store.claims", "result", "failed");
    failures = meters.counter("throng.store.failures");
    batches = meters.timer("throng.store.batch");
  }

  static CharacterLane start(CharacterRows rows, Duration claimTimeout, MeterRegistry meters) {
    CharacterLane lane = new CharacterLane(rows, claimTimeout, meters);
    Gauge.builder("throng.store.waiting.saves", lane, CharacterLane::waitingSaves).register(meters);
    lane.writer.start();
    return lane;
  }

  @Override
  public CompletableFuture<Optional<Claim>> claim(long characterId) {
    Claiming job = new Claiming(new CompletableFuture<>());
    synchronized (lock) {
      if (closed || backlog.claims() >= MAX_WAITING_CLAIMS) {
        claimsFailed.increment();
        return CompletableFuture.failedFuture(
            new RejectedExecutionException(
                closed ? "the store is closed" : "too many claims wait"));
      }
      backlog.add(characterId, job);
      lock.notifyAll();
    }
    return job.result()
        .orTimeout(claimTimeout.toNanos(), NANOSECONDS)
        .whenComplete(
            (_, failure) -> {
              if (failure != null) {
                claimsFailed.increment();
                synchronized (lock) {
                  backlog.remove(characterId, job);
                }
              }
            });
  }

  @Override
  public void save(Save save, Listener listener) {
    synchronized (lock) {
      if (backlog.add(save.characterId(), new Saving(save, save.commit(), listener))) {
        savesReplaced.increment();
      }
      lock.notifyAll();
    }
  }

  List<Long> flush(Duration limit) {
    long deadlineNanos = System.nanoTime() + limit.toNanos();
    synchronized (lock) {
      try {
        while (backlog.saves() > 0 && deadlineNanos - System.nanoTime() > 0) {
          NANOSECONDS.timedWait(lock, deadlineNanos - System.nanoTime());
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      return backlog.unsaved();
    }
  }

  boolean isStuck() {
    return (inOutage || refusesAll) && waitingSaves() > 0;
  }

  @Override
  public void close() {
    closed = true;
    writer.interrupt();
  }

  private int waitingSaves() {
    synchronized (lock) {
      return backlog.saves();
    }
  }

  private void run() {
    long pauseMillis = FIRST_PAUSE_MILLIS;
    try {
      while (!closed) {
        List<Turn> batch = nextBatch();
        boolean wrote = writeAny(batch);
        refusesAll = !wrote && batch.size() >= TELLING_BATCH;
        if (wrote) {
          pauseMillis = FIRST_PAUSE_MILLIS;
        } else {
          pause(pauseMillis);
          pauseMillis = Math.min(2 * pauseMillis, LONGEST_PAUSE_MILLIS);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Outside an outage a new job ends the pause, since its row may well be free. */
  private void pause(long millis) throws InterruptedException {
    if (inOutage) {
      Thread.sleep(millis);
      return;
    }
    synchronized (lock) {
      MILLISECONDS.timedWait(lock, millis);
    }
  }

  private List<Turn> nextBatch() throws InterruptedException {
    synchronized (lock) {
      while (backlog.isEmpty()) {
        lock.wait();
      }
      return backlog.peek(BATCH_SIZE);
    }
  }

  /** Returns whether anything was committed. */
  private boolean writeAny(List<Turn> batch) {
    Written written;
    try {
      written = batches.record(() -> write(batch));
    } catch (RuntimeException e) {
      return recover(batch, e);
    }
    if (inOutage) {
      inOutage = false;
      log.info("The database takes writes again");
    }
    refusesAll = false;
    batch.forEach(turn -> finish(turn, written));
    return true;
  }

  private Written write(List<Turn> batch) {
    List<Save> saves = new ArrayList<>();
    List<Long> claims = new ArrayList<>();
    for (Turn turn : batch) {
      if (turn.saving() != null) {
        saves.add(turn.saving().save());
      }
      if (turn.claiming() != null) {
        claims.add(turn.characterId());
      }
    }
    return rows.write(saves, claims);
  }

  private boolean recover(List<Turn> batch, RuntimeException failure) {
    failures.increment();
    if (closed) {
      return false;
    }
    if (Failures.isOutage(failure) && !Failures.isLockConflict(failure)) {
      if (!inOutage) {
        inOutage = true;
        log.warn("Saves wait for the database: {}", Failures.describe(failure));
      }
      return false;
    }
    inOutage = false;
    if (batch.size() == 1) {
      long characterId = batch.getFirst().characterId();
      log.error("The database refuses character {}: {}", characterId, Failures.describe(failure));
      synchronized (lock) {
        backlog.demote(characterId);
      }
      return false;
    }
    // One row that is refused or locked must not hold up the rest, so halve until it is alone.
    boolean first = writeAny(batch.subList(0, batch.size() / 2));
    boolean second = !inOutage && writeAny(batch.subList(batch.size() / 2, batch.size()));
    return first || second;
  }

  private void finish(Turn turn, Written written) {
    long characterId = turn.characterId();
    // Before the job goes, so that whoever sees a flush end also sees what it caused.
    if (turn.saving() != null) {
      report(turn.saving(), written);
    }
    synchronized (lock) {
      backlog.remove(characterId, turn.saving());
      backlog.remove(characterId, turn.claiming());
      backlog.requeue(characterId);
      lock.notifyAll();
    }
    if (turn.claiming() != null) {
      answer(turn.claiming(), characterId, written);
    }
  }

  private void answer(Claiming claiming, long characterId, Written written) {
    if (written.unreadable().contains(characterId)) {
      claiming
          .result()
          .completeExceptionally(
              new IllegalStateException("the state of character " + characterId + " is damaged"));
    } else {
      claimsAnswered.increment();
      claiming.result().complete(Optional.ofNullable(written.claims().get(characterId)));
    }
  }

  private void report(Saving saving, Written written) {
    long characterId = saving.save().characterId();
    try {
      if (written.saved().contains(characterId)) {
        savesWritten.increment();
        if (saving.commit() != 0) {
          commits.increment();
          saving.listener().committed(saving.commit());
        }
      } else if (written.unfit().contains(characterId)) {
        savesUnfit.increment();
        saving.listener().lost(Loss.UNFIT);
      } else {
        savesFenced.increment();
        saving.listener().lost(Loss.FENCED);
      }
    } catch (RuntimeException e) {
      log.error("Character {} could not be told what became of its save", characterId, e);
    }
  }
}
