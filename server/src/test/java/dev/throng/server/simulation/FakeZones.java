package dev.throng.server.simulation;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Stored;
import dev.throng.engine.map.ObjectChange;
import dev.throng.server.cluster.MemoryDirectory;
import dev.throng.server.zone.ZoneId;
import dev.throng.server.zone.ZoneStore;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Every zone's changes in memory, which only its owner can claim. */
final class FakeZones implements ZoneStore {
  private final MemoryDirectory directory;
  private final Function<ZoneId, ZoneStore> stores;
  private final Map<ZoneId, ZoneStore> byZone = new HashMap<>();

  FakeZones(MemoryDirectory directory, Function<ZoneId, ZoneStore> stores) {
    this.directory = directory;
    this.stores = stores;
  }

  @Override
  public CompletableFuture<Optional<Claim>> claim(ZoneId zone, long node) {
    if (directory.ownerOf(zone).orElse(-1) != node) {
      return completedFuture(Optional.empty());
    } else if (zone.instance() != 0) {
      Stored parameters = directory.parametersOf(zone);
      return of(zone)
          .claim(zone, node)
          .thenApply(
              claim -> claim.map(it -> new Claim(it.epoch(), List.of(), Stored.EMPTY, parameters)));
    }
    return of(zone).claim(zone, node);
  }

  @Override
  public CompletableFuture<Boolean> save(ZoneId zone, long epoch, ObjectChange change) {
    return of(zone).save(zone, epoch, change);
  }

  @Override
  public CompletableFuture<Boolean> save(ZoneId zone, long epoch, Stored variables) {
    return of(zone).save(zone, epoch, variables);
  }

  ZoneStore of(ZoneId layer) {
    return byZone.computeIfAbsent(layer, stores);
  }
}
