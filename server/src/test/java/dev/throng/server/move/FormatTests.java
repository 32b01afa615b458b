package dev.throng.server.move;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Game;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.world.World;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.server.replication.PublisherImage;
import dev.throng.server.zone.Handoff;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class FormatTests {
  enum Two {
    ONE,
    TWO
  }

  enum Three {
    ONE,
    TWO,
    THREE
  }

  record Plain(int count, List<Plain.Inner> all) {
    record Inner(Two kind) {}
  }

  record Twin(int count, List<Twin.Inner> all) {
    record Inner(Two kind) {}
  }

  record Renamed(int total, List<Plain.Inner> all) {}

  record Widened(long count, List<Plain.Inner> all) {}

  record Deeper(int count, List<Deeper.Inner> all) {
    record Inner(Three kind) {}
  }

  @Test
  void versionChangesWithAnyFieldTypeOrConstantHoweverDeep() {
    assertThat(Format.versionOf(Twin.class)).isEqualTo(Format.versionOf(Plain.class));
    assertThat(
            Stream.of(Plain.class, Renamed.class, Widened.class, Deeper.class)
                .map(Format::versionOf))
        .doesNotHaveDuplicates();
  }

  @Test
  void anotherFormatOrACheckpointThatCannotBeReadCallsForTheFallback() {
    var game =
        new Game(
            "g",
            MovementRules.DEFAULT,
            50_000,
            GameMap.bare("m", 100_000, new Spawn("s", new Position(0, 0, 0), 0, 0)));
    Terms ours = Terms.of(game);
    String checkpoint = new String(new World(game).checkpoint(), ISO_8859_1);
    // The hash of the types of the world's own fields.
    byte[] retyped = checkpoint.replaceFirst("#.", "#x").getBytes(ISO_8859_1);
    var still = new Handoff.Still(retyped, List.of(), game.sources());
    var handover =
        Handover.of(
            1,
            still,
            new Handoff.Leftovers(List.of(), List.of()),
            new PublisherImage(List.of(), List.of(), List.of()),
            List.of(),
            0);

    assertUnfit(
        () -> ours.require(new Terms("other", ours.movement(), 50_000, ours.ground())),
        "different formats");
    assertUnfit(() -> Format.read(new byte[] {1, 2}), "cannot read");
    assertUnfit(
        () -> new Restorer(game, Map.of()).rehearse(Format.read(Format.write(handover))),
        "another build, whose dev.throng.engine.world.World differs");
  }

  private static void assertUnfit(ThrowingCallable step, String why) {
    assertThatThrownBy(step).hasMessageContaining(why).matches(it -> Setback.of(it).isUnfit());
  }
}
