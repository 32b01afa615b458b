package dev.throng.server.zone;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Input;
import dev.throng.engine.Stored;
import dev.throng.engine.map.ObjectChange;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One run of a persistent zone, as its store knows it. Only the ticking thread changes it. */
final class ZoneRecord {
  private final ZoneStore store;
  private final ZoneId id;
  private final CompletableFuture<ZoneStore.Claim> claim;
  private volatile CompletableFuture<Boolean> latestSave = completedFuture(true);
  private @Nullable CompletableFuture<Boolean> watched;
  private volatile @Nullable String lost;

  ZoneRecord(ZoneStore store, ZoneId id) {
    this.store = store;
    this.id = id;
    claim = store.claim(id, 0).thenApply(Optional::orElseThrow);
  }

  /** Whether what is stored has been read. Until then the zone must not run. */
  boolean isReady() {
    return claim.isDone();
  }

  /** Throws if a save has been refused, since playing on would only lose more. */
  void checkSaving() {
    if (lost != null) {
      throw new IllegalStateException("the realm " + id.realm() + " cannot be saved: " + lost);
    }
  }

  /** What earlier runs have stored, for the first tick. */
  List<Input> restore() {
    ZoneStore.Claim stored = claim.join();
    return List.of(
        new Input.Restore(stored.changes()), new Input.RestoreVariables(stored.variables()));
  }

  void save(ObjectChange change) {
    watch(store.save(id, claim.join().epoch(), change));
  }

  void save(Stored variables) {
    watch(store.save(id, claim.join().epoch(), variables));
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
