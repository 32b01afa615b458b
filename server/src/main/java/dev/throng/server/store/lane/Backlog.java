package dev.throng.server.store.lane;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.throng.engine.Output;
import dev.throng.server.store.lane.Job.Claiming;
import dev.throng.server.store.lane.Job.Committing;
import dev.throng.server.store.lane.Job.Releasing;
import dev.throng.server.store.lane.Job.Saving;
import dev.throng.server.zone.CharacterStore.Commit;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.CharacterStore.Save;
import dev.throng.server.zone.CharacterStore.Stay;
import dev.throng.server.zone.CharacterStore.Write;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What waits to be written. A job stays until its fate is known. Any thread. */
final class Backlog {
  private final Map<Long, Line> lines = new HashMap<>();

  // Each job is in one of these, oldest first.
  private final Set<Job> urgent = new LinkedHashSet<>();
  private final Set<Job> patient = new LinkedHashSet<>();
  private final Set<Job> troubled = new LinkedHashSet<>();

  private int saves;
  private int commits;
  private int claims;
  private int releases;

  /** Whether a fresh batch might differ from the last one. */
  private boolean changed;

  /** Returns how many saves took the place of older ones. */
  synchronized int add(List<? extends Write> writes) {
    int replaced = 0;
    for (Write write : writes) {
      if (write instanceof Save save && replace(save)) {
        replaced++;
        continue;
      }
      Job job =
          switch (write) {
            case Save save -> new Saving(save);
            case Commit commit -> new Committing(commit);
          };
      for (Stay stay : job.stays()) {
        lineUp(job, stay.fence().accountId());
      }
      enter(job);
    }
    wake();
    return replaced;
  }

  /** False if so many claims wait already. */
  synchronized boolean add(Claiming job, int most) {
    if (claims >= most) {
      return false;
    }
    lineUp(job, job.accountId);
    enter(job);
    wake();
    return true;
  }

  /** Repeats become one job, as do those that a claim parted until it timed out. */
  synchronized void add(Releasing job) {
    lineUp(job, job.accountId);
    enter(job);
    job.lines.getFirst().mergeReleases().forEach(this::remove);
    wake();
  }

  /** Some that have met no trouble. Each kind has a share, so neither can starve the other. */
  synchronized List<Job> takeFresh(int mostUrgent, int mostPatient) {
    changed = false;
    var batch = new ArrayList<Job>();
    take(urgent, mostUrgent, batch);
    take(patient, mostPatient, batch);
    return batch;
  }

  synchronized List<Job> takeTroubled(int most) {
    var batch = new ArrayList<Job>();
    take(troubled, most, batch);
    return batch;
  }

  /** Those of part of a batch that wait for nothing outside it. */
  synchronized List<Job> takeAgain(List<Job> part) {
    var batch = new ArrayList<Job>();
    take(part, Integer.MAX_VALUE, batch);
    return batch;
  }

  /** Lets go of jobs whose fate is known, but for a save that was replaced as it was written. */
  @SuppressWarnings("ReferenceEquality") // Comparing whole states would only be slower.
  synchronized void finish(List<? extends Job> jobs) {
    for (Job job : jobs) {
      if (job instanceof Saving saving && saving.newest != saving.taken) {
        queueOf(job).remove(job);
        job.troubled = false;
        queueOf(job).add(job);
      } else {
        remove(job);
      }
    }
    wake();
  }

  /** Keeps a job out of fresh batches, and sends it to the back. False if it was so already. */
  synchronized boolean setAside(Job job, long nowNanos) {
    if (!queueOf(job).remove(job)) {
      return false; // A claim that has timed out, or a release that another has taken over.
    }
    troubled.add(job);
    if (job.troubled) {
      return false;
    }
    job.troubled = true;
    job.troubledSinceNanos = nowNanos;
    return true;
  }

  /**
   * A commit that is held up by trouble from before a time, and has no other commit before it. The
   * caller must refuse it.
   */
  synchronized @Nullable Committing overdue(long sinceNanos) {
    for (Job job : troubled) {
      Committing commit = job.lines.getFirst().firstCommit();
      if (job.troubledSinceNanos - sinceNanos <= 0
          && commit != null
          && commit.lines.stream().allMatch(line -> commit.equals(line.firstCommit()))) {
        List.copyOf(commit.lines).forEach(line -> clearAround(commit, line));
        return commit;
      }
    }
    return null;
  }

