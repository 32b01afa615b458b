package dev.throng.server.store.lane;

import dev.throng.engine.Output;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Commit;
import dev.throng.server.zone.CharacterStore.Save;
import dev.throng.server.zone.CharacterStore.Stay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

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
    final long accountId;
    final long characterId;
    final CompletableFuture<Optional<Claim>> result = new CompletableFuture<>();

    Claiming(long accountId, long characterId) {
      this.accountId = accountId;
      this.characterId = characterId;
    }

    @Override
    public String toString() {
      return "a claim of character " + characterId;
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
      case Claiming _ -> List.of();
    };
  }
}
