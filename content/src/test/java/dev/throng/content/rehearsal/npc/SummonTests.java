package dev.throng.content.rehearsal.npc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Point;
import dev.throng.content.rehearsal.Performer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SummonTests {
  private static final Hunt.Script DEN = Hunt.on("spawners: [{npc: wolf, x: 6, z: 0}]");
  private static final Point BESIDE = new Point(6, 0, 3);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"dies", "gives up", "leaves"})
  void takesOverItsSummonersEnemiesAndGoesWhenTheSummoner(String ending) {
    try (Hunt hunt = DEN.in(folder)) {
      hunt.hero(0, 0);
      hunt.awaitState(3, "wolf", "attack");
      hunt.direct(zone -> zone.spawn("boar", BESIDE, Hunt.entity(zone, hunt.one("wolf"))));
      assertThat(hunt.target("boar")).isEqualTo("Hero");
      hunt.await(3, () -> hunt.count("boar uses bite") > 0);

      hunt.direct(
          hunt.one("wolf"),
          wolf -> {
            switch (ending) {
              case "dies" -> wolf.damage(100, null);
              case "gives up" -> wolf.setState("return");
              default -> wolf.despawn();
            }
          });

      assertThat(hunt.all("boar")).isEmpty();
      assertThat(hunt.log).doesNotContain("Hero defeats boar");
    }
  }

  @Test
  void fightsForAPlayerAndEarnsThemTheReward() {
    try (Hunt hunt =
        DEN.withNpcs("hound: {name: Hound, faction: folk, abilities: [bite], sight: 0}")
            .in(folder)) {
      Performer hero = hunt.hero(-20, 0);
      hunt.direct(
          zone -> zone.spawn("hound", new Point(-18, 0, 0), Hunt.entity(zone, hero.actor())));
      hunt.direct(hunt.one("wolf"), hero.actor(), (wolf, enemy) -> wolf.addThreat(enemy, 1_000));

      hunt.await(30, () -> hunt.log.contains("Hero defeats wolf"));
      hero.leave();
      assertThat(hunt.all("hound")).isEmpty();
    }
  }

  @Test
  void oneSummonerHasAHundredAtMost() {
    try (Hunt hunt = DEN.rebuiltEvery(50).in(folder)) {
      for (int i = 0; i < 110; i++) {
        hunt.direct(zone -> zone.spawn("boar", BESIDE, Hunt.entity(zone, hunt.one("wolf"))));
      }
      assertThat(hunt.all("boar")).hasSize(100);
    }
  }

  @Test
  void oneWithNoSummonerStaysUntilItDiesAndDoesNotComeBack() {
    try (Hunt hunt = Hunt.on("size: 100").in(folder)) {
      Performer hero = hunt.hero(0, 0);
      hunt.direct(zone -> zone.spawn("boar", BESIDE, null));
      hunt.run(5);
      hunt.hit(hunt.one("boar"), hero, 100);
      hunt.run(35);

      assertThat(hunt.all("boar")).isEmpty();
      assertThat(hunt.log).containsExactly("boar spawns", "boar enters dead", "Hero defeats boar");
    }
  }
}
