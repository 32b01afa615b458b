package dev.throng.content.rehearsal.combat;

import static dev.throng.content.rehearsal.TestGame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Output;
import dev.throng.engine.combat.Combat;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What NPCs and scripts ask of combat, and what they hear from it. */
class CommandTests {
  private static final String RULES =
      """
      combat: {respawnDelay: 0s}
      resources:
        mana: {name: Mana, max: 50}
        air: {name: Air, max: 10, regen: 1, regenInCombat: 1}
      effects:
        rot: {name: Rot, harmful: true, duration: 10s, onTick: {damage: 2}}
        zeal: {name: Zeal, speed: 150}
        gloom: {name: Gloom, survivesDeath: true}
      abilities:
        bite: {name: Bite, cooldown: 1m, cost: {mana: 10}, onHit: {damage: 30, apply: [rot]}}
        jeer: {name: Jeer, range: 9, onHit: {taunt: true}}
        howl: {name: Howl, aim: self, castTime: 1s}
        breath: {name: Breath, aim: self, area: {shape: cone}, onHit: {damage: 1}}
        spit: {name: Spit, aim: direction, range: 9, castTime: 1s, onHit: {damage: 1}}
        quake: {name: Quake, aim: ground, range: 9, castTime: 1s, area: {radius: 1}, onHit: {damage: 1}}
        dart:
          {name: Dart, range: 200, offGlobalCooldown: true, projectile: {speed: 1}, onHit: {damage: 1}}
      classes:
        hero: {name: Hero}
      npcs:
        wolf: {name: Wolf}
        elder: {name: Elder, invulnerable: true}
      """;

  @TempDir Path folder;
  private Ring ring;
  private Combat combat;
  private Actor hero;
  private Actor wolf;

  @BeforeEach
  void meet() {
    meet(RULES);
  }

  private void meet(String rules) {
    ring = new Ring(TestGame.withRules(rules).readIn(folder));
    combat = ring.combat;
    hero = ring.player("hero", 0, 0);
    wolf = ring.npc("wolf", 0, 2);
  }

  @Test
  void everyStepOfAFightIsPosted() {
    assertThat(combat.use(wolf, "bite", hero))
        .as("with its back turned")
        .isEqualTo(Verdict.ACCEPTED);
    combat.heal(hero, 100, hero);
    combat.damage(hero, 500, null);
    combat.respawn(hero);
    ring.ticks(1);

    assertThat(ring.drain())
        .containsExactly(
            new Happening.Used(wolf, "bite", hero, at(0, 0)),
            new Happening.Provoked(hero, wolf, false),
            new Happening.Hit(wolf, "bite", hero),
            new Happening.Damaged(hero, wolf, 30, "bite"),
            new Happening.EffectStarted(hero, "rot", wolf),
            new Happening.Healed(hero, hero, 30),
            new Happening.Damaged(hero, null, 100, null),
            new Happening.Died(hero, null),
            new Happening.EffectEnded(hero, "rot"),
            new Happening.Placed(hero),
            new Happening.Respawned(hero));
  }

  @Test
  void aTauntStartsAFightThoughItHurtsNobody() {
    combat.use(hero, "jeer", wolf);

    assertThat(ring.drain()).contains(new Happening.Provoked(wolf, hero, true));
    assertThat(List.of(hero, wolf)).allMatch(combat::isInCombat);
  }

  @Test
  void theEffectsOfTheDeadHurtButStartNoFight() {
    combat.applyEffect(wolf, "rot", hero);
    combat.damage(hero, 100, null);
    ring.drain();

    ring.ticks(30);

    assertThat(ring.drain()).containsExactly(new Happening.Damaged(wolf, hero, 2, "rot"));
  }

  @Test
  void anNpcPointsAConeAtItsTarget() {
    combat.use(wolf, "breath", null);
    assertThat(ring.health(hero)).isEqualTo(100);
    ring.ticks(30);

    combat.use(wolf, "breath", hero);
    assertThat(ring.health(hero)).isEqualTo(99);
    Cue shown =
        ring.outputs.stream()
            .map(each -> each instanceof Output.Show show ? show.cue().getCue() : null)
            .filter(cue -> cue != null && cue.getKind() == Cue.Kind.USED)
            .toList()
            .getLast();
    assertThat(shown.getPoint())
        .extracting("x", "z")
        .containsExactly(hero.position().x(), hero.position().z());
  }

