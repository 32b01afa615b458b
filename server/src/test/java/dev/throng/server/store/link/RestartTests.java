package dev.throng.server.store.link;

import static dev.throng.server.cluster.DirectoryContract.IDLE;
import static dev.throng.server.cluster.DirectoryContract.LEASE;
import static dev.throng.server.cluster.DirectoryContract.card;
import static dev.throng.server.store.SteppedNode.admitted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Identity;
import dev.throng.engine.Stored;
import dev.throng.protocol.movement.Position;
import dev.throng.server.cluster.Directory;
import dev.throng.server.postgres.EmbeddedDatabase;
import dev.throng.server.store.Eventually;
import dev.throng.server.store.Roster;
import dev.throng.server.store.Store;
import dev.throng.server.store.sql.Failures;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.Whereabouts;
import dev.throng.server.zone.ZoneId;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class RestartTests {
  @Test
  void leasesZonesAndSeatsOutliveACrashOfPostgres(@TempDir Path folder) throws IOException {
    try (var postgres = EmbeddedDatabase.start(folder);
        Store store = Store.open(postgres.url(), Duration.ZERO, new SimpleMeterRegistry())) {
      Directory directory = store.directory();
      byte[] secret = directory.secret();
      long node = directory.enrol(card("a"), IDLE, LEASE, false);
      ZoneId crypt = directory.openInstance("main", "crypt", "ann", Stored.EMPTY, node).zone();
      Roster.Entry ann = store.roster().bots("main", List.of(Identity.of("Ann", ""))).get("Ann");
      Fence fence =
          admitted(store.seats().claim(node, ann.accountId(), ann.characterId()).join()).fence();
      assertThat(directory.renew(node, IDLE, LEASE)).isTrue();

      postgres.kill();
      Whereabouts inside = Whereabouts.in(crypt, "stairs", null);
      var released =
          store
              .seats()
              .release(
                  node, ann.accountId(), new Seats.Onward(fence, inside, new Position(0, 0, 0), 0));
      var claimed = store.zones().claim(crypt, node);
      assertThatThrownBy(() -> directory.renew(node, IDLE, LEASE)).matches(Failures::isOutage);
      assertThatThrownBy(() -> directory.survey(node)).matches(Failures::isOutage);
      assertThat(released).isNotDone();
      postgres.revive();

      assertThat(directory.renew(node, IDLE, LEASE)).as("the very first renewal").isTrue();
      assertThat(store.flush(Duration.ofSeconds(60))).isEmpty();
      assertThat(released).isCompleted();
      assertThat(claimed.join()).isPresent();
      Eventually.holds("requests are answered", () -> answers(() -> directory.ownerOf(crypt)));
      assertThat(directory.secret()).isEqualTo(secret);
      long other = directory.enrol(card("b"), IDLE, LEASE, false);
      assertThat(other).isGreaterThan(node);
      assertThat(directory.openInstance("main", "crypt", "ann", Stored.EMPTY, other))
          .isEqualTo(new Directory.Placement(crypt, node));
      var claim = store.seats().claim(other, ann.accountId(), ann.characterId());
      assertThat(admitted(claim.join()).whereabouts()).isEqualTo(inside);
    }
  }

  private static boolean answers(Runnable request) {
    try {
      request.run();
      return true;
    } catch (RuntimeException e) {
      assertThat(e).matches(Failures::isOutage);
      return false;
    }
  }
}
