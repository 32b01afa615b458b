package dev.throng.server.store.lane;

import dev.throng.engine.Output;
import dev.throng.server.zone.CharacterStore.Commit;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.CharacterStore.Save;
import dev.throng.server.zone.CharacterStore.Stay;
import dev.throng.server.zone.Seats.Admission;
import dev.throng.server.zone.Seats.Onward;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Something that waits in the lane. What changes in it is guarded by the {@link Backlog}. */
abstract sealed class Job {
  static final class Saving extends Job {
    final Stay stay;
    Output.Save newest;

    /** What the batch in hand writes, which a newer one may overtake meanwhile. */
    Output.Save taken;

    Saving(Save save) {
      stay = save.stay();
      newest = save.save();
      taken = newest;
    }

    /** Makes it this state, to be confirmed under this number. */
    void become(Output.Save save, long commit) {
      newest =
          new Output.Save(
              save.characterId(),
              save.position(),
              save.facing(),
              save.level(),
              save.state(),
              commit,
              save.follows());
    }

    @Override
    public String toString() {
      return "a save of character " + stay.fence().characterId();
    }
  }

  static final class Committing extends Job {
    final Commit write;

    Committing(Commit write) {
      this.write = write;
    }

    @Override
    public String toString() {
      return "a commit of characters "
          + write.stays().stream().map(stay -> stay.fence().characterId()).toList();
    }
  }

  static final class Claiming extends Job {
    final long node;
    final long accountId;
    final long characterId;
    final CompletableFuture<Admission> result = new CompletableFuture<>();

    Claiming(long node, long accountId, long characterId) {
      this.node = node;
      this.accountId = accountId;
      this.characterId = characterId;
    }

    @Override
    public String toString() {
      return "a claim of character " + characterId;
    }
  }

  static final class Releasing extends Job {
    final long node;
    final long accountId;
    volatile @Nullable Onward onward;
    private List<CompletableFuture<Void>> waiters = new ArrayList<>(1);

    Releasing(long node, long accountId, @Nullable Onward onward, CompletableFuture<Void> result) {
      this.node = node;
      this.accountId = accountId;
      this.onward = onward;
      waiters.add(result);
    }

    /** Takes over the work of the release just before it, if one job can do both. */
    synchronized boolean absorb(Releasing older) {
      Onward own = onward;
      Onward theirs = older.onward;
      if (node != older.node
          || (own != null && theirs != null && !own.fence().equals(theirs.fence()))) {
        return false;
      }
      onward = own == null ? theirs : own;
      List<CompletableFuture<Void>> all = older.takeWaiters();
      all.addAll(waiters);
      waiters = all;
      return true;
    }

    synchronized List<CompletableFuture<Void>> takeWaiters() {
      List<CompletableFuture<Void>> taken = waiters;
      waiters = new ArrayList<>(0);
      return taken;
    }

    @Override
    public String toString() {
      return "a release of account " + accountId;
    }
  }

  /** Those of its accounts. It is empty once the job has left the backlog. */
  final List<Line> lines = new ArrayList<>(1);

  /** Whether the database has rejected it, or a row that it needs has been locked. */
  boolean troubled;

  long troubledSinceNanos;

  /** Whether a player is waiting to hear of it. */
  boolean isUrgent() {
    return this instanceof Committing || (this instanceof Saving job && job.newest.commit() != 0);
  }

  /** Whose characters it writes. */
  List<Stay> stays() {
    return switch (this) {
      case Saving saving -> List.of(saving.stay);
      case Committing committing -> committing.write.stays();
      case Claiming _, Releasing _ -> List.of();
    };
  }

  /** The characters of which it holds something that is not yet stored. */
  List<Fence> unsaved() {
    Onward onward = this instanceof Releasing job ? job.onward : null;
    return onward != null ? List.of(onward.fence()) : stays().stream().map(Stay::fence).toList();
  }

  List<Long> accounts() {
    return switch (this) {
      case Claiming job -> List.of(job.accountId);
      case Releasing job -> List.of(job.accountId);
      case Saving _, Committing _ ->
          stays().stream().map(stay -> stay.fence().accountId()).toList();
    };
  }
}
