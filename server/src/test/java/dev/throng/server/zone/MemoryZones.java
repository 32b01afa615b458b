package dev.throng.server.zone;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Stored;
import dev.throng.engine.map.ObjectChange;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;

/** One zone's changes in memory, under the same epoch fence as the real store's. */
public final class MemoryZones implements ZoneStore {
  public final Map<String, ObjectChange> rows = new TreeMap<>();
  public Stored variables = Stored.EMPTY;
  public long epoch;

  /** Answers wait for this. */
  public CompletableFuture<Void> reachable = completedFuture(null);

  @Override
  public synchronized CompletableFuture<Optional<Claim>> claim(ZoneId zone, long node) {
    var claim = new Claim(++epoch, List.copyOf(rows.values()), variables, Stored.EMPTY);
    return reachable.thenApply(_ -> Optional.of(claim));
  }

  @Override
  public synchronized CompletableFuture<Boolean> save(
      ZoneId zone, long writer, ObjectChange change) {
    boolean kept = writer == epoch;
    if (kept) {
      rows.compute(
          change.name(), (_, _) -> change instanceof ObjectChange.Reverted ? null : change);
    }
    return reachable.thenApply(_ -> kept);
  }

  @Override
  public synchronized CompletableFuture<Boolean> save(ZoneId zone, long writer, Stored latest) {
    boolean kept = writer == epoch;
    variables = kept ? latest : variables;
    return reachable.thenApply(_ -> kept);
  }
}
