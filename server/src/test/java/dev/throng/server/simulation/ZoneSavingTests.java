package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Stored;
import dev.throng.engine.map.ObjectChange;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.server.zone.ZoneId;
import dev.throng.server.zone.ZoneStore;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;

/** A zone whose store is in trouble. */
class ZoneSavingTests {
  private final StalledZones zones = new StalledZones();
  private final TestRealm realm =
      TestRealm.seeded(
          1,
          plan -> {
            plan.map = Vale.map();
            plan.zones = zones;
          });

  /** As in an outage, every change joins the one write that waits. */
  private static final class StalledZones implements ZoneStore {
    final CompletableFuture<Boolean> write = new CompletableFuture<>();
    int saves;

    @Override
    public CompletableFuture<Optional<Claim>> claim(ZoneId zone, long node) {
      return completedFuture(Optional.of(new Claim(1, List.of(), Stored.EMPTY, Stored.EMPTY)));
    }

    @Override
    public CompletableFuture<Boolean> save(ZoneId zone, long epoch, ObjectChange change) {
      saves++;
      return write;
    }

    @Override
    public CompletableFuture<Boolean> save(ZoneId zone, long epoch, Stored variables) {
      return write;
    }
  }

  @Test
  void failedSaveStopsTheZone() {
    Player player = realm.join("player", at(0, 0));
    var opened = realm.presence.edit(realm.town, new ObjectEdit.SetOpen("gate", true));
    realm.run(1);
    assertThat(player.isPlaying()).isTrue();

    zones.write.completeExceptionally(new RejectedExecutionException("too many changes wait"));
    realm.run(1);
    assertThat(opened).isCompletedExceptionally();
    assertThat(player.ending()).isEqualTo(Reason.SERVER_FAULT);
  }

  @Test
  void zoneListensOnceToAWriteThatManyChangesJoin() {
    for (int i = 0; i < 20; i++) {
      var _ = realm.presence.edit(realm.town, new ObjectEdit.SetOpen("gate", i % 2 == 0));
      realm.run(0.1);
    }

    assertThat(zones.saves).isEqualTo(20);
    assertThat(zones.write.getNumberOfDependents()).isEqualTo(1);
  }
}
