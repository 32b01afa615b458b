package dev.throng.server.store.lane;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One account's jobs, in order. It is the account's and not a character's because a family's goods
 * pass from one of its characters to the next.
 */
final class Line {
  final long accountId;
  final List<Job> jobs = new ArrayList<>(2);

  /** The batch for which {@link #taken} counts. */
  private List<Job> batch = List.of();

  private int taken;

  /** Completes once the last job has gone. */
  final CompletableFuture<Void> emptied = new CompletableFuture<>();

  Line(long accountId) {
    this.accountId = accountId;
  }

  /**
   * Whether a job can join a batch, which lacks nothing before it but saves that can join too. A
   * batch's writes run first, then its releases, and then its claims.
   */
  @SuppressWarnings("ReferenceEquality") // A batch is known by its identity.
  boolean admits(Job job, List<Job> to) {
    if (batch != to) {
      batch = to;
      taken = 0;
    }
    Job last = taken > 0 ? jobs.get(taken - 1) : null;
    if (last instanceof Job.Claiming) {
      return false;
    } else if (last instanceof Job.Releasing) {
      return job instanceof Job.Claiming && jobs.indexOf(job) == taken;
    }
    for (int i = taken; i < jobs.size(); i++) {
      Job next = jobs.get(i);
      if (next.equals(job)) {
        return true;
      } else if (next.troubled || !(next instanceof Job.Saving)) {
        return false;
      }
    }
    return false;
  }

  /** Adds the saves before a job that it {@link #admits}, and counts the job as taken. */
  void advanceTo(Job job) {
    for (Job next = jobs.get(taken++); !next.equals(job); next = jobs.get(taken++)) {
      batch.add(next);
    }
  }

  /** Has each release take over from one just before it, and returns those that are now idle. */
  List<Job> mergeReleases() {
    var absorbed = new ArrayList<Job>(1);
    for (int i = 1; i < jobs.size(); i++) {
      if (jobs.get(i - 1) instanceof Job.Releasing older
          && jobs.get(i) instanceof Job.Releasing newer
          && newer.absorb(older)) {
        absorbed.add(older);
      }
    }
    return absorbed;
  }

  Job.@Nullable Committing firstCommit() {
    for (Job job : jobs) {
      if (job instanceof Job.Committing commit) {
        return commit;
      }
    }
    return null;
  }
}