  /** It completes under the lock, so whatever follows it must be handed to another thread. */
  synchronized CompletableFuture<Void> emptied(Collection<Long> accountIds) {
    return CompletableFuture.allOf(
        accountIds.stream()
            .map(lines::get)
            .filter(Objects::nonNull)
            .map(line -> line.emptied)
            .toArray(CompletableFuture[]::new));
  }

  synchronized boolean hasTroubled() {
    return !troubled.isEmpty();
  }

  synchronized int saves() {
    return saves;
  }

  synchronized int commits() {
    return commits;
  }

  synchronized int releases() {
    return releases;
  }

  /** Waits until there may be a fresh batch, or for the limit. */
  synchronized void awaitChange(long limitNanos) throws InterruptedException {
    if (!changed) {
      NANOSECONDS.timedWait(this, limitNanos);
    }
  }

  /** Waits until only claims are left, or for the limit; returns the characters with writes. */
  synchronized List<Long> awaitWritten(Duration limit) {
    long deadlineNanos = System.nanoTime() + limit.toNanos();
    try {
      while (saves + commits + releases > 0 && deadlineNanos - System.nanoTime() > 0) {
        NANOSECONDS.timedWait(this, deadlineNanos - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return lines.values().stream()
        .flatMap(line -> line.jobs.stream())
        .flatMap(job -> job.unsaved().stream())
        .map(Fence::characterId)
        .distinct()
        .sorted()
        .toList();
  }

  private boolean replace(Save write) {
    Line line = lines.get(write.stay().fence().accountId());
    Output.Save save = write.save();
    if (line == null
        || !(line.jobs.getLast() instanceof Saving older)
        || !older.stay.fence().equals(write.stay().fence())
        || older.newest.follows() != save.follows()) {
      return false;
    }
    older.become(save, Math.max(older.newest.commit(), save.commit()));
    if (older.isUrgent() && patient.remove(older)) {
      urgent.add(older);
    }
    return true;
  }

  /**
   * For a commit that is refused out of turn. The saves before it must not be confirmed after that,
   * and need not be, as a refusal makes the engine save again. Those that rest on it would pile up.
   */
  private void clearAround(Committing refused, Line line) {
    List<Job> jobs = List.copyOf(line.jobs);
    int at = jobs.indexOf(refused);
    for (int i = 0; i < jobs.size(); i++) {
      if (jobs.get(i) instanceof Saving job && refused.stays().contains(job.stay)) {
        if (i < at) {
          queueOf(job).remove(job);
          job.become(job.newest, 0);
          queueOf(job).add(job);
        } else if (job.newest.follows() == refused.write.commit().number()) {
          remove(job);
        }
      }
    }
  }

  private void lineUp(Job job, long accountId) {
    Line line = lines.computeIfAbsent(accountId, Line::new);
    if (!job.lines.contains(line)) {
      line.jobs.add(job);
      job.lines.add(line);
    }
  }

  private void enter(Job job) {
    queueOf(job).add(job);
    count(job, 1);
  }

  private void remove(Job job) {
    if (queueOf(job).remove(job)) {
      count(job, -1);
      for (Line line : job.lines) {
        line.jobs.remove(job);
        if (line.jobs.isEmpty()) {
          lines.remove(line.accountId);
          line.emptied.complete(null);
        }
      }
      job.lines.clear();
    }
  }

  private static void take(Collection<Job> from, int most, List<Job> batch) {
    int start = batch.size();
    for (Job job : from) {
      if (batch.size() - start >= most) {
        break;
      } else if (isNext(job, batch)) {
        job.lines.forEach(line -> line.advanceTo(job));
        batch.add(job);
      }
    }
    for (Job job : batch) {
      if (job instanceof Saving saving) {
        saving.taken = saving.newest;
      }
    }
  }

  private static boolean isNext(Job job, List<Job> batch) {
    for (Line line : job.lines) {
      if (!line.admits(job, batch)) {
        return false;
      }
    }
    return !job.lines.isEmpty();
  }

  private Set<Job> queueOf(Job job) {
    if (job.troubled) {
      return troubled;
    }
    return job.isUrgent() ? urgent : patient;
  }

  private void count(Job job, int change) {
    switch (job) {
      case Saving _ -> saves += change;
      case Committing _ -> commits += change;
      case Claiming _ -> claims += change;
      case Releasing _ -> releases += change;
    }
  }

  private void wake() {
    changed = true;
    notifyAll();
  }
}
