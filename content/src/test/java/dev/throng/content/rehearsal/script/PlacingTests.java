package dev.throng.content.rehearsal.script;

import static dev.throng.content.rehearsal.TestGame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.api.Plugin;
import dev.throng.api.Point;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.engine.Actor;
import dev.throng.engine.Output;
import dev.throng.engine.world.World;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Respawn;
import dev.throng.protocol.movement.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On terrain, whose ground is there only round players, unlike a flat map's. */
class PlacingTests {
  private static final String RULES = Village.RULES.replace("npcs:", "npcs:\n  wolf: {name: Wolf}");
  private static final String MAP =
      Village.MAP + "terrain: {spacing: 16, flatten: [{x: 0, y: 0, z: 0, radius: 450}]}\n";
  private static final Point FAR = new Point(280, 0, -280);

  @TempDir Path folder;

  private Playtest game;

  @Test
  void teleportingWaitsForGroundThatIsNotLoaded() {
    start(_ -> {});
    game.run((_, player) -> player.teleport(new Point(10, 30, 10)));
    assertThat(game.hero().actor().position()).isEqualTo(at(10, 10));
    assertThat(game.<Boolean>ask((_, player) -> player.isInside("shrine"))).isTrue();

    game.run((_, player) -> player.teleport(FAR));
    assertThat(game.hero().actor().position()).isEqualTo(at(10, 10));
    game.pass(0.5);
    assertThat(game.hero().actor().position()).isEqualTo(at(280, -280));
  }

  @Test
  void aTeleportThatWaitsDoesNotUndoALaterOne() {
    start(_ -> {});
    game.run(
        (_, player) -> {
          player.teleport(FAR);
          player.teleport(new Point(10, 0, 10));
        });
    game.pass(0.5);

    assertThat(game.hero().actor().position()).isEqualTo(at(10, 10));
  }

  @Test
  void aTeleportOfTheDeadDoesNotSpoilTheirRespawn() {
    start(_ -> {});
    game.run((_, player) -> player.damage(1_000, null));
    game.hero().act(Action.newBuilder().setRespawn(Respawn.getDefaultInstance()));
    game.rehearsal().direct(zone -> zone.players().getFirst().teleport(new Point(30, 0, 30)));
    game.pass(0.5);

    assertThat(game.hero().actor().isAlive()).isTrue();
  }

  @Test
  void whatIsSpawnedAtTheStartAppearsFarFromEveryoneAndStays() {
    start(
        handlers -> {
          handlers.on(Event.Started.class, null, (zone, _) -> zone.spawn("wolf", FAR, null));
          handlers.on(Event.Spawned.class, "wolf", (zone, _) -> zone.log("howl"));
        });
    assertThat(wolves()).containsExactly(at(280, -280));
    int chunksWithItsGround = game.rehearsal().world().activeChunks();

    game.pass(12);
    assertThat(game.rehearsal().world().activeChunks()).isLessThan(chunksWithItsGround);
    game.hero().teleport(at(275, -280));
    assertThat(wolves()).containsExactly(at(280, -280));
    assertThat(game.log()).containsExactly("howl");
  }

  @Test
  void aSpawnOnLoadedGroundDoesNotQueueBehindOneThatWaits() {
    start(_ -> {});
    game.run(
        (zone, player) -> {
          zone.spawn("wolf", FAR, player);
          zone.spawn("wolf", new Point(8, 0, 0), player);
        });
    assertThat(wolves()).containsExactly(at(8, 0));

    game.pass(0.5);
    assertThat(wolves()).hasSize(2);
    game.relog();
    assertThat(wolves()).as("both were its summons").isEmpty();
  }

  @Test
  void aSpawnThatWaitsIsDroppedWithItsSummonerOrItsKind() {
    start(_ -> {});
    game.run(
        (zone, _) -> {
          zone.spawn("elder", FAR, Village.boar(zone));
          zone.spawn("wolf", FAR, null);
          Village.boar(zone).despawn();
        });
    game.reload(Village.RULES);
    game.pass(0.5);

    assertThat(wolves()).isEmpty();
    assertThat(game.log())
        .containsExactly(
            "no elder was spawned at x 280.0, z -280.0: its summoner has left",
            "no wolf was spawned at x 280.0, z -280.0: the rules no longer have it");
  }

  @Test
  void aSpawnGivesUpOnGroundThatNeverComes() {
    start(_ -> {});
    World world = game.rehearsal().world();
    var outputs = new ArrayList<Output>(); // Nobody answers these.
    world.direct(zone -> zone.spawn("wolf", FAR, null));
    world.tick(world.now() + 1, List.of(), outputs);
    world.tick(world.now() + 899, List.of(), outputs);
    assertThat(outputs).noneMatch(Output.ScriptLogged.class::isInstance);

    world.tick(world.now() + 1, List.of(), outputs);
    assertThat(outputs)
        .contains(
            new Output.ScriptLogged(
                "no wolf was spawned at x 280.0, z -280.0: the ground there did not load"));
  }

  @Test
  void atMostAThousandSpawnsWait() {
    start(_ -> {});
    game.rehearsal().afterEachTick(() -> {});
    game.rehearsal().world().direct(zone -> zone.spawn("wolf", FAR, null));
    game.run((zone, _) -> IntStream.range(0, 1_000).forEach(_ -> zone.spawn("wolf", FAR, null)));

    assertThat(game.log()).singleElement().asString().endsWith("too many are waiting for ground");
    game.pass(1.2);
    assertThat(wolves()).hasSize(1_000);
  }

  private void start(Plugin plugin) {
    game = new Playtest(folder, RULES).onMap(MAP).scriptedBy(plugin).start();
  }

  private List<Position> wolves() {
    return game.rehearsal().npcs("wolf").stream().map(Actor::position).toList();
  }
}