  @ParameterizedTest
  @ValueSource(strings = {"spit", "quake"})
  void anNpcAimsAtWhereItsTargetWasSoACastCanBeDodged(String ability) {
    combat.use(wolf, ability, hero);
    ring.ticks(30);
    assertThat(ring.health(hero)).isEqualTo(99);

    combat.use(wolf, ability, hero);
    ring.stage.place(hero, at(20, 0), 0);
    ring.ticks(30);
    assertThat(ring.health(hero)).isEqualTo(99);
    assertThat(combat.use(wolf, ability, hero)).isEqualTo(Verdict.OUT_OF_RANGE);
  }

  @Test
  void nothingReachesAnEvadingNpcAndItEndsAsNew() {
    combat.use(wolf, "bite", hero);
    combat.removeEffect(hero, "rot");
    ring.ticks(30);
    combat.use(hero, "bite", wolf);
    combat.applyEffect(wolf, "zeal", null);
    ring.ticks(29);
    combat.use(wolf, "howl", null);

    combat.setEvading(wolf, true);
    assertThat(combat.isCasting(wolf)).isFalse();
    assertThat(List.of("rot", "zeal")).map(id -> combat.stacks(wolf, id)).containsExactly(0, 1);
    ring.ticks(30);
    ring.drain();
    doEverythingTo(wolf);
    assertThat(combat.use(hero, "jeer", wolf)).isEqualTo(Verdict.ACCEPTED);
    ring.ticks(10);
    assertThat(ring.drain()).containsExactly(new Happening.Used(hero, "jeer", wolf, at(0, 2)));
    assertThat(((Output.Show) ring.outputs.getLast()).cue().getCue().getKind())
        .isEqualTo(Cue.Kind.EVADED);
    assertThat(wolf.position()).isEqualTo(at(0, 2));
    assertThat(combat.isReady(wolf, "howl")).isFalse();

    combat.setEvading(wolf, false);
    assertThat(combat.status(wolf).toBuilder().clearEntity().build())
        .isEqualTo(combat.status(ring.npc("wolf", 9, 9)).toBuilder().clearEntity().build());
    assertThat(combat.isReady(wolf, "bite")).isTrue();
  }

  @Test
  void nothingHarmsTheInvulnerable() {
    Actor elder = ring.npc("elder", 1, 0);

    doEverythingTo(elder);
    ring.ticks(10);

    assertThat(ring.drain()).isEmpty();
    assertThat(elder.position()).isEqualTo(at(1, 0));
    assertThat(combat.use(hero, "bite", elder)).isEqualTo(Verdict.WRONG_TARGET);
  }

  @Test
  void theDeadTakeOnlyWhatSurvivesDeath() {
    combat.damage(wolf, 100, hero);
    ring.drain();

    doEverythingTo(wolf);
    combat.setEvading(wolf, true);
    combat.setEvading(wolf, false);
    combat.applyEffect(wolf, "gloom", null);
    ring.ticks(60);

    assertThat(ring.drain()).containsExactly(new Happening.EffectStarted(wolf, "gloom", null));
    assertThat(combat.points(wolf, "mana")).isEqualTo(50);
    assertThat(combat.use(wolf, "howl", null)).isEqualTo(Verdict.DEAD);
    assertThat(combat.respawn(wolf)).isEqualTo(Verdict.UNAVAILABLE);
    assertThat(wolf.position()).isEqualTo(at(0, 2));
  }

  @Test
  void someoneWhoIsLeavingCannotDieOrStrikeAndLeavesNoTimerBehind() {
    combat.use(hero, "dart", wolf);
    ring.stage.remove(wolf);

    doEverythingTo(wolf);
    assertThat(wolf.isAlive()).isTrue();
    assertThat(combat.use(wolf, "bite", hero)).isEqualTo(Verdict.UNAVAILABLE);
    assertThat(combat.use(hero, "bite", wolf)).isEqualTo(Verdict.NO_TARGET);
    ring.ticks(6 * 30); // Until the dart's user is out of combat.

    assertThat(ring.level("fighters.busy")).isZero();
    assertThat(ring.level("projectiles")).isZero();
  }

