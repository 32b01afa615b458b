package dev.throng.content.rehearsal.npc;

import static dev.throng.content.rehearsal.npc.Hunt.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Actor;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SightTests {
  private static final String WOLF = "spawners: [{npc: wolf, x: 0, z: 0}]\n";

  @TempDir Path folder;

  @Test
  void attacksAnEnemyWhoComesWithinSightAndNeedsNoSearchInTheOpen() {
    try (Hunt hunt = Hunt.on(WOLF).in(folder)) {
      Performer hero = hunt.hero(10.5, 0);
      hunt.run(2);
      assertThat(hunt.state("wolf")).isEqualTo("idle");

      hero.runTo(at(9.5, 0, 0));
      hunt.await(3, () -> hunt.log.contains("wolf uses bite"));

      assertThat(hunt.log).containsSubsequence("wolf enters chase", "wolf enters attack");
      assertThat(hunt.searches).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({"bite, 10, 0", "bite, 6.5, 1", "shoot, 19, 1"})
  void picksNoFightThatItsLeashWouldEnd(String ability, double metres, int fights) {
    try (Hunt hunt =
        Hunt.on("spawners: [{npc: dog, x: 0, z: 0}]")
            .withNpcs(
                "dog: {name: Dog, faction: beasts, abilities: [%s], sight: 20, leash: 5}"
                    .formatted(ability))
            .in(folder)) {
      hunt.hero(metres, 0);
      hunt.run(8);

      assertThat(hunt.count("dog enters attack")).isEqualTo(fights);
      assertThat(hunt.log).doesNotContain("dog enters return");
    }
  }

  @Test
  void doesNotSeeThroughAShutDoor() {
    String door =
        "objects: [{name: door, kind: door, x: 0, z: 3, width: 4, height: 3, depth: 0.2}]";
    try (Hunt hunt = Hunt.on(WOLF + door).in(folder)) {
      hunt.hero(0, 6);
      hunt.run(2);
      assertThat(hunt.state("wolf")).isEqualTo("idle");

      hunt.direct(zone -> zone.setOpen("door", true));
      hunt.awaitState(2, "wolf", "attack");
    }
  }

  @Test
  void seesOneInTheOpenBeyondSeveralBehindAWall() {
    String wall =
        "objects: [{name: wall, kind: wall, x: 0, z: 2, width: 9, height: 3, depth: 0.2}]";
    try (Hunt hunt = Hunt.on(WOLF + wall).in(folder)) {
      IntStream.range(0, 6).forEach(i -> hunt.hero(i - 3, 4));
      hunt.hero("Exposed", at(0, 0, -9));
      hunt.run(3);

      assertThat(hunt.target("wolf")).isEqualTo("Exposed");
    }
  }

  @Test
  void doesNotSeeTheHidden() {
    try (Hunt hunt = Hunt.on(WOLF).in(folder)) {
      Performer hero = hunt.hero(15, 0);
      hunt.direct(hero.actor(), self -> self.applyEffect("veiled", null));
      hero.runTo(at(2, 0, 0));
      hunt.run(2);
      assertThat(hunt.log).doesNotContain("wolf enters chase");

      hunt.direct(hero.actor(), self -> self.removeEffect("veiled"));
      hunt.awaitState(1, "wolf", "attack");
    }
  }

  @Test
  void neutralFightsOnlyOnceItIsAttacked() {
    try (Hunt hunt = Hunt.on("spawners: [{npc: boar, x: 0, z: 0}]").in(folder)) {
      Performer hero = hunt.hero(3, 0);
      hunt.run(2);
      assertThat(hunt.state("boar")).isEqualTo("idle");

      hunt.hit(hunt.one("boar"), hero, 1);
      hunt.await(1, () -> hunt.log.contains("boar uses bite"));
    }
  }

  @Test
  void npcsOfEnemyFactionsFightAndNobodyIsPaidForIt() {
    try (Hunt hunt =
        Hunt.on("spawners: [{npc: wolf, x: 0, z: 0}, {npc: guard, x: 8, z: 0}]")
            .withNpcs(
                "guard: {name: Guard, faction: folk, abilities: [bite], resources: {health: 500}}")
            .in(folder)) {
      hunt.hero(0, 40);

      hunt.awaitState(30, "wolf", "dead");
      hunt.awaitState(3, "guard", "idle");

      assertThat(hunt.count("wolf uses bite")).isGreaterThan(15);
      assertThat(hunt.one("guard").health()).isEqualTo(Actor.WHOLE);
      assertThat(hunt.log).noneMatch(line -> line.contains("defeats"));
    }
  }

  @Test
  void callForHelpBringsFriendsInEarshotAndSightButNotTheirFriends() {
    String map =
        """
        objects: [{name: wall, kind: wall, x: 0, z: 2, width: 3, height: 3, depth: 0.2}]
        spawners:
          - {npc: rat, name: victim, x: 0, z: 0}
          - {npc: rat, name: near, x: 4, z: 0}
          - {npc: rat, name: next, x: 8, z: 0}
          - {npc: rat, name: walled, x: 0, z: 4}
          - {npc: boar, x: 0, z: -2}
        """;
    try (Hunt hunt =
        Hunt.on(map).withNpcs("rat: {name: Rat, abilities: [bite], helpRadius: 5}").in(folder)) {
      hunt.hit(hunt.all("rat").getFirst(), hunt.hero(-10, 0), 1);
      hunt.run(5);

      assertThat(hunt.all("rat"))
          .map(hunt::state)
          .containsExactly("attack", "attack", "idle", "idle");
      assertThat(hunt.state("boar")).isEqualTo("idle");
    }
  }
}
