package dev.throng.content.rehearsal.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Actor;
import dev.throng.engine.Output;
import dev.throng.engine.combat.Combat;
import dev.throng.protocol.message.Cue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTests {
  private static final String RULES =
      """
      attributes:
        mail: {name: Mail}
        luck: {name: Luck}
        might: {name: Might}
      effects:
        ward: {name: Ward, shield: 30}
      abilities:
        hit: {name: Hit, onHit: {school: fire, damage: {base: 10, perLevel: 2, per: {might: 0.5}}}}
      npcs:
        dummy: {name: Dummy, resources: {health: 1000000}}
        knight: {name: Knight, attributes: {mail: 300}}
        wisp: {name: Wisp, resources: {health: 1000}, attributes: {mail: -100}}
        ogre: {name: Ogre, level: 6, attributes: {might: {base: 10, perLevel: 6}}}
        rogue: {name: Rogue, attributes: {luck: 25}}
      """;

  @TempDir Path folder;

  @Test
  void amountsFollowLevelAndAttributesAndArmourDividesThem() {
    Ring ring = ring("armour: mail");
    Actor ogre = ring.npc("ogre", 0, 0);
    Actor knight = ring.npc("knight", 0, 1);

    ring.combat.use(ogre, "hit", knight);

    assertThat(ring.combat.attribute(ogre, "might")).isEqualTo(40);
    assertThat(ring.health(knight)).isEqualTo(100 - (10 + 10 + 20) / 4);
  }

  @Test
  void armourBelowZeroMultipliesDamageByTenAtMost() {
    Ring ring = ring("armour: mail");
    Actor wisp = ring.npc("wisp", 0, 0);

    ring.combat.damage(wisp, 7, null);

    assertThat(ring.health(wisp)).isEqualTo(1_000 - 70);
  }

  @Test
  void spreadVariesDamageEvenlyWithinItsBounds() {
    IntSummaryStatistics blows =
        blows(ring("spread: 20")).stream().mapToInt(Cue::getAmount).summaryStatistics();

    assertThat(blows.getMin()).isEqualTo(80);
    assertThat(blows.getMax()).isEqualTo(120);
    assertThat(blows.getAverage()).isCloseTo(100, within(1.0));
  }

  @Test
  void criticalHitsComeAsOftenAsTheAttributeSays() {
    List<Cue> blows = blows(ring("critical: luck, criticalMultiplier: 3"));

    assertThat(blows)
        .extracting(Cue::getCritical, Cue::getAmount)
        .containsOnly(tuple(false, 100), tuple(true, 300));
    assertThat(blows).filteredOn(Cue::getCritical).hasSizeBetween(450, 550);
  }

  @Test
  void aReplacedFormulaIsToldAllAndComesBeforeShields() {
    Ring ring = ring("armour: mail");
    Actor ogre = ring.npc("ogre", 0, 0);
    Actor knight = ring.npc("knight", 0, 1);
    var strikes = new ArrayList<Combat.Strike>();
    ring.combat.useFormula(strike -> strikes.add(strike) ? 50 : 0);
    ring.combat.applyEffect(knight, "ward", null);

    ring.combat.use(ogre, "hit", knight);

    assertThat(strikes).containsOnly(new Combat.Strike(ogre, knight, "hit", "fire", 40, false, 10));
    assertThat(ring.health(knight)).isEqualTo(80);
  }

  @ParameterizedTest
  @CsvSource({"NaN, 90", "Infinity, 0", "1e30, 0", "-Infinity, 100", "-5, 100", "2.5, 97"})
  void whateverAFormulaGivesHealthStaysSane(double given, int left) {
    Ring ring = ring("");
    Actor ogre = ring.npc("ogre", 0, 0);
    ring.combat.useFormula(_ -> given);

    ring.combat.damage(ogre, 10, null);

    assertThat(ring.health(ogre)).isEqualTo(left);
  }

  private static List<Cue> blows(Ring ring) {
    Actor rogue = ring.npc("rogue", 0, 0);
    Actor dummy = ring.npc("dummy", 0, 1);
    for (int i = 0; i < 2_000; i++) {
      ring.combat.damage(dummy, 100, rogue);
    }
    return ring.outputs.stream().map(shown -> ((Output.Show) shown).cue().getCue()).toList();
  }

  private Ring ring(String combat) {
    return new Ring(TestGame.withRules("combat: {" + combat + "}\n" + RULES).readIn(folder));
  }
}
