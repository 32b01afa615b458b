package dev.throng.content.rehearsal.combat;

import static dev.throng.content.rehearsal.TestGame.at;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Actor;
import dev.throng.engine.Output;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.CancelCast;
import dev.throng.protocol.message.Cooldown;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Gait;
import java.util.ArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AbilityTests extends Arena {
  private static final String RULES =
      """
      resources:
        mana: {name: Mana, max: 50}
      levels: {experience: [100]}
      effects:
        dazed: {name: Dazed, harmful: true, duration: 1s, stun: true}
      abilities:
        jab: {name: Jab, arc: 90, onHit: {damage: 5}}
        poke: {name: Poke, range: 30, offGlobalCooldown: true, onHit: {damage: 1}}
        smite: {name: Smite, range: 30, cooldown: 3s, cost: {mana: 20}, onHit: {damage: 1}}
        master: {name: Master, level: 2, onHit: {damage: 50}}
        pact: {name: Pact, aim: self, cost: {health: 50}, onHit: {restore: {mana: 5}}}
        mend: {name: Mend, affects: friends, onHit: {heal: 3}}
        bolt:
          {name: Bolt, range: 10, castTime: 1s, cooldown: 2s, cost: {mana: 10}, onHit: {damage: 9}}
        chant: {name: Chant, range: 10, castTime: 1s, fragile: true, onHit: {damage: 1}}
        hum: {name: Hum, range: 30, castTime: 1s, mobile: true, onHit: {damage: 7}}
        kick: {name: Kick, range: 10, onHit: {interrupt: true}}
        bash: {name: Bash, range: 10, onHit: {apply: [dazed]}}
        slay: {name: Slay, range: 10, onHit: {damage: 1000}}
        foreign: {name: Foreign}
      classes:
        hero:
          name: Hero
          abilities: [jab, poke, smite, master, pact, mend, bolt, chant, hum, kick, bash, slay]
      """;

  private Performer hero;
  private Performer foe;

  @BeforeEach
  void meet() {
    start(RULES);
    hero = hero(0, 0);
    foe = hero(0, 2);
    foe.face(at(0, 0));
  }

  @Test
  void aBlowHurtsAndIsShownToBothAndToOnlookers() {
    int revision = foe.actor().statusRevision();

    assertThat(use(hero, "jab", foe)).isEqualTo(Verdict.ACCEPTED);

    assertThat(health(hero, foe)).containsExactly(100, 95);
    assertThat(foe.actor().health()).isEqualTo(95 * Actor.WHOLE / 100);
    assertThat(foe.actor().statusRevision()).isGreaterThan(revision);
    Cue blow = cues(foe, Cue.Kind.DAMAGED).getFirst();
    assertThat(blow)
        .extracting(Cue::getSource, Cue::getTarget, Cue::getCause, Cue::getAmount, Cue::getSchool)
        .containsExactly(hero.actor().id(), foe.actor().id(), "jab", 5, "physical");
    assertThat(cues(hero, Cue.Kind.DAMAGED)).containsExactly(blow);
    assertThat(outputs)
        .contains(new Output.Show(foe.actor().id(), Envelope.newBuilder().setCue(blow).build()));
  }

  @Test
  void eachRefusalNamesItsReasonAndCostsNothing() {
    Performer far = hero(0, 2.6);
    Performer beside = hero(1.5, 0);
    Performer walled = hero(0, 21);

    assertThat(use(hero, "nothing", foe)).isEqualTo(Verdict.UNKNOWN);
    assertThat(use(hero, "foreign", foe)).isEqualTo(Verdict.UNKNOWN);
    assertThat(use(hero, "master", foe)).isEqualTo(Verdict.UNAVAILABLE);
    assertThat(use(hero, "jab")).isEqualTo(Verdict.NO_TARGET);
    assertThat(use(hero, attack("jab").setTarget(-1))).isEqualTo(Verdict.NO_TARGET);
    assertThat(use(hero, "jab", hero)).isEqualTo(Verdict.WRONG_TARGET);
    assertThat(use(hero, "mend", foe)).isEqualTo(Verdict.WRONG_TARGET);
    assertThat(use(hero, "jab", far)).isEqualTo(Verdict.OUT_OF_RANGE);
    assertThat(use(hero, "jab", beside)).isEqualTo(Verdict.NOT_FACING);
    assertThat(use(hero, "smite", walled)).isEqualTo(Verdict.NO_LINE_OF_SIGHT);

    assertThat(pool(hero, "mana").getPoints()).isEqualTo(50);
    assertThat(use(hero, "smite", foe)).isEqualTo(Verdict.ACCEPTED);
  }

  @Test
  void rangeForgivesHalfAMetreAndAWholeOneIfTheTargetMoves() {
    foe.teleport(at(0, 2.5));
    assertThat(use(hero, "jab", foe)).isEqualTo(Verdict.ACCEPTED);
    rehearsal.run(ofSeconds(1));

    foe.setOff(at(0, 10));
    ticks(1);
    assertThat(use(hero, "jab", foe)).isEqualTo(Verdict.ACCEPTED);
    assertThat(foe.actor().position().z()).isBetween(2_600, 3_000);
  }

  @Test
  void aFriendlyAbilityWithNoTargetIsForItsUser() {
    use(foe, "jab", hero);

    assertThat(use(hero, "mend")).isEqualTo(Verdict.ACCEPTED);
    rehearsal.run(ofSeconds(1));
    use(hero, "mend");

    assertThat(health(hero)).isEqualTo(100);
    assertThat(cues(hero, Cue.Kind.HEALED)).extracting(Cue::getAmount).containsExactly(3, 2);
  }

  @Test
  void costsArePaidButNeverWithALife() {
    use(hero, "smite", foe);
    rehearsal.run(ofSeconds(3));
    use(hero, "smite", foe);
    rehearsal.run(ofSeconds(3));
    assertThat(use(hero, "smite", foe)).isEqualTo(Verdict.CANNOT_PAY);

    assertThat(use(hero, "pact")).isEqualTo(Verdict.ACCEPTED);
    rehearsal.run(ofSeconds(1));
    assertThat(use(hero, "pact")).isEqualTo(Verdict.CANNOT_PAY);
    assertThat(health(hero)).isEqualTo(50);
    assertThat(pool(hero, "mana").getPoints()).isEqualTo(15);
  }

  @Test
  void cooldownsAreToldAndKept() {
    use(hero, "smite", foe);
    long usedTick = now();

    assertThat(last(hero, Envelope::hasCooldown).getCooldown())
        .extracting(Cooldown::getAbility, Cooldown::getReadyTick, Cooldown::getGlobalReadyTick)
        .containsExactly("smite", (int) usedTick + 90, (int) usedTick + 30);
    assertThat(use(hero, "jab", foe)).isEqualTo(Verdict.NOT_READY);
    assertThat(use(hero, "poke", foe)).isEqualTo(Verdict.ACCEPTED);
    rehearsal.run(ofSeconds(1));
    assertThat(use(hero, "smite", foe)).isEqualTo(Verdict.NOT_READY);
    assertThat(use(hero, "jab", foe)).isEqualTo(Verdict.ACCEPTED);
  }

  @ParameterizedTest
  @CsvSource({"jab, 30", "chant, 30", "bolt, 90"})
  void aClientOnItsOwnTimerIsNeverRefusedForJitter(String ability, int periodTicks) {
    int[] lateTicks = {4, 0, 3, 1, 0};
    long startTick = now();
    for (int i = 0; i < lateTicks.length; i++) {
      ticks((int) (startTick + (long) i * periodTicks + lateTicks[i] - now()));
      assertThat(use(hero, ability, foe)).as("use %d", i).isEqualTo(Verdict.ACCEPTED);
    }
  }

  @Test
  void aClientThatAsksInEveryTickGainsNoRate() {
    var usedTicks = new ArrayList<Long>();
    while (usedTicks.size() < 4) {
      if (use(hero, "jab", foe) == Verdict.ACCEPTED) {
        usedTicks.add(now());
      }
    }

    long first = usedTicks.getFirst();
    assertThat(usedTicks).containsExactly(first, first + 30, first + 60, first + 90);
  }

  @Test
  void aCastLandsAndIsPaidForOnlyAtItsEnd() {
    use(hero, "bolt", foe);
    assertThat(status(hero).getCast())
        .extracting(Status.Cast::getName, Status.Cast::getStartTick, Status.Cast::getEndTick)
        .containsExactly("Bolt", (int) now(), (int) now() + 30);
    assertThat(cues(foe, Cue.Kind.CAST_STARTED)).extracting(Cue::getTicks).containsExactly(30);
    assertThat(use(hero, "poke", foe)).isEqualTo(Verdict.CASTING);

    ticks(28);
    assertThat(health(foe)).isEqualTo(100);
    assertThat(pool(hero, "mana").getPoints()).isEqualTo(50);
    ticks(1);
    assertThat(health(foe)).isEqualTo(91);
    assertThat(pool(hero, "mana").getPoints()).isEqualTo(40);
    assertThat(status(hero).hasCast()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"kick", "bash", "slay", "walk", "cancel", "flee", "hide", "turn", "quit"})
  void aBrokenCastDoesNothingAndCostsNothing(String how) {
    hero.teleport(at(0, 17));
    foe.teleport(at(0, 19));
    use(hero, "bolt", foe);

    switch (how) {
      case "walk" -> hero.runTo(at(1, 17));
      case "cancel" -> assertThat(cancel()).isEqualTo(Verdict.ACCEPTED);
      case "flee" -> foe.teleport(at(11, 19));
      case "hide" -> foe.teleport(at(0, 21));
      case "turn" -> hero.face(at(0, 0));
      case "quit" -> foe.leave();
      default -> assertThat(use(foe, how, hero)).isEqualTo(Verdict.ACCEPTED);
    }
    rehearsal.run(ofSeconds(1));

    assertThat(cues(hero, Cue.Kind.INTERRUPTED)).extracting(Cue::getCause).containsExactly("bolt");
    assertThat(cues(hero, Cue.Kind.USED)).noneMatch(cue -> cue.getCause().equals("bolt"));
    assertThat(pool(hero, "mana").getPoints()).isEqualTo(50);
    assertThat(cancel()).isEqualTo(Verdict.UNAVAILABLE);
  }

  @Test
  void damageBreaksOnlyAFragileCast() {
    use(hero, "bolt", foe);
    use(foe, "poke", hero);
    assertThat(status(hero).hasCast()).isTrue();
    rehearsal.run(ofSeconds(1));

    use(hero, "chant", foe);
    use(foe, "poke", hero);
    assertThat(status(hero).hasCast()).isFalse();
  }

  @Test
  void onlyAMobileCastCanBeMadeOnTheRun() {
    foe.teleport(at(0, 15));
    hero.setOff(at(0, 12));
    ticks(3);

    assertThat(use(hero, "bolt", foe)).isEqualTo(Verdict.MOVING);
    assertThat(use(hero, "hum", foe)).isEqualTo(Verdict.ACCEPTED);
    rehearsal.run(ofSeconds(1));
    assertThat(health(foe)).isEqualTo(93);
  }

  @Test
  void aCastThatComesJustAheadOfTheStopIsTaken() {
    hero.setOff(at(0, 0.5));
    ticks(1);
    assertThat(hero.actor().gait()).isEqualTo(Gait.RUN);

    assertThat(use(hero, "bolt", foe)).isEqualTo(Verdict.ACCEPTED);
  }

  @Test
  void aReloadThatRemovesAnAbilityEndsItsCast() {
    use(hero, "hum", foe);

    reload(RULES.replace("hum", "drone"));

    assertThat(status(hero).hasCast()).isFalse();
    rehearsal.run(ofSeconds(1));
    assertThat(health(foe)).isEqualTo(100);
  }

  private Verdict cancel() {
    return hero.act(Action.newBuilder().setCancelCast(CancelCast.getDefaultInstance()))
        .getVerdict();
  }
}
