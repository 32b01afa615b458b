package dev.throng.content.rehearsal.combat;

import static dev.throng.content.rehearsal.TestGame.at;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Input;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Pace;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DeathTests extends Arena {
  private static final String RULES =
      """
      combat: {globalCooldown: 0s, timeout: 2s, linger: 4s, respawnDelay: 1s}
      resources:
        mana: {name: Mana, max: 50, regen: 0.5, regenInCombat: 5}
        rage: {name: Rage, max: 30, regen: -10, startsEmpty: true}
        faith: {name: Faith, max: 0}
      effects:
        luck: {name: Luck}
        oath: {name: Oath, survivesDeath: true, onTick: {heal: 1, restore: {rage: 1}}}
      abilities:
        hit: {name: Hit, cost: {mana: 25}, onHit: {damage: 10}, onUse: {restore: {rage: 99}}}
        slay: {name: Slay, onHit: {damage: 1000}}
        pray: {name: Pray, aim: self, onHit: {apply: [luck, oath]}}
      classes:
        hero: {name: Hero, abilities: [hit, slay, pray]}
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
  void poolsRegenerateByWhetherTheirOwnerIsInCombat() {
    assertThat(status(hero).getPoolsList())
        .extracting(Status.Pool::getResource, Status.Pool::getPoints)
        .containsExactly(tuple("health", 100), tuple("mana", 50), tuple("rage", 0));

    use(hero, "hit", foe);
    ticks(59);
    assertThat(status(hero).getInCombat()).isTrue();
    assertThat(status(hero).getPoolsList())
        .map(Status.Pool::getPoints)
        .containsExactly(100, 35, 30);
    assertThat(health(foe)).isEqualTo(90);

    ticks(4 * 30 + 1);
    assertThat(status(hero).getInCombat()).isFalse();
    assertThat(status(hero).getPoolsList()).map(Status.Pool::getPoints).containsExactly(100, 37, 0);
    assertThat(health(foe)).isEqualTo(98);
  }

  @Test
  void theDeadLoseTheirEffectsAndGainNothing() {
    use(foe, "pray");

    use(hero, "slay", foe);

    assertThat(status(foe).getRespawnTick()).isEqualTo(now() + 30);
    assertThat(status(foe).getInCombat()).isFalse();
    assertThat(effects(foe)).containsExactly("oath");
    assertThat(cues(foe, Cue.Kind.DIED))
        .extracting(Cue::getSource, Cue::getTarget)
        .containsExactly(tuple(hero.actor().id(), foe.actor().id()));
    assertThat(use(hero, "slay", foe)).isEqualTo(Verdict.WRONG_TARGET);
    rehearsal.run(ofSeconds(5));
    assertThat(status(foe).getPoolsList()).map(Status.Pool::getPoints).containsExactly(0, 50, 0);
    assertThat(foe.actor().gait()).isEqualTo(Gait.DEAD);
  }

  @Test
  void aPlayerComesBackWholeAtTheShrineAndIsNeverAliveWhereItFell() {
    assertThat(respawn(foe)).isEqualTo(Verdict.UNAVAILABLE);
    use(foe, "hit", hero);
    use(hero, "slay", foe);
    assertThat(respawn(foe)).isEqualTo(Verdict.NOT_READY);
    rehearsal.run(ofSeconds(1));

    assertThat(respawn(foe)).isEqualTo(Verdict.ACCEPTED);
    assertThat(foe.actor().isAlive()).isFalse();
    assertThat(rehearsal.runUntil(() -> foe.actor().isAlive(), ofSeconds(1))).isTrue();

    assertThat(foe.actor().position()).isEqualTo(at(300, 300));
    assertThat(status(foe).getPoolsList()).map(Status.Pool::getPoints).containsExactly(100, 50, 0);
    assertThat(status(foe).getRespawnTick()).isZero();
    assertThat(foe.actor().pace()).isEqualTo(Pace.USUAL);
  }

  @Test
  void autoRespawnNeedsNoAskingAndHoldsForThoseAlreadyDead() {
    use(hero, "slay", foe);
    reload(RULES.replace("respawnDelay: 1s", "respawnDelay: 1s, autoRespawn: true"));

    ticks(28);
    assertThat(foe.actor().isAlive()).isFalse();
    ticks(5);
    assertThat(foe.actor().isAlive()).isTrue();
  }

  @Test
  void deathSurvivesARelog() {
    use(hero, "slay", foe);

    foe.leave();
    foe.enter();

    assertThat(foe.actor().isAlive()).isFalse();
    assertThat(foe.actor().pace().frozen()).isTrue();
    assertThat(respawn(foe)).isEqualTo(Verdict.NOT_READY);
    rehearsal.run(ofSeconds(1));
    assertThat(respawn(foe)).isEqualTo(Verdict.ACCEPTED);
  }

  @Test
  void someoneAtPeaceLeavesAtOnceAndSomeoneInAFightLingers() {
    long askedTick = now() + 1;
    foe.leave();
    assertThat(now()).isEqualTo(askedTick);

    foe.enter();
    use(hero, "hit", foe);
    askedTick = now() + 1;
    foe.leave();
    assertThat(now()).isEqualTo(askedTick + 4 * 30);
  }

  @Test
  void someoneWhoStrikesAndLeavesInOneTickLingersToo() {
    rehearsal.submit(new Input.Leave(hero.actor().id()));

    use(hero, "hit", foe);

    rehearsal.run(ofSeconds(3));
    assertThat(hero.isPresent()).isTrue();
  }

  @Test
  void someoneWhoLingersCanBeKilledAndIsStoredDead() {
    use(hero, "hit", foe);
    rehearsal.submit(new Input.Leave(foe.actor().id()));
    rehearsal.run(ofSeconds(1));

    use(hero, "slay", foe);

    assertThat(foe.isPresent()).isFalse();
    foe.enter();
    assertThat(foe.actor().isAlive()).isFalse();
  }

  @Test
  void askingAgainDoesNotLengthenTheStayAndAClosingZoneEndsIt() {
    use(hero, "hit", foe);
    rehearsal.submit(new Input.Leave(foe.actor().id()));
    rehearsal.run(ofSeconds(1));
    rehearsal.submit(new Input.Leave(foe.actor().id()));
    rehearsal.submit(new Input.Leave(hero.actor().id()));
    ticks(3 * 30 + 1);
    assertThat(foe.isPresent()).isFalse();
    assertThat(hero.isPresent()).isTrue();

    rehearsal.submit(new Input.Closing());
    ticks(1);
    assertThat(hero.isPresent()).isFalse();
  }
}
