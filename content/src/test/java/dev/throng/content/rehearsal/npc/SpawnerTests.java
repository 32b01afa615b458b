package dev.throng.content.rehearsal.npc;

import static dev.throng.content.rehearsal.npc.Hunt.at;
import static dev.throng.content.rehearsal.npc.Hunt.closest;
import static dev.throng.content.rehearsal.npc.Hunt.metres;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.api.Event;
import dev.throng.api.Point;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Actor;
import dev.throng.engine.Identity;
import dev.throng.engine.map.Population;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.message.EntityDescriptor;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpawnerTests {
  @TempDir Path folder;

  @Test
  void fillsItsDiscEvenlyAndNoFurtherThanItsCount() {
    try (Hunt hunt =
        Hunt.on("spawners: [{npc: boar, x: 30, z: 0, radius: 10, count: 12}]").in(folder)) {
      hunt.run(3);

      assertThat(hunt.all("boar"))
          .hasSize(12)
          .allMatch(boar -> metres(boar.position(), at(30, 0, 0)) <= 10);
      assertThat(closest(hunt.all("boar"))).isGreaterThan(2.5);
      assertThat(hunt.count("boar spawns")).isEqualTo(12);
    }
  }

  @Test
  void nobodyAppearsOnAnotherEvenWhereSpawnersShareAPoint() {
    String map =
        """
        spawners:
          - {npc: boar, name: one, x: 0, z: 0, count: 8}
          - {npc: boar, name: two, x: 0, z: 0, count: 8}
        """;
    try (Hunt hunt = Hunt.on(map).in(folder)) {
      assertThat(hunt.all("boar")).hasSize(16);
      assertThat(closest(hunt.all("boar"))).isGreaterThan(0.75);
    }
  }

  @Test
  void corpseLiesForItsTimeAndTheReplacementComesAtItsOwn() {
    try (Hunt hunt = Hunt.on("spawners: [{npc: boar, x: 5, z: 0, respawnTime: 8s}]").in(folder)) {
      hunt.hit(hunt.one("boar"), hunt.hero(0, 0), 100);

      hunt.watch(4.9, () -> assertThat(hunt.state("boar")).isEqualTo("dead"));
      hunt.run(0.2);
      hunt.watch(2.8, () -> assertThat(hunt.all("boar")).isEmpty());
      hunt.run(0.2);
      assertThat(hunt.living("boar")).hasSize(1);
    }
  }

  @Test
  void waitsForItsGround() {
    String map =
        "size: 2000\nterrain: {maxHeight: 20}\nspawners: [{npc: boar, x: 600, z: 0, count: 3}]";
    try (Hunt hunt = Hunt.on(map).rebuiltEvery(20).in(folder)) {
      Performer hero = hunt.hero(0, 0);
      hunt.run(2);
      assertThat(hunt.all("boar")).isEmpty();

      hero.teleport(at(580, 0, 0));
      hunt.await(2, () -> hunt.all("boar").size() == 3);
      assertThat(hunt.all("boar")).allMatch(boar -> boar.position().y() > 0);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "terrain: {maxHeight: 5}"})
  void fillsADiscThatOverhangsTheMap(String land) {
    String map = "size: 100\nspawners: [{npc: boar, x: 45, z: 0, radius: 60, count: 20}]\n";
    try (Hunt hunt = Hunt.on(map + land).in(folder)) {
      hunt.hero(20, 0);
      hunt.run(2);

      assertThat(hunt.all("boar")).hasSize(20).allMatch(boar -> boar.position().x() <= 50_000);
    }
  }

  @Test
  void keepsToTheFloorThatItIsOn() throws IOException {
    Hunt.buildBridge(folder);
    String map =
        """
        size: 100
        levels: [{file: bridge.obj, y: 0}]
        spawners: [{npc: boar, x: 0, y: 3, z: 0, radius: 8, count: 10, wander: 6}]
        """;
    try (Hunt hunt = Hunt.on(map).in(folder)) {
      hunt.hero(0, 20);
      hunt.await(2, () -> hunt.all("boar").size() == 10);

      hunt.watch(
          30, () -> assertThat(hunt.all("boar")).allMatch(boar -> boar.position().y() > 1_000));
    }
  }

  @Test
  void reloadAddsResizesMovesAndRemovesSpawners() {
    try (Hunt hunt =
        Hunt.on("spawners: [{npc: boar, x: 20, z: 0, radius: 5, count: 3}]").in(folder)) {
      List<Long> first = serials(hunt);

      hunt.reload(
          Hunt.on(
              "spawners: [{npc: wolf, x: 0, z: 50}, {npc: boar, x: 20, z: 0, radius: 5, count: 5}]"));
      assertThat(serials(hunt)).hasSize(5).containsAll(first);
      assertThat(hunt.all("wolf")).hasSize(1);

      hunt.reload(Hunt.on("spawners: [{npc: boar, x: 20, z: 0, radius: 5, count: 2}]"));
      assertThat(serials(hunt)).isEqualTo(first.subList(0, 2));
      assertThat(hunt.all("wolf")).isEmpty();

      hunt.reload(Hunt.on("spawners: [{npc: boar, x: -20, z: 0, radius: 5, count: 2}]"));
      assertThat(hunt.all("boar")).hasSize(2).allMatch(boar -> boar.position().x() < -14_000);
    }
  }

  @Test
  void reloadLetsAFightEndBeforeMovingItsNpcAndKeepsAWaitGoing() {
    String map = "spawners: [{npc: boar, x: %d, z: 0}, {npc: wolf, x: 0, z: 40, respawnTime: %s}]";
    try (Hunt hunt = Hunt.on(map.formatted(5, "1h")).in(folder)) {
      Performer hero = hunt.hero(0, 0);
      hunt.hit(hunt.one("wolf"), hero, 100);
      hunt.hit(hunt.one("boar"), hero, 10);
      List<Long> before = serials(hunt);

      hunt.reload(Hunt.on(map.formatted(-20, "4s")));
      hunt.run(3);
      assertThat(serials(hunt)).isEqualTo(before);
      assertThat(hunt.living("wolf")).isEmpty();

      hunt.direct(hero.actor(), self -> self.applyEffect("veiled", null));
      hunt.run(3);
      assertThat(hunt.one("boar").position()).isEqualTo(at(-20, 0, 0));
      assertThat(hunt.living("wolf")).hasSize(1);
    }
  }

  @Test
  void reloadThatRemovesAKindTakesItsNpcsEvenFromAFight() {
    try (Hunt hunt = Hunt.on("spawners: [{npc: boar, x: 1, z: 0}]").in(folder)) {
      hunt.hit(hunt.one("boar"), hunt.hero(0, 0), 10);
      hunt.direct(zone -> zone.spawn("boar", new Point(9, 0, 9), null));
      hunt.run(1);

      hunt.reload(Hunt.on("size: 1000"), rules -> rules.replace("boar:", "hog:"));
      hunt.run(1);

      assertThat(hunt.all("boar")).isEmpty();
      assertThat(hunt.log).doesNotContain("Hero defeats boar");
    }
  }

  @Test
  void isDescribedByThePresentRules() {
    Hunt.Script script = Hunt.on("spawners: [{npc: elk, x: 0, z: 0}]");
    try (Hunt hunt = script.withNpcs("elk: {name: Elk}").in(folder)) {
      EntityDescriptor plain = hunt.rehearsal.world().describe(hunt.one("elk"));
      hunt.reload(
          script.withNpcs("elk: {name: Old Elk, look: stag, scale: 1.5, invulnerable: true}"));
      EntityDescriptor grand = hunt.rehearsal.world().describe(hunt.one("elk"));

      assertThat(List.of(plain, grand))
          .extracting("id", "name", "look", "scalePercent", "invulnerable")
          .containsExactly(
              tuple(plain.getId(), "Elk", "elk", 100, false),
              tuple(plain.getId(), "Old Elk", "stag", 150, true));
    }
  }

  @Test
  void zoneFillsAFewATickAndStopsAtItsCap() {
    try (Rehearsal rehearsal = crowded(31, 0)) {
      rehearsal.run(Duration.ofSeconds(1));
      assertThat(rehearsal.npcs("ant")).hasSize(30 * 32);

      rehearsal.run(Duration.ofSeconds(35));
      assertThat(rehearsal.npcs("ant")).hasSize(30_000);
      assertThat(rehearsal.join(Identity.of("Late", ""), null, 1).isPresent()).isTrue();
    }
  }

  @Test
  void npcsThatComeAndGoLeaveIdsForPlayers() {
    try (Rehearsal rehearsal = crowded(1, 1)) {
      rehearsal.run(Duration.ofSeconds(70));

      assertThat(rehearsal.world().idLimit()).isEqualTo(65_536 - 16_000);
      assertThat(rehearsal.join(Identity.of("Late", ""), null, 1).isPresent()).isTrue();
    }
  }

  /** So many spawners of a thousand, which live for so many seconds, or for ever if that is 0. */
  private Rehearsal crowded(int spawners, int lifeSeconds) {
    List<Population.Spawner> hills =
        IntStream.range(0, spawners)
            .mapToObj(
                i -> new Spawn("hill " + i, at(i % 6 * 150 - 400, 0, i / 6 * 150 - 400), 0, 70_000))
            .map(disc -> new Population.Spawner(disc, "ant", 1_000, 0, 0, List.of()))
            .toList();
    TestGame game =
        TestGame.withRules("npcs: {ant: {name: Ant}}")
            .populatedBy(new Population(Population.Pvp.NONE, null, hills));
    if (lifeSeconds > 0) {
      game.scriptedBy(
          on -> {
            on.on(
                Event.Spawned.class,
                null,
                (_, event) -> event.npc().startTimer("end", lifeSeconds));
            on.on(
                Event.Timer.class,
                null,
                (_, event) -> Objects.requireNonNull(event.entity()).despawn());
          });
    }
    return new Rehearsal(game.readIn(folder), 1);
  }

  private static List<Long> serials(Hunt hunt) {
    return hunt.all("boar").stream().map(Actor::serial).toList();
  }
}
