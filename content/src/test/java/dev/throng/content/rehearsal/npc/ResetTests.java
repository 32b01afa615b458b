package dev.throng.content.rehearsal.npc;

import static dev.throng.content.rehearsal.npc.Hunt.at;
import static dev.throng.content.rehearsal.npc.Hunt.metres;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Point;
import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Actor;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An NPC never evades for ever, and cannot be farmed from where it cannot go. */
class ResetTests {
  private static final Position HOME = at(0, 0, 0);
  private static final String BOAR = "size: 100\nspawners: [{npc: boar, x: 0, z: 0}]\n";
  private static final String PILLAR =
      "objects: [{name: pillar, kind: rock, x: 8, z: 0, width: 3, height: 5, depth: 3}]";
  private static final Position ON_PILLAR = at(6.8, 5, 0);

  /** Round the boar, with a door to the east that stands open. */
  private static final String PEN =
      """
      objects:
        - {name: north, kind: wall, x: 0, z: 4, width: 8.4, height: 3, depth: 0.4}
        - {name: south, kind: wall, x: 0, z: -4, width: 8.4, height: 3, depth: 0.4}
        - {name: west, kind: wall, x: -4, z: 0, width: 0.4, height: 3, depth: 8.4}
        - {name: door, kind: door, x: 4, z: 0, width: 0.4, height: 3, depth: 8.4, open: true}
      """;

  @TempDir Path folder;

  @Test
  void pulledPastItsLeashItRunsHomeWhateverIsDoneToIt() {
    try (Hunt hunt = Hunt.on(BOAR).in(folder)) {
      Performer hero = pullPastLeash(hunt);
      assertThat(metres(hunt.one("boar").position(), HOME)).isBetween(30.0, 31.0);

      hunt.taunt(hunt.one("boar"), hero);
      hunt.direct(
          hunt.one("boar"),
          hero.actor(),
          (boar, source) -> {
            boar.applyEffect("stunned", source);
            boar.applyEffect("rooted", source);
            boar.knockBack(new Point(0, 0, 0), 10);
            boar.damage(1_000, source);
          });

      assertRecovers(hunt, hero, 7.5);
    }
  }

  @Test
  void shutOutOnItsWayHomeItIsPutThere() {
    try (Hunt hunt = Hunt.on(BOAR + PEN).in(folder)) {
      Performer hero = pullPastLeash(hunt);
      hunt.run(2);
      hunt.direct(zone -> zone.setOpen("door", false));

      assertRecovers(hunt, hero, 10);
    }
  }

  @Test
  void withNoTimeForSearchesItIsHomeInFifteenSeconds() {
    try (Hunt hunt = Hunt.on(BOAR).in(folder)) {
      answerBusy(hunt, () -> hunt.state("boar").equals("return"));
      Performer hero = pullPastLeash(hunt);
      hunt.run(14);
      assertThat(hunt.state("boar")).isEqualTo("return");

      assertRecovers(hunt, hero, 1.3);
    }
  }

  @Test
  void attackedFromALedgeItResetsAfterAFewSearches() {
    try (Hunt hunt = Hunt.on(BOAR + PILLAR).in(folder)) {
      Performer hero = hunt.hero("Hero", ON_PILLAR);
      for (int i = 0; i < 5; i++) {
        hunt.hit(hunt.one("boar"), hero, 10);
        hunt.run(1);
      }
      hunt.awaitState(1, "boar", "return");

      assertThat(hunt.searches).hasSizeBetween(1, 6);
      assertRecovers(hunt, hero, 3);
    }
  }

  @Test
  void shutAwayFromItsTargetItWalksToTheDoorAndResets() {
    try (Hunt hunt = Hunt.on(BOAR + PEN).in(folder)) {
      Performer hero = hunt.hero(15, 0);
      hunt.hit(hunt.one("boar"), hero, 10);
      hunt.run(0.4);
      hunt.direct(zone -> zone.setOpen("door", false));

      hunt.watch(4, () -> assertThat(hunt.one("boar").position().x()).isLessThan(3_600));
      assertThat(hunt.one("boar").position().x()).isGreaterThan(3_000);
      hunt.awaitState(2, "boar", "return");
      assertRecovers(hunt, hero, 2);
    }
  }

  @Test
  void doorThatOpensInTimeLetsTheChaseGoOn() {
    try (Hunt hunt = Hunt.on(BOAR + PEN.replace(", open: true", "")).in(folder)) {
      hunt.hit(hunt.one("boar"), hunt.hero(15, 0), 10);
      hunt.run(3);
      hunt.direct(zone -> zone.setOpen("door", true));

      hunt.awaitState(4, "boar", "attack");
      assertThat(hunt.log).doesNotContain("boar enters return");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"slowed", "rooted", "stunned"})
  void killedFromALedgeBeforeItGivesUpItPaysNothing(String effect) {
    try (Hunt hunt = Hunt.on(BOAR + PILLAR).in(folder)) {
      Performer hero = hunt.hero("Hero", ON_PILLAR);
      hunt.direct(hunt.one("boar"), hero.actor(), (boar, by) -> boar.applyEffect(effect, by));
      hunt.hit(hunt.one("boar"), hero, 50);
      hunt.run(1);
      hunt.hit(hunt.one("boar"), hero, 50);

      assertThat(hunt.log).contains("boar enters dead").doesNotContain("Hero defeats boar");
    }
  }

