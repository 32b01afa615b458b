package dev.throng.content.rehearsal.combat;

import static dev.throng.content.rehearsal.TestGame.at;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Step;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EffectTests extends Arena {
  private static final String RULES =
      """
      combat: {globalCooldown: 0s}
      attributes:
        might: {name: Might, base: 2}
      resources:
        health: {name: Health, max: {base: 80, per: {might: 10}}}
        mana: {name: Mana, max: 50}
      effects:
        poison:
          name: Poison
          harmful: true
          duration: 3s
          maxStacks: 2
          onTick: {damage: {per: {might: 1}}, school: nature, restore: {mana: -1}}
        renew: {name: Renew, duration: 2s, onTick: {heal: 4}}
        vigour: {name: Vigour, duration: 2s, maxStacks: 3, attributes: {might: 5}}
        slow: {name: Slow, harmful: true, duration: 2s, speed: 50}
        horse: {name: Horse, speed: 160, look: horse, endsOnDamage: true}
        stun: {name: Stun, harmful: true, duration: 2s, stun: true}
        root: {name: Root, harmful: true, duration: 2s, root: true}
        sleep: {name: Sleep, harmful: true, duration: 9s, stun: true, endsOnDamage: true}
        ward: {name: Ward, shield: 15}
        cloak:
          {name: Cloak, stealth: true, endsOnAttack: true, endsOnDamage: true, attributes: {might: 8}}
      abilities:
        hit: {name: Hit, range: 30, onHit: {damage: {per: {might: 5}}}}
        snipe: {name: Snipe, range: 30, castTime: 1s, onHit: {damage: {per: {might: 5}}}}
        ping: {name: Ping, aim: direction, range: 15}
        nova: {name: Nova, aim: self, area: {radius: 5}, onHit: {damage: 1}}
        poison: {name: Poison, range: 30, onHit: {apply: [poison]}}
        slow: {name: Slow, range: 30, onHit: {apply: [slow]}}
        stun: {name: Stun, range: 30, onHit: {apply: [stun]}}
        root: {name: Root, range: 30, onHit: {apply: [root]}}
        sap: {name: Sap, range: 30, onHit: {damage: 1, apply: [sleep]}}
        slay: {name: Slay, range: 30, onHit: {damage: 1000}}
        shove: {name: Shove, range: 30, onHit: {knockback: 4}}
        hook: {name: Hook, range: 30, onHit: {knockback: -20}}
        leech: {name: Leech, range: 30, onHit: {damage: 5}, onUse: {heal: 5, dash: -2}}
        dash: {name: Dash, aim: self, onUse: {dash: 6}}
        cure: {name: Cure, aim: self, onHit: {remove: [poison], apply: [renew]}}
        vigour: {name: Vigour, aim: self, onHit: {apply: [vigour]}}
        mount: {name: Mount, aim: self, onHit: {apply: [horse]}}
        ward: {name: Ward, aim: self, onHit: {apply: [ward]}}
        cloak: {name: Cloak, aim: self, onHit: {apply: [cloak]}}
      classes:
        hero:
          name: Hero
          abilities:
            [hit, nova, poison, slow, stun, root, sap, slay, shove, hook, leech, dash, cure, vigour,
             mount, ward, cloak, snipe, ping]
      """;

  private Performer hero;
  private Performer foe;

  @BeforeEach
  void meet() {
    start(RULES);
    hero = hero(0, 0);
    foe = hero(0, 3);
    foe.face(at(0, 0));
  }

  @Test
  void poisonTicksEachPeriodUpToItsVeryEnd() {
    use(hero, "poison", foe);
    assertThat(status(foe).getEffects(0))
        .extracting(Status.Effect::getName, Status.Effect::getHarmful, Status.Effect::getEndTick)
        .containsExactly("Poison", true, (int) now() + 90);

    ticks(89);
    assertThat(health(foe)).isEqualTo(96);
    ticks(1);
    assertThat(health(foe)).isEqualTo(94);
    assertThat(pool(foe, "mana").getPoints()).isEqualTo(47);
    assertThat(effects(foe)).isEmpty();
    assertThat(cues(hero, Cue.Kind.DAMAGED))
        .extracting(Cue::getCause, Cue::getSchool)
        .containsOnly(tuple("poison", "nature"));
  }

  @Test
  void anotherDoseStacksUpToALimitAndRestartsTheTimeButNotTheBeat() {
    use(hero, "poison", foe);
    ticks(20);
    use(hero, "poison", foe);
    use(hero, "poison", foe);

    assertThat(status(foe).getEffects(0))
        .extracting(Status.Effect::getStacks, Status.Effect::getEndTick)
        .containsExactly(2, (int) now() + 90);
    ticks(8);
    assertThat(health(foe)).isEqualTo(96);
  }

  @Test
  void poisonKeepsTheStrengthThatItsGiverHad() {
    use(hero, "vigour");
    use(hero, "poison", foe);
    rehearsal.run(ofSeconds(3));

    assertThat(effects(hero)).isEmpty();
    assertThat(health(foe)).isEqualTo(100 - 3 * 7);
  }

  @Test
  void aCureRemovesOneEffectAndHealsByAnother() {
    use(hero, "hit", foe);
    use(hero, "poison", foe);

    use(foe, "cure");
    assertThat(effects(foe)).containsExactly("renew");
    rehearsal.run(ofSeconds(3));

    assertThat(health(foe)).isEqualTo(98);
  }

  @Test
  void attributesRaiseAMaximumWithoutFillingItAndTheSheetFollows() {
    use(hero, "vigour");
    use(hero, "vigour");

    assertThat(pool(hero, "health"))
        .extracting(Status.Pool::getPoints, Status.Pool::getMax)
        .containsExactly(100, 200);
    assertThat(last(hero, Envelope::hasSheet).getSheet().getAttributes(0).getValue()).isEqualTo(12);
    use(hero, "cure");
    rehearsal.run(ofMillis(1_500));
    assertThat(health(hero)).isEqualTo(104);

    rehearsal.run(ofSeconds(1));
    assertThat(health(hero)).isEqualTo(100);
    assertThat(last(hero, Envelope::hasSheet).getSheet().getAttributes(0).getValue()).isEqualTo(2);
  }

  @Test
  void speedsMultiplyAndAMountIsSeenUntilABlowEndsIt() {
    int revision = foe.actor().descriptorRevision();
    use(foe, "mount");
    assertThat(foe.actor().descriptorRevision()).isGreaterThan(revision);
    assertThat(rehearsal.world().describe(foe.actor()).getEffectLooksList()).containsOnly("horse");
    assertThat(status(foe).getEffects(0).getEndTick()).isZero();

    use(hero, "slow", foe);
    foe.setOff(at(30, 3));
    rehearsal.run(ofSeconds(1));
    assertThat(foe.actor().position().x()).isCloseTo(4_000, within(200));

    use(hero, "hit", foe);
    assertThat(foe.actor().pace().speedPercent()).isEqualTo(50);
    assertThat(rehearsal.world().describe(foe.actor()).getEffectLooksList()).isEmpty();
  }

  /** The steps claim never to have heard of the change of pace. */
  @ParameterizedTest
  @CsvSource({"stun, 128, STUNNED", "root, 64, ROOTED", "slay, 128, DEAD"})
  void stepsMoveNobodyWhoIsHeld(String how, int facing, Verdict dashVerdict) {
    use(hero, how, foe);
    assertThat(use(foe, "dash")).isEqualTo(dashVerdict);

    for (int number = 2; number < 50; number++) {
      int[] step = {Step.of(Step.FULL_PUSH, 0, 64, true, true)};
      rehearsal.submit(new Input.Steps(foe.actor().id(), number, step));
      rehearsal.tick();
      assertThat(foe.actor().position()).isEqualTo(at(0, 3));
    }

    assertThat(foe.actor().ack()).isEqualTo(49);
    assertThat(foe.actor().body().facing()).isEqualTo(facing);
  }

  @Test
  void theRootedStillFightAndTheStunnedRecover() {
    use(hero, "root", foe);
    assertThat(use(foe, "stun", hero)).isEqualTo(Verdict.ACCEPTED);

    rehearsal.run(ofSeconds(2));

    assertThat(hero.actor().pace()).isEqualTo(Pace.USUAL);
    assertThat(use(hero, "hit", foe)).isEqualTo(Verdict.ACCEPTED);
  }

  @Test
  void sleepOutlastsTheBlowThatBringsItButNotTheNext() {
    use(hero, "sap", foe);
    assertThat(effects(foe)).containsExactly("sleep");

    use(hero, "hit", foe);
    assertThat(effects(foe)).isEmpty();
  }

  @Test
  void aShieldTakesDamageUntilItIsSpentAndKeepsWhatDamageWouldEnd() {
    use(foe, "ward");
    use(foe, "mount");

    use(hero, "hit", foe);
    assertThat(effects(foe)).containsExactly("ward", "horse");
    use(hero, "hit", foe);

    assertThat(effects(foe)).isEmpty();
    assertThat(health(foe)).isEqualTo(95);
    assertThat(cues(foe, Cue.Kind.DAMAGED))
        .extracting(Cue::getAmount, Cue::getAbsorbed)
        .containsExactly(tuple(0, 10), tuple(5, 5));
  }

  @Test
  void theStealthyCannotBeTargetedAndAreShownToNobodyUntilTheyStrike() {
    use(foe, "cloak");
    outputs.clear();

    assertThat(use(hero, "hit", foe)).isEqualTo(Verdict.NO_TARGET);
    use(foe, "ward");
    use(foe, "snipe", hero);
    assertThat(foe.actor().hidden()).isTrue();
    assertThat(hero.heard()).noneMatch(Envelope::hasCue);
    assertThat(outputs).noneMatch(Output.Show.class::isInstance);

    rehearsal.run(ofSeconds(1));
    assertThat(foe.actor().hidden()).isFalse();
    assertThat(health(hero)).as("the cloak's might counts for the ambush").isEqualTo(50);
  }

  @Test
  void anAreaFindsTheStealthyButNotThoseWhomAnOperatorHides() {
    Performer watcher = hero(1, 1);
    rehearsal.submit(new Input.Hide(watcher.actor().id(), true));
    use(foe, "cloak");

    use(hero, "nova");

    assertThat(health(foe, watcher)).containsExactly(99, 100);
    assertThat(foe.actor().hidden()).isFalse();
  }

  @Test
  void aShotIsNotShownToEndOnSomeoneHidden() {
    use(hero, "ping", chestAt(0, 1));
    use(foe, "cloak");
    use(hero, "ping", chestAt(0, 1));

    assertThat(cues(hero, Cue.Kind.USED))
        .map(cue -> cue.getPoint().getZ())
        .containsExactly(2_700, 15_000);
  }

  @Test
  void aKnockbackBreaksACastThoughItsClientPutsOffMoving() {
    use(foe, "snipe", hero);
    use(hero, "shove", foe);

    assertThat(foe.actor().position()).isEqualTo(at(0, 3));
    assertThat(status(foe).hasCast()).isFalse();
  }

  @Test
  void aKnockbackGoesAwayFromItsSourceAsFarAsWallsAllow() {
    use(hero, "shove", foe);
    rehearsal.run(ofSeconds(1));
    assertThat(foe.actor().position()).isEqualTo(at(0, 7));

    foe.teleport(at(0, 18));
    use(hero, "shove", foe);
    rehearsal.run(ofSeconds(1));
    assertThat(foe.actor().position().z()).isBetween(19_400, 19_700);
  }

  @Test
  void ofTwoOnOneSpotTheOneWhoIsKnockedGoesTheWayTheOtherFaces() {
    foe.teleport(at(0, 0));
    hero.face(at(5, 0));

    use(hero, "hook", foe);
    use(hero, "shove", foe);
    rehearsal.run(ofSeconds(1));

    assertThat(foe.actor().position()).isEqualTo(at(4, 0));
  }

  @Test
  void aPullEndsInFrontOfItsSource() {
    foe.teleport(at(0, 10));

    use(hero, "hook", foe);
    rehearsal.run(ofSeconds(1));

    assertThat(foe.actor().position().z()).isCloseTo(600, within(20));
  }

  @Test
  void whatAnAbilityDoesToItsUserIncludesDashes() {
    use(hero, "hit", foe);

    use(foe, "leech", hero);
    use(hero, "dash");
    rehearsal.run(ofSeconds(1));

    assertThat(health(hero, foe)).containsExactly(95, 95);
    assertThat(hero.actor().position()).isEqualTo(at(0, 6));
    assertThat(foe.actor().position()).isEqualTo(at(0, 5));
  }
}
