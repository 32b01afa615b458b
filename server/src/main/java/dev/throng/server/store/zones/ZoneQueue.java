package dev.throng.server.store.zones;

import dev.throng.engine.Stored;
import dev.throng.engine.map.ObjectChange;
import dev.throng.server.zone.ZoneStore.Claim;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What waits to be done for one zone, in order. Changes that gather are written together, so the
 * database always holds a state that the zone really had. The lane's lock guards it.
 */
final class ZoneQueue {
  sealed interface Job {}

  record Claiming(long node, CompletableFuture<Optional<Claim>> result) implements Job {}

  /** The latest change for each name, and the latest variables if they have changed. */
  static final class Writing implements Job {
    final long epoch;
    final Map<String, ObjectChange> changes = new LinkedHashMap<>();
    final CompletableFuture<Boolean> result = new CompletableFuture<>();
    @Nullable Stored variables;

    Writing(long epoch) {
      this.epoch = epoch;
    }
  }

  private final Deque<Job> jobs = new ArrayDeque<>();

  /** Whether the first job is with the database, and so must not change. */
  private boolean begun;

  private int failures;

  CompletableFuture<Optional<Claim>> claim(long node) {
    Claiming job = new Claiming(node, new CompletableFuture<>());
    jobs.add(job);
    return job.result();
  }

  /** Whether a change would take the place of an older one, and so need no more room. */
  boolean wouldReplace(long epoch, String name) {
    Writing open = openFor(epoch);
    return open != null && open.changes.containsKey(name);
  }

  /** The write that the next change joins. */
  Writing writing(long epoch) {
    Writing job = openFor(epoch);
    if (job == null) {
      job = new Writing(epoch);
      jobs.add(job);
    }
    return job;
  }

  Job begin() {
    begun = true;
    return jobs.getFirst();
  }

  void succeeded() {
    jobs.removeFirst();
    begun = false;
    failures = 0;
  }

  /** The job stays, and takes in what has gathered, which may mend whatever was refused. */
  void failed() {
    Job first = jobs.removeFirst();
    if (first instanceof Writing older
        && jobs.peekFirst() instanceof Writing newer
        && older.epoch == newer.epoch) {
      jobs.removeFirst();
      older.changes.putAll(newer.changes);
      if (newer.variables != null) {
        older.variables = newer.variables;
      }
      var _ =
          older.result.whenComplete(
              (kept, failure) -> {
                if (failure == null) {
                  newer.result.complete(kept);
                } else {
                  newer.result.completeExceptionally(failure);
                }
              });
    }
    jobs.addFirst(first);
    begun = false;
    failures++;
  }

  /** How many times running the first job has failed. */
  int failures() {
    return failures;
  }

  boolean isEmpty() {
    return jobs.isEmpty();
  }

  int changes() {
    return writings().mapToInt(job -> job.changes.size()).sum();
  }

  boolean hasWrites() {
    return writings().findAny().isPresent();
  }

  Stream<String> unsavedNames() {
    return Stream.concat(
        writings().flatMap(job -> job.changes.keySet().stream()),
        writings().filter(job -> job.variables != null).map(_ -> "(variables)"));
  }

  private Stream<Writing> writings() {
    return jobs.stream().filter(Writing.class::isInstance).map(Writing.class::cast);
  }

  private @Nullable Writing openFor(long epoch) {
    boolean lastHasBegun = begun && jobs.size() == 1;
    return !lastHasBegun && jobs.peekLast() instanceof Writing last && last.epoch == epoch
        ? last
        : null;
  }
}