  @Test
  void killedByAFriendWhomItCannotFightItPaysNothing() {
    try (Hunt hunt =
        Hunt.on(BOAR.replace("boar", "guard"))
            .withNpcs("guard: {name: Guard, faction: folk, abilities: [bite], experience: 50}")
            .in(folder)) {
      Performer hero = hunt.hero(1.5, 0);
      for (int i = 0; i < 2; i++) {
        hero.act(Action.newBuilder().setAttack(Attack.newBuilder().setAbility("quake")));
        hunt.run(1);
      }

      assertThat(hunt.log)
          .contains("guard enters dead")
          .doesNotContain("guard uses bite", "Hero defeats guard");
    }
  }

  @Test
  void turnsOnWhomeverItCanReach() {
    try (Hunt hunt = Hunt.on(BOAR + PILLAR).in(folder)) {
      Performer tank = hunt.hero("Tank", at(-5, 0, 0));
      hunt.hit(hunt.one("boar"), hunt.hero("Archer", ON_PILLAR), 50);
      hunt.hit(hunt.one("boar"), tank, 1);
      hunt.run(25);

      assertThat(hunt.count("boar uses bite")).isGreaterThan(15);
      assertThat(hunt.log).doesNotContain("boar enters return");
    }
  }

  @Test
  void archerShootsBackAtALedge() {
    try (Hunt hunt =
        Hunt.on(BOAR.replace("boar", "archer") + PILLAR)
            .withNpcs("archer: {name: Archer, abilities: [shoot]}")
            .in(folder)) {
      hunt.hit(hunt.one("archer"), hunt.hero("Hero", ON_PILLAR), 10);
      hunt.run(12);

      assertThat(hunt.count("archer uses shoot")).isGreaterThan(4);
      assertThat(hunt.log).doesNotContain("archer enters return");
    }
  }

  @Test
  void oneWhoOnlyStandsOnALedgeIsNotChasedAgainAndAgain() {
    try (Hunt hunt = Hunt.on(BOAR.replace("boar", "wolf") + PILLAR).in(folder)) {
      hunt.hero("Hero", ON_PILLAR);
      hunt.run(24);

      assertThat(hunt.log).containsOnlyOnce("wolf enters chase", "wolf enters return");
    }
  }

  @Test
  void busyServerIsAskedAgainAndIsNotTakenToMeanNoWay() {
    try (Hunt hunt = Hunt.on(BOAR + PILLAR).in(folder)) {
      answerBusy(hunt, () -> hunt.searches.size() <= 8);
      hunt.hit(hunt.one("boar"), hunt.hero(12, 0), 10);
      hunt.run(8);
      assertThat(hunt.one("boar").position()).isEqualTo(HOME);

      hunt.awaitState(6, "boar", "attack");
      assertThat(hunt.log).doesNotContain("boar enters return");
    }
  }

  @Test
  void serverThatStaysBusyEndsTheFightToo() {
    try (Hunt hunt = Hunt.on(BOAR + PILLAR).in(folder)) {
      answerBusy(hunt, () -> true);
      hunt.hit(hunt.one("boar"), hunt.hero(12, 0), 10);

      hunt.awaitState(16, "boar", "return");
    }
  }

  /** An answer of the test's own comes before the rehearsal's, which is then out of date. */
  private static void answerBusy(Hunt hunt, BooleanSupplier busy) {
    hunt.rehearsal.listen(
        output -> {
          if (output instanceof Output.FindPath search && busy.getAsBoolean()) {
            hunt.rehearsal.submit(
                new Input.PathFound(search.entityId(), search.request(), Waypoints.NONE.asBusy()));
          }
        });
  }

  private static Performer pullPastLeash(Hunt hunt) {
    Performer hero = hunt.hero(6, 0);
    hunt.hit(hunt.one("boar"), hero, 50);
    hero.setOff(at(45, 0, 0));
    hunt.awaitState(10, "boar", "return");
    return hero;
  }

  private static void assertRecovers(Hunt hunt, Performer hero, double withinSeconds) {
    hunt.awaitState(withinSeconds, "boar", "idle");
    assertThat(metres(hunt.one("boar").position(), HOME)).isLessThan(0.2);
    assertThat(hunt.one("boar").health()).isEqualTo(Actor.WHOLE);
    assertThat(hunt.log).doesNotContain("Hero defeats boar");

    hunt.hit(hunt.one("boar"), hero, 10);
    assertThat(hunt.one("boar").health()).isLessThan(Actor.WHOLE);
  }
}
