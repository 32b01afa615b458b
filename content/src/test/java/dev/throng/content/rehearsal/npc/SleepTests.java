package dev.throng.content.rehearsal.npc;

import static dev.throng.content.rehearsal.npc.Hunt.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Plugin;
import dev.throng.api.Point;
import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Actor;
import dev.throng.protocol.movement.Position;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SleepTests {
  @TempDir Path folder;

  @Test
  void onlyThoseNearAPlayerThinkOrMove() {
    var thinkers = new HashSet<Long>();
    String map =
        """
        spawners:
          - {npc: boar, name: west, x: -300, z: 0, radius: 10, count: 20, wander: 5}
          - {npc: boar, name: east, x: 300, z: 0, radius: 10, count: 10, wander: 5}
        """;
    Plugin spy =
        on ->
            on.state(
                "boar",
                "idle",
                (_, boar) -> {
                  thinkers.add(boar.id());
                  boar.actAsUsual();
                });
    try (Hunt hunt = Hunt.on(map).scriptedBy(spy).rebuiltEvery(40).in(folder)) {
      Performer hero = hunt.hero(-280, 0);
      List<Position> east = positions(hunt, 20, 30);
      hunt.run(12);
      assertThat(thinkers).hasSize(20);
      assertThat(positions(hunt, 20, 30)).isEqualTo(east);

      hero.teleport(at(160, 0, 0));
      hunt.run(3);
      assertThat(hunt.gauge("npcs.awake")).isZero();

      thinkers.clear();
      List<Position> west = positions(hunt, 0, 20);
      hero.runTo(at(230, 0, 0));
      hunt.run(10);
      assertThat(thinkers).hasSize(10);
      assertThat(positions(hunt, 20, 30)).isNotEqualTo(east);
      assertThat(positions(hunt, 0, 20)).isEqualTo(west);
    }
  }

  @Test
  void sleeperThatIsPutBesideAPlayerWakes() {
    try (Hunt hunt = Hunt.on("spawners: [{npc: wolf, x: 400, z: 0}]").in(folder)) {
      hunt.hero(0, 0);
      hunt.direct(hunt.one("wolf"), wolf -> wolf.teleport(new Point(5, 0, 0)));

      hunt.awaitState(2, "wolf", "attack");
    }
  }

  @Test
  void corpseIsClearedWithNobodyNear() {
    try (Hunt hunt = Hunt.on("spawners: [{npc: boar, x: 400, z: 0}]").in(folder)) {
      hunt.direct(hunt.one("boar"), boar -> boar.damage(100, null));
      hunt.await(5.2, () -> hunt.all("boar").isEmpty());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"attack", "return"})
  void oneThatIsLeftAloneEndsUpHomeAndWhole(String state) {
    String map =
        """
        size: 2000
        terrain: {maxHeight: 20}
        spawners: [{npc: sloth, x: 600, z: 0}, {npc: statue, x: 612, z: 0}]
        """;
    try (Hunt hunt =
        Hunt.on(map)
            .withNpcs(
                """
                sloth: {name: Sloth, abilities: [bite], runSpeed: 2, resources: {health: 9000}}
                statue: {name: Statue, resources: {health: 9000}}
                """)
            .rebuiltEvery(30)
            .in(folder)) {
      Performer hero = hunt.hero(600, 10);
      hunt.await(2, () -> hunt.all("sloth").size() + hunt.all("statue").size() == 2);
      Position home = hunt.one("sloth").position();
      hunt.direct(
          hunt.one("sloth"), hunt.one("statue"), (sloth, statue) -> sloth.damage(500, statue));
      hunt.awaitState(8, "sloth", "attack");
      hunt.direct(hunt.one("sloth"), sloth -> sloth.setState(state));

      hero.teleport(at(0, 0, 0));
      hunt.run(12);
      assertThat(hunt.one("sloth").position()).isEqualTo(home);
      assertThat(hunt.one("sloth").health()).isEqualTo(Actor.WHOLE);
      assertThat(hunt.gauge("npcs.awake")).isZero();

      hero.teleport(at(600, 0, 10));
      hunt.hit(hunt.one("sloth"), hero, 100);
      hunt.awaitState(8, "sloth", "attack");
    }
  }

  @Test
  void oneWhoseGroundUnloadsInViewIsPutHomeWhole() {
    String map =
        """
        size: 1000
        terrain: {maxHeight: 20}
        chunks: {size: 16, preloadRadius: 16}
        spawners: [{npc: ox, x: 300, z: 0}, {npc: statue, x: 310, z: 0}]
        """;
    try (Hunt hunt =
        Hunt.on(map)
            .withNpcs(
                """
                ox: {name: Ox, abilities: [bite]}
                statue: {name: Statue, resources: {health: 9000}}
                """)
            .in(folder)) {
      Performer hero = hunt.hero(300, 5);
      hunt.await(2, () -> hunt.all("ox").size() + hunt.all("statue").size() == 2);
      Position home = hunt.one("ox").position();
      hunt.direct(hunt.one("ox"), hunt.one("statue"), (ox, statue) -> ox.damage(50, statue));
      hero.teleport(at(300, 0, 70));
      hunt.run(8);
      assertThat(hunt.state("ox")).isEqualTo("attack");

      hunt.awaitState(4, "ox", "idle");
      assertThat(hunt.one("ox").position()).isEqualTo(home);
      assertThat(hunt.one("ox").health()).isEqualTo(Actor.WHOLE);
    }
  }

  private static List<Position> positions(Hunt hunt, int from, int to) {
    return hunt.all("boar").subList(from, to).stream().map(Actor::position).toList();
  }
}
