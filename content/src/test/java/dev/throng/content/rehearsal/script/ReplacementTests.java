package dev.throng.content.rehearsal.script;

import static dev.throng.content.rehearsal.TestGame.at;
import static dev.throng.content.rehearsal.script.Village.boar;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.api.Handlers;
import dev.throng.api.Point;
import dev.throng.api.ScriptException;
import dev.throng.content.rehearsal.Playtest;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scripts that stand in for the damage formula and for NPCs' states. */
class ReplacementTests {
  @TempDir Path folder;

  private Handlers.Formula formula;

  @Test
  void theFormulaSeesTheBlowAndDecidesTheDamage() {
    Playtest game = withFormula();
    formula =
        (zone, blow) -> {
          zone.log(
              String.join(
                  " ", blow.source().name(), blow.target().name(), blow.cause(), blow.school()));
          return blow.usual() * blow.source().attribute("might")
              + (long) blow.source().property("coins");
        };
    game.run((zone, player) -> player.use("jab", boar(zone)));
    assertThat(game.log()).containsExactly("Hero Boar jab blunt");
    assertThat(game.<Integer>ask((zone, _) -> boar(zone).health())).isEqualTo(75);
  }

  @Test
  void aFormulaThatFailsOrTriesToChangeAnythingDealsTheUsualDamage() {
    Playtest game = withFormula();
    assertUsualAfter(game, "not NaN", (_, _) -> Double.NaN);
    assertUsualAfter(game, "not Infinity", (_, _) -> Double.POSITIVE_INFINITY);
    assertUsualAfter(game, "formula's result must be from", (_, _) -> 1e30);
    assertUsualAfter(game, "NullPointerException", (_, blow) -> blow.source().level());
    assertUsualAfter(
        game,
        "may change nothing",
        (_, blow) -> {
          blow.target().damage(1, null);
          return 50;
        });
    assertUsualAfter(
        game,
        "may change nothing",
        (zone, _) -> {
          zone.setVariable("blows", 1);
          return 50;
        });
  }

  @Test
  void lessThanNothingIsNothingAndAReloadBringsBackTheUsualFormula() {
    Playtest game = withFormula();
    formula = (_, blow) -> blow.amount() - 20;
    assertThat(lossFromFive(game)).isZero();
    game.scriptedBy(_ -> {}).reload(Village.RULES);
    assertThat(lossFromFive(game)).isEqualTo(5);
  }

  @Test
  void anAddedStateThinksFiveTimesASecondAndSteersItsNpc() {
    Playtest game =
        Village.scriptedBy(
            folder,
            handlers ->
                handlers.state(
                    "boar",
                    "graze",
                    (zone, npc) -> {
                      zone.log("thought");
                      npc.moveTo(new Point(3, 0, 8), true);
                    }));
    game.run((zone, _) -> boar(zone).setState("graze"));
    game.pass(4);
    assertThat(game.log()).hasSize(20);
    assertThat(game.npc("boar").position().horizontalDistanceMm(at(3, 8))).isLessThan(700);
  }

  @Test
  void aReplacedStateDoesNothingUnlessItAsksForTheUsual() {
    assertThat(metresChased((_, _) -> {})).isZero();
    assertThat(metresChased((_, npc) -> npc.actAsUsual())).isGreaterThan(3);
  }

  @Test
  void aStateThatFailsLeavesTheNpcToItsUsualOne() {
    double metres =
        metresChased(
            (_, npc) -> {
              npc.despawn();
              throw new ScriptException("boar.lua:2: oops");
            });
    assertThat(metres).isGreaterThan(3);
  }

  private double metresChased(Handlers.Handler<Entity> chase) {
    Playtest game =
        new Playtest(folder, Village.RULES.replace("name: Boar,", "name: Boar, abilities: [jab],"))
            .onMap(Village.MAP)
            .scriptedBy(handlers -> handlers.state("boar", "chase", chase))
            .start();
    game.hero().teleport(at(20, 0));
    game.run((zone, player) -> boar(zone).addThreat(player, 1));
    game.pass(2);
    return game.npc("boar").position().horizontalDistanceMm(at(3, 0)) / 1_000;
  }

  private Playtest withFormula() {
    return Village.scriptedBy(
        folder, handlers -> handlers.damageFormula((zone, blow) -> formula.damage(zone, blow)));
  }

  private void assertUsualAfter(Playtest game, String failure, Handlers.Formula broken) {
    formula = broken;
    assertThat(lossFromFive(game)).isEqualTo(5);
    assertThat(game.failures().getLast()).contains(failure);
  }

  private static int lossFromFive(Playtest game) {
    int before = game.ask((_, player) -> player.health());
    game.run((_, player) -> player.damage(5, null));
    return before - game.<Integer>ask((_, player) -> player.health());
  }
}