  @Test
  void unknownIdsDoNothing() {
    combat.applyEffect(wolf, "nothing", hero);
    combat.removeEffect(wolf, "nothing");
    combat.restore(wolf, "nothing", 5);
    combat.restore(wolf, "health", -500);
    combat.giveExperience(wolf, 5);

    assertThat(ring.drain()).isEmpty();
    assertThat(wolf.isAlive()).isTrue();
    assertThat(combat.use(wolf, "nothing", hero)).isEqualTo(Verdict.UNKNOWN);
    assertThat(combat.isReady(wolf, "nothing")).isFalse();
    assertThat(combat.points(wolf, "nothing") + combat.most(wolf, "nothing")).isZero();
    assertThat(combat.attribute(wolf, "nothing") + combat.stacks(wolf, "nothing")).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "NaN, 50, 25, 50",
    "Infinity, 100, 50, 0",
    "1e30, 100, 50, 0",
    "-Infinity, 50, 0, 50",
    "-1e30, 50, 0, 50"
  })
  void wildAmountsStopAtEmptyAndFull(double amount, int healed, int restored, int hurt) {
    combat.damage(wolf, 50, null);
    combat.restore(wolf, "mana", -25);

    combat.heal(wolf, amount, null);
    combat.restore(wolf, "mana", amount);
    assertThat(ring.health(wolf)).isEqualTo(healed);
    assertThat(combat.points(wolf, "mana")).isEqualTo(restored);
    combat.damage(wolf, amount, hero);
    assertThat(ring.health(wolf)).isEqualTo(hurt);
  }

  @Test
  void aKnockbackFromAnywhereGoesThirtyMetresAtMost() {
    combat.knockBack(wolf, new Position(Integer.MIN_VALUE, 0, 2_000), Integer.MAX_VALUE);
    ring.ticks(90);
    assertThat(wolf.position()).isEqualTo(at(30, 2));

    combat.knockBack(wolf, wolf.position(), 2_000);
    ring.ticks(10);
    assertThat(wolf.position()).as("backward, from its own spot").isEqualTo(at(30, 0));
  }

  @Test
  void aStalledZoneMakesUpWhatWasDueAndNoMore() {
    combat.applyEffect(wolf, "rot", null);
    combat.restore(hero, "air", -10);
    combat.use(hero, "howl", null);

    ring.skip(5 * 30);
    assertThat(ring.health(wolf)).isEqualTo(90);
    assertThat(combat.points(hero, "air")).isEqualTo(5);
    assertThat(combat.isCasting(hero)).isFalse();

    ring.skip(60 * 30);
    assertThat(ring.health(wolf)).isEqualTo(80);
  }

  @Test
  void onlyThoseWithSomethingDueAreVisited() {
    for (int i = 0; i < 100; i++) {
      ring.npc("wolf", i, 9);
    }
    combat.restore(hero, "air", -2);

    ring.ticks(1);
    assertThat(ring.level("fighters.busy")).isEqualTo(1);
    ring.ticks(60);
    assertThat(ring.level("fighters.busy")).isZero();
  }

  @Test
  void healthThatDrainsAwayKills() {
    meet(RULES.replace("resources:\n", "resources:\n  health: {name: Health, regen: -60}\n"));
    Actor elder = ring.npc("elder", 1, 0);

    ring.ticks(60);

    assertThat(ring.drain())
        .containsExactlyInAnyOrder(new Happening.Died(hero, null), new Happening.Died(wolf, null));
    assertThat(ring.health(elder)).isEqualTo(100);
  }

  @Test
  void aProjectileBeyondTheLimitArrivesAtOnce() {
    List<Actor> pack = IntStream.range(0, 100).mapToObj(i -> ring.npc("wolf", i, 100)).toList();
    for (int volley = 0; volley < 100; volley++) {
      pack.forEach(each -> combat.use(each, "dart", hero));
      ring.ticks(1);
    }
    assertThat(ring.health(hero)).isEqualTo(100);

    combat.use(wolf, "dart", hero);

    assertThat(ring.health(hero)).isEqualTo(99);
    assertThat(ring.counted("projectiles.hurried")).isEqualTo(1);
  }

  @Test
  void anEffectBeyondTheLimitPushesOutTheOneThatWouldEndFirst() {
    var marks = new StringBuilder("effects:\n");
    for (int i = 0; i <= 64; i++) {
      marks.append("  mark%d: {name: Mark, duration: %ds}\n".formatted(i, i == 9 ? 1 : 60));
    }
    meet(RULES.replace("effects:\n", marks));

    for (int i = 0; i <= 64; i++) {
      combat.applyEffect(hero, "mark" + i, null);
    }

    assertThat(combat.status(hero).getEffectsList())
        .map(Status.Effect::getId)
        .hasSize(64)
        .doesNotContain("mark9");
    assertThat(ring.counted("effects.displaced")).isEqualTo(1);
  }

  private void doEverythingTo(Actor target) {
    combat.damage(target, 500, hero);
    combat.heal(target, 5, hero);
    combat.restore(target, "mana", -5);
    combat.applyEffect(target, "rot", hero);
    combat.knockBack(target, at(0, 0), 3_000);
  }
}
