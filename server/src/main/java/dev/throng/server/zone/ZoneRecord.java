package dev.throng.server.zone;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Input;
import dev.throng.engine.Stored;
import dev.throng.engine.map.ObjectChange;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One run of a zone, as its store knows it. Only the ticking thread changes it. */
final class ZoneRecord {
  private final ZoneStore store;
  private final ZoneId id;
  private final long node;
  private final CompletableFuture<Optional<ZoneStore.Claim>> claim;

  /** 0 unless a move has raised it since the claim. */
  private volatile long raisedEpoch;

  private volatile CompletableFuture<Boolean> latestSave = completedFuture(true);
  private @Nullable CompletableFuture<Boolean> watched;
  private volatile @Nullable String lost;

  ZoneRecord(ZoneStore store, Zone.Start start) {
    this.store = store;
    id = start.id();
    node = start.node();
    claim = start.arriving() ? new CompletableFuture<>() : store.claim(id, node);
  }

  void raiseEpochTo(long epoch) {
    raisedEpoch = epoch;
  }

  /** Raises the epoch if the zone is still this node's, and says whether it is. */
  CompletableFuture<Boolean> reclaim() {
    return store
        .claim(id, node)
        .thenApply(
            again -> {
              again.ifPresent(it -> raiseEpochTo(it.epoch()));
              return again.isPresent();
            });
  }

  /** Whether what is stored has been read. Until then the zone must not run. */
  boolean isReady() {
    return claim.isDone();
  }

  /** Whether it has turned out to be another node's, or nobody's. */
  boolean isDenied() {
    return claim.isDone() && !claim.isCompletedExceptionally() && claim.resultNow().isEmpty();
  }

  /** Throws if a save has been refused, since playing on would only lose more. */
  void checkSaving() {
    if (lost != null) {
      throw new IllegalStateException("the zone " + id + " cannot be saved: " + lost);
    }
  }

  /** What earlier runs have stored, for the first tick. */
  List<Input> restore() {
    ZoneStore.Claim stored = claim.join().orElseThrow();
    return List.of(
        new Input.Located(id.realm(), id.layer(), id.instance(), stored.parameters()),
        new Input.Restore(stored.changes()),
        new Input.RestoreVariables(stored.variables()));
  }

  void save(ObjectChange change) {
    if (id.instance() == 0) {
      watch(store.save(id, epoch(), change));
    }
  }

  void save(Stored variables) {
    if (id.instance() == 0) {
      watch(store.save(id, epoch(), variables));
    }
  }

  long epoch() {
    return raisedEpoch != 0 ? raisedEpoch : claim.join().orElseThrow().epoch();
  }

  @SuppressWarnings("ReferenceEquality") // A future is equal only to itself.
  private void watch(CompletableFuture<Boolean> saving) {
    if (saving == watched) {
      return; // Or an outage would cost memory for each change, and not for each object.
    }
    watched = saving;
    latestSave =
        saving.whenComplete(
            (kept, failure) -> {
              if (failure != null) {
                lost = failure.getMessage();
              } else if (!kept) {
                lost = "another process has taken it over";
              }
            });
  }

  /** Completes once everything so far is committed, and fails if it never will be. */
  CompletableFuture<Void> committed() {
    return latestSave.thenAccept(
        kept -> {
          if (!kept) {
            throw new IllegalStateException("another process has taken over the zone");
          }
        });
  }
}
