package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.map.ObjectEdit;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.server.recording.Recordings;
import dev.throng.server.recording.Replay;
import dev.throng.server.settings.RecordingSettings;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordedZoneTests {
  @TempDir Path data;

  @Test
  void zoneThatFailsOutsideItsWorldStillLeavesARecordingThatReplays() throws Exception {
    var ring =
        new RecordingSettings(
            RecordingSettings.Mode.RING,
            Duration.ofSeconds(2),
            Duration.ofMinutes(1),
            1 << 20,
            1 << 20,
            1 << 30);
    var recordings =
        new Recordings(ring, data, Runnable::run, () -> TestRealm.EPOCH, new SimpleMeterRegistry());
    var realm =
        TestRealm.seeded(
            1,
            plan -> {
              plan.mode = MovementRules.Mode.VALIDATED;
              plan.recorders = recordings::start;
            });
    Player player = realm.join("player", at(0, 0));
    var crate = new MapObject("crate", "crate", new Box(0, 0, 9_000, 0, 500, 500, 500), false);
    var _ = realm.presence.edit(realm.town, new ObjectEdit.Place(crate));
    player.runEast();
    realm.store.throwsOnSave = true;
    realm.await("the fault", 9, () -> player.ending() == Reason.SERVER_FAULT);

    Path file = data.resolve("recordings/r." + realm.town.map() + "-20300101-000000.replay");
    try (var replay = new Replay(file, 0, _ -> realm.presence.game())) {
      Replay.Step step = replay.step();
      while (step instanceof Replay.Ran) {
        step = replay.step();
      }
      assertThat(step).isEqualTo(new Replay.Ended(false));
      assertThat(replay.world().objects().all()).containsExactly(crate);
      assertThat(replay.world().actor(1).position().x()).isGreaterThan(1_000);
    }
  }
}
