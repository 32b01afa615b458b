package dev.throng.server.zone;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Input;
import dev.throng.engine.ObjectChange;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One run of a persistent zone, as its store knows it. Only the ticking thread changes it. */
final class ZoneRecord {
  private final ZoneStore store;
  private final ZoneStore.Id id;
  private final CompletableFuture<ZoneStore.Claim> claim;
  private volatile CompletableFuture<Boolean> latestSave = completedFuture(true);
  private boolean restored;
  private volatile boolean fenced;

  ZoneRecord(ZoneStore store, ZoneStore.Id id) {
    this.store = store;
    this.id = id;
    claim = store.claim(id);
  }

  /** Whether the stored changes have been read. Until then the zone must not run. */
  boolean isReady() {
    if (fenced) {
      throw new IllegalStateException("another process has taken over the realm " + id.realm());
    }
    return claim.isDone();
  }

  /** The stored changes, the first time. */
  Optional<Input> restore() {
    if (restored) {
      return Optional.empty();
    }
    restored = true;
    return Optional.of(new Input.Restore(claim.join().changes()));
  }

  void save(ObjectChange change) {
    latestSave =
        store
            .save(id, claim.join().epoch(), change)
            .whenComplete((kept, _) -> fenced = fenced || Boolean.FALSE.equals(kept));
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
