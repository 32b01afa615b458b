package dev.throng.content.rehearsal.npc;

import static dev.throng.content.rehearsal.npc.Hunt.at;
import static dev.throng.content.rehearsal.npc.Hunt.closest;
import static dev.throng.content.rehearsal.npc.Hunt.metres;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.api.Entity;
import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Actor;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TacticsTests {
  @TempDir Path folder;

  @Test
  void usesEachAbilityAtItsRangeAndThenClosesIn() {
    try (Hunt hunt = facing("abilities: [spit, bite]")) {
      Performer hero = hunt.hero(19, 0);

      hunt.await(3, () -> hunt.log.contains("foe uses spit"));
      assertThat(hunt.metresBetween("foe", hero)).isBetween(10.5, 12.0);
      hunt.run(5);
      assertThat(hunt.metresBetween("foe", hero)).isBetween(0.6, 2.0);
      assertThat(hunt.count("foe uses bite")).isGreaterThan(1);
    }
  }

  @Test
  void archerHoldsItsGroundBetweenShots() {
    try (Hunt hunt = facing("abilities: [shoot, bite]")) {
      Performer hero = hunt.hero(19, 0);
      hunt.run(10);

      assertThat(hunt.metresBetween("foe", hero)).isBetween(13.5, 15.0);
      assertThat(hunt.count("foe uses shoot")).isGreaterThan(3);
    }
  }

  @Test
  void casterStandsForEachCastAndClosesInWhenItsManaIsSpent() {
    try (Hunt hunt = facing("abilities: [bolt, bite]")) {
      Performer hero = hunt.hero(19, 0);

      hunt.await(7, () -> hunt.count("foe uses bolt") == 4);
      assertThat(hunt.metresBetween("foe", hero)).isGreaterThan(13.5);
      hunt.await(5, () -> hunt.log.contains("foe uses bite"));
    }
  }

  @Test
  void givesAnEffectOnlyToThoseWhoLackIt() {
    try (Hunt hunt = facing("abilities: [howl, web, bite]")) {
      hunt.run(2);
      hunt.hero(8, 0);
      hunt.run(8);

      assertThat(hunt.log.stream().filter(line -> line.contains(" uses ")))
          .startsWith("foe uses howl", "foe uses web")
          .containsOnlyOnce("foe uses howl", "foe uses web")
          .contains("foe uses bite");
    }
  }

  @Test
  void healsWhoeverIsBadlyHurtAndNobodyElse() {
    try (Hunt hunt =
        Hunt.on("spawners: [{npc: shaman, x: 0, z: 0}, {npc: wolf, x: 0, z: 3}]")
            .withNpcs("shaman: {name: Shaman, faction: beasts, abilities: [mend, shoot]}")
            .in(folder)) {
      Performer hero = hunt.hero(8, 0);
      hunt.hit(hunt.one("wolf"), hero, 30);
      hunt.run(3);
      assertThat(hunt.count("shaman uses mend")).isZero();

      hunt.hit(hunt.one("wolf"), hero, 30);
      hunt.hit(hunt.one("shaman"), hero, 45);
      hunt.run(3);
      assertThat(hunt.count("shaman uses mend")).isEqualTo(2);
      assertThat(hunt.ask(hunt.one("wolf"), Entity::health)).isEqualTo(90);
      assertThat(hunt.ask(hunt.one("shaman"), Entity::health)).isEqualTo(100);
    }
  }

  @ParameterizedTest
  @CsvSource({"stunned, 2.9", "rooted, 7.9"})
  void staysPutWhileItIsHeldAndDoesNotGiveUpForIt(String effect, double seconds) {
    try (Hunt hunt = facing("abilities: [bite]")) {
      Performer hero = hunt.hero(19, 0);
      hunt.run(1);
      hunt.direct(hunt.one("foe"), hero.actor(), (foe, source) -> foe.applyEffect(effect, source));
      Position held = hunt.one("foe").position();

      hunt.watch(seconds, () -> assertThat(hunt.one("foe").position()).isEqualTo(held));
      hunt.awaitState(4, "foe", "attack");
      assertThat(hunt.log).doesNotContain("foe enters return");
    }
  }

  @Test
  void slowHalvesItsSpeed() {
    try (Hunt hunt = facing("abilities: [bite], runSpeed: 4")) {
      Performer hero = hunt.hero(19, 0);
      hunt.direct(hunt.one("foe"), foe -> foe.applyEffect("slowed", null));
      hunt.run(1);
      double before = hunt.metresBetween("foe", hero);
      hunt.run(2);

      assertThat(before - hunt.metresBetween("foe", hero)).isCloseTo(4, within(0.1));
    }
  }

  @Test
  void fasterNpcStrikesARunnerFromBehind() {
    try (Hunt hunt = facing("abilities: [bite], runSpeed: 6, leash: 200")) {
      Performer hero = hunt.hero(4, 0);
      hero.runTo(at(90, 0, 0));

      assertThat(hunt.count("foe uses bite")).isGreaterThan(8);
    }
  }

  @Test
  void fleesOnceWithinItsLeashAndThenFightsToTheEnd() {
    try (Hunt hunt = facing("abilities: [bite], fleeBelow: 30, leash: 12")) {
      Performer hero = hunt.hero(2, 0);
      hunt.hit(hunt.one("foe"), hero, 69);
      hunt.run(1);
      assertThat(hunt.state("foe")).isEqualTo("attack");

      hunt.hit(hunt.one("foe"), hero, 1);
      hunt.run(2.5);
      assertThat(hunt.metresBetween("foe", hero)).isGreaterThan(8);
      hunt.awaitState(8, "foe", "attack");
      hunt.hit(hunt.one("foe"), hero, 20);
      hunt.run(2);

      assertThat(hunt.log).containsOnlyOnce("foe enters flee").doesNotContain("foe enters return");
    }
  }

  @Test
  void oneWithNoAttackStandsStillAndRecoversWhenLeftAlone() {
    try (Hunt hunt = facing("abilities: []")) {
      hunt.hit(hunt.one("foe"), hunt.hero(8, 0), 50);

      hunt.watch(29, () -> assertThat(hunt.one("foe").position()).isEqualTo(at(0, 0, 0)));
      assertThat(hunt.state("foe")).isEqualTo("attack");
      hunt.awaitState(2, "foe", "idle");
      assertThat(hunt.one("foe").health()).isEqualTo(Actor.WHOLE);
    }
  }

  @Test
  void packSurroundsItsTargetAgainAfterEachMove() {
    try (Hunt hunt = Hunt.on("spawners: [{npc: wolf, x: 0, z: 0, count: 10}]").in(folder)) {
      Performer hero = hunt.hero(6, 0);
      for (Position stop : List.of(at(6, 0, 0), at(15, 0, 10))) {
        hero.runTo(stop);
        hunt.run(6);

        assertThat(hunt.all("wolf"))
            .allMatch(wolf -> hunt.state(wolf).equals("attack") && wolf.gait() == Gait.IDLE)
            .allMatch(wolf -> metres(wolf.position(), stop) > 0.5);
        assertThat(closest(hunt.all("wolf"))).isGreaterThan(0.59);
      }
    }
  }

  @Test
  void thoseWhoFindNoRoomWaitBehindAndStepInForTheFallen() {
    try (Hunt hunt =
        Hunt.on("spawners: [{npc: wolf, x: 0, z: 0, count: 30}]").rebuiltEvery(20).in(folder)) {
      Performer hero = hunt.hero(5, 0);
      hunt.run(40);
      List<Actor> front = attackers(hunt);
      assertThat(front).hasSizeBetween(10, 22);
      assertThat(closest(hunt.all("wolf"))).isGreaterThan(0.59);
      assertThat(hunt.log).doesNotContain("wolf enters return");

      front.forEach(wolf -> hunt.hit(wolf, hero, 100));
      hunt.run(4);
      assertThat(attackers(hunt)).hasSizeGreaterThanOrEqualTo(8);
    }
  }

  private static List<Actor> attackers(Hunt hunt) {
    return hunt.all("wolf").stream().filter(wolf -> hunt.state(wolf).equals("attack")).toList();
  }

  private Hunt facing(String keys) {
    return Hunt.on("spawners: [{npc: foe, x: 0, z: 0}]")
        .withNpcs("foe: {name: Foe, faction: beasts, sight: 20, %s}".formatted(keys))
        .in(folder);
  }
}
