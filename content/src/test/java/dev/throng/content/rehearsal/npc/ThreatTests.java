package dev.throng.content.rehearsal.npc;

import static dev.throng.content.rehearsal.npc.Hunt.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.content.rehearsal.Performer;
import dev.throng.protocol.message.Envelope;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThreatTests {
  @TempDir Path folder;
  private Hunt hunt;
  private Performer tank;
  private Performer mage;

  @BeforeEach
  void pull() {
    hunt =
        Hunt.on("spawners: [{npc: ogre, x: 0, z: 0}]")
            .withNpcs(
                "ogre: {name: Ogre, abilities: [bite], resources: {health: 9000}, experience: 40}")
            .rebuiltEvery(15)
            .in(folder);
    tank = hunt.hero("Tank", at(2, 0, 0));
    mage = hunt.hero("Mage", at(-8, 0, 0));
    hit(tank, 100);
  }

  @AfterEach
  void end() {
    hunt.close();
  }

  @Test
  void turnsOnlyOnSomeoneWithATenthMoreThreat() {
    hit(mage, 109);
    assertThat(hunt.target("ogre")).isEqualTo("Tank");
    assertThat(enemies()).containsExactly("Mage", "Tank");

    hit(mage, 2);
    assertThat(hunt.target("ogre")).isEqualTo("Mage");
  }

  @Test
  void tauntHoldsForThreeSecondsAndLeavesTheGreatestThreat() {
    hit(mage, 1_000);
    hunt.taunt(hunt.one("ogre"), tank);
    hit(mage, 500);
    hunt.run(2);
    assertThat(hunt.target("ogre")).isEqualTo("Tank");
    hunt.run(1);
    assertThat(hunt.target("ogre")).isEqualTo("Mage");

    hit(tank, 660);
    assertThat(hunt.target("ogre")).isEqualTo("Tank");
  }

  @Test
  void healingItsEnemyIsHalfAsBadAsHurtingIt() {
    hunt.direct(tank.actor(), self -> self.damage(1_000, null));
    heal(210);
    assertThat(enemies()).containsExactly("Mage", "Tank");
    assertThat(hunt.target("ogre")).isEqualTo("Tank");

    heal(20);
    assertThat(hunt.target("ogre")).isEqualTo("Mage");
  }

  @Test
  void scriptCanTakeThreatAwayButStartsNoFightSo() {
    hunt.direct(hunt.one("ogre"), mage.actor(), (ogre, enemy) -> ogre.addThreat(enemy, -5));
    assertThat(enemies()).containsExactly("Tank");

    hit(mage, 10);
    hunt.direct(hunt.one("ogre"), tank.actor(), (ogre, enemy) -> ogre.addThreat(enemy, -500));
    hunt.run(0.2);
    assertThat(hunt.target("ogre")).isEqualTo("Mage");
  }

  @ParameterizedTest
  @ValueSource(strings = {"dead", "hidden", "departed", "far away"})
  void forgetsThe(String fate) {
    hit(mage, 1);
    switch (fate) {
      case "dead" -> hunt.direct(tank.actor(), self -> self.damage(1e6, null));
      case "hidden" -> hunt.direct(tank.actor(), self -> self.applyEffect("veiled", null));
      case "departed" -> tank.leave();
      default -> tank.teleport(at(300, 0, 0));
    }
    hunt.run(0.2);

    assertThat(enemies()).containsExactly("Mage");
    assertThat(hunt.target("ogre")).isEqualTo("Mage");
  }

  @Test
  void fullTableKeepsTheGreatestAndStillPaysEveryone() {
    for (int i = 1; i <= 70; i++) {
      Performer extra = hunt.hero("Extra " + i, at(5, 0, 5));
      hunt.hit(hunt.one("ogre"), extra, i);
    }
    assertThat(enemies()).hasSize(64).startsWith("Tank", "Extra 70").endsWith("Extra 8");

    hit(tank, 9_000);
    assertThat(hunt.log).filteredOn(line -> line.endsWith("defeats ogre")).hasSize(71);
  }

  @Test
  void paysThoseWhoHurtItOrHealedItsEnemiesEvenIfTheyHaveFallen() {
    Performer bystander = hunt.hero("Bystander", at(0, 0, 3));
    Performer finisher = hunt.hero("Finisher", at(0, 0, -3));
    hunt.direct(tank.actor(), self -> self.damage(1_000, null));
    heal(10);
    hunt.direct(tank.actor(), self -> self.damage(1e6, null));
    hit(finisher, 9_000);

    assertThat(hunt.log)
        .filteredOn(line -> line.contains("defeats"))
        .containsExactly("Tank defeats ogre", "Mage defeats ogre", "Finisher defeats ogre");
    assertThat(List.of(tank, mage, finisher, bystander))
        .map(ThreatTests::experience)
        .containsExactly(40L, 40L, 40L, 0L);
  }

  @Test
  void paysNothingForWhatWasDoneBeforeItReset() {
    hunt.direct(tank.actor(), self -> self.applyEffect("veiled", null));
    hunt.awaitState(2, "ogre", "idle");
    hit(mage, 9_000);

    assertThat(List.of(tank, mage)).map(ThreatTests::experience).containsExactly(0L, 40L);
  }

  private static long experience(Performer player) {
    return player.heard().stream()
        .filter(Envelope::hasGrowth)
        .toList()
        .getLast()
        .getGrowth()
        .getExperience();
  }

  private List<String> enemies() {
    return hunt.ask(hunt.one("ogre"), ogre -> ogre.enemies().stream().map(Entity::name).toList());
  }

  private void hit(Performer by, double amount) {
    hunt.hit(hunt.one("ogre"), by, amount);
    hunt.run(0.2);
  }

  private void heal(double amount) {
    hunt.direct(tank.actor(), mage.actor(), (target, healer) -> target.heal(amount, healer));
    hunt.run(0.2);
  }
}
