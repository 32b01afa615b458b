package dev.throng.content.rehearsal.combat;

import static dev.throng.content.rehearsal.TestGame.at;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.protocol.message.Cooldown;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Sheet;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.message.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What lasts through a relog, a restart and a reload. */
class KeepingTests extends Arena {
  private static final String RULES =
      """
      attributes:
        wit: {name: Wit, base: 1}
      resources:
        health: {name: Health, max: 100}
        mana: {name: Mana, max: 50}
      factions:
        crown: {name: Crown, enemies: [wild]}
        guild: {name: Guild, friends: [crown]}
        wild: {name: Wild}
        stray: {name: Stray}
      levels: {experience: [100, 200]}
      effects:
        burn: {name: Burn, duration: 5s, maxStacks: 3, onTick: {damage: {per: {wit: 1}}}}
        ward: {name: Ward, shield: 20}
      abilities:
        wish: {name: Wish, description: Rare., aim: self, cooldown: 10m, cost: {mana: 20}}
        burn: {name: Burn, aim: self, onHit: {apply: [burn, burn]}}
        ward: {name: Ward, aim: self, onHit: {apply: [ward]}, onUse: {damage: 5}}
        ray: {name: Ray, level: 3, aim: direction, range: 12.5, castTime: 2s, offGlobalCooldown: true}
      classes:
        hero:
          name: Hero
          faction: crown
          attributes: {wit: 3}
          abilities: [wish, burn, ward, ray]
      """;

  /** So that nobody lingers. */
  private static final String QUICK = "combat: {linger: 0s}\n" + RULES;

  @Test
  void aPlayerIsGreetedWithWhatItIsAndCanDo() {
    start(RULES);

    Performer hero = hero(0, 0);

    Sheet sheet = last(hero, Envelope::hasSheet).getSheet();
    assertThat(sheet.getClassName()).isEqualTo("Hero");
    assertThat(sheet.getPvp()).isEqualTo(Sheet.Pvp.PVP_EVERYONE);
    assertThat(sheet.getResourceNamesMap()).isEqualTo(Map.of("health", "Health", "mana", "Mana"));
    assertThat(sheet.getEnemyFactionsList()).containsExactly("wild");
    assertThat(sheet.getFriendlyFactionsList()).containsExactly("crown", "guild");
    assertThat(sheet.getAbilities(0))
        .extracting("description", "helpful", "cooldownTicks", "costMap")
        .containsExactly("Rare.", true, 18_000, Map.of("mana", 20));
    assertThat(sheet.getAbilities(3))
        .extracting("level", "aim", "helpful", "range", "castTicks", "offGlobalCooldown")
        .containsExactly(3, Sheet.Aim.AIM_DIRECTION, false, 12_500, 60, true);
    assertThat(last(hero, Envelope::hasGrowth).getGrowth().getNeeded()).isEqualTo(100);
    assertThat(rehearsal.world().describe(hero.actor()).getFaction()).isEqualTo("crown");
  }

  @Test
  void aGameWithNoRulesSendsAndStoresNothing() {
    start(TestGame.withRules(""));
    Performer walker = join("", 0, 0);

    walker.runTo(at(3, 0));
    walker.leave();

    assertThat(walker.heard()).isEmpty();
    assertThat(walker.stored().state()).isEqualTo(Stored.EMPTY);
  }

  @Test
  void aLongCooldownRunsByTheWallClockThroughRelogsAndRestarts() {
    start(RULES);
    Performer hero = hero(0, 0);
    use(hero, "wish");
    hero.leave();
    hero.enter();
    rehearsal.run(ofSeconds(1));
    assertThat(use(hero, "wish")).isEqualTo(Verdict.NOT_READY);
    hero.leave();

    rehearsal.close();
    start(RULES);
    Performer again = hero(0, 0);
    again.leave();
    rehearsal.skipWallTime(ofMinutes(10).minusSeconds(2));
    again.enter(hero.stored());

    assertThat(last(again, Envelope::hasCooldown).getCooldown())
        .extracting(Cooldown::getAbility, cooldown -> (cooldown.getReadyTick() - now() + 15) / 30)
        .containsExactly("wish", 2L);
    assertThat(use(again, "wish")).isEqualTo(Verdict.NOT_READY);
    rehearsal.run(ofSeconds(2));
    assertThat(use(again, "wish")).isEqualTo(Verdict.ACCEPTED);
  }

  @Test
  void aCooldownOfAMinuteOrMoreIsCommittedAtOnce() {
    start(
        RULES.replace("10m", "1m").replace("{name: Ward, aim", "{name: Ward, cooldown: 59s, aim"));
    Performer hero = hero(0, 0);

    use(hero, "ward");
    rehearsal.run(ofSeconds(1));
    use(hero, "wish");

    assertThat(outputs)
        .filteredOn(output -> output instanceof Output.Save save && save.commit() != 0)
        .hasSize(1);
    assertThat(combatOf(hero).table("cooldowns").fields()).containsKey("wish");
  }

  @Test
  void whatChangesWhileAPlayerStandsStillIsStoredWithinTenSeconds() {
    start(RULES.replace("duration: 5s", "duration: 1h, period: 1h"));
    Performer hero = hero(0, 0);
    use(hero, "burn");

    rehearsal.run(ofSeconds(30));

    long leftMs = combatOf(hero).tables("effects").getFirst().integer("leftMs", 0);
    assertThat(leftMs).isBetween(3_570_000L, 3_580_000L);
  }

  @Test
  void anEffectWaitsWhileItsBearerIsAwayAndGoesOnAsStrongAsItWas() {
    start(QUICK);
    Performer hero = hero(0, 0);
    use(hero, "burn");
    ticks(44);

    hero.leave();
    rehearsal.skipWallTime(ofMinutes(60));
    hero.enter();

    assertThat(health(hero)).isEqualTo(94);
    assertThat(status(hero).getEffects(0).getEndTick() - now()).isEqualTo(105);
    ticks(14);
    assertThat(health(hero)).isEqualTo(94);
    ticks(1);
    assertThat(health(hero)).isEqualTo(88);
  }

  @Test
  void aRelogDoesNotRefillAShield() {
    start(QUICK);
    Performer hero = hero(0, 0);
    use(hero, "ward");
    hero.leave();
    hero.enter();
    rehearsal.run(ofSeconds(1));

    use(hero, "burn");
    rehearsal.run(ofSeconds(3));

    assertThat(health(hero)).isEqualTo(100 + 15 - 3 * 6);
  }

  @Test
  void whatTheRulesNoLongerKnowIsKeptForWhenTheyDoAgain() {
    start(QUICK);
    Performer hero = hero(0, 0);
    use(hero, "wish");
    rehearsal.run(ofSeconds(1));
    use(hero, "burn");

    reload("");
    assertThat(effects(hero)).isEmpty();
    assertThat(use(hero, "wish")).isEqualTo(Verdict.UNKNOWN);
    hero.leave();
    hero.enter();
    assertThat(status(hero).getPoolsList()).map(Status.Pool::getResource).containsOnly("health");
    reload(QUICK);

    assertThat(pool(hero, "mana").getPoints()).isEqualTo(30);
    assertThat(status(hero).getEffects(0).getStacks()).isEqualTo(2);
    rehearsal.run(ofSeconds(1));
    assertThat(health(hero)).isEqualTo(94);
    assertThat(use(hero, "wish")).isEqualTo(Verdict.NOT_READY);
  }

  @Test
  void anEffectThatDeathEndsDoesNotReturnToTheDead() {
    start(QUICK);
    Performer hero = hero(0, 0);
    use(hero, "burn");
    reload("");
    rehearsal.direct(zone -> zone.players().getFirst().damage(1_000, null));

    reload(QUICK);

    assertThat(hero.actor().isAlive()).isFalse();
    assertThat(effects(hero)).isEmpty();
  }

  @Test
  void aReloadCutsWhatIsRunningDownToTheNewRulesAndKeepsTheWholeWhole() {
    start(RULES);
    Performer hero = hero(0, 0);
    use(hero, "wish");
    rehearsal.run(ofSeconds(1));
    use(hero, "burn");

    reload(
        RULES
            .replace("10m", "2s")
            .replace("5s, maxStacks: 3", "1s, maxStacks: 1")
            .replace("max: 100", "max: 300")
            .replace("max: 50", "max: 80"));

    assertThat(status(hero).getPoolsList()).map(Status.Pool::getPoints).containsExactly(300, 30);
    rehearsal.run(ofSeconds(2));
    assertThat(effects(hero)).isEmpty();
    assertThat(health(hero)).isEqualTo(297);
    assertThat(use(hero, "wish")).isEqualTo(Verdict.ACCEPTED);
  }

  static Stream<Object> rubbish() {
    return Stream.of(
        Double.NaN,
        Double.POSITIVE_INFINITY,
        1e30,
        -1e30,
        Long.MAX_VALUE,
        Long.MIN_VALUE,
        -1,
        "text",
        true,
        List.of(1, Map.of()),
        Map.of("x", Map.of()));
  }

  @ParameterizedTest
  @MethodSource("rubbish")
  void aCharacterWithRubbishInEveryFieldLoadsWithinTheRules(Object junk) {
    start(QUICK);
    Performer hero = hero(0, 0);
    hero.leave();
    enterWith(hero, Map.of("pools", junk, "cooldowns", junk, "effects", junk, "version", junk));
    assertThat(health(hero)).isEqualTo(100);
    hero.leave();

    var burn = new HashMap<String, Object>(Map.of("id", "burn", "attributes", Map.of("x", junk)));
    List.of("stacks", "leftMs", "pulseMs", "shield", "level").forEach(key -> burn.put(key, junk));
    enterWith(
        hero,
        Map.of(
            "experience",
            junk,
            "globalCooldown",
            junk,
            "respawn",
            junk,
            "pools",
            Map.of("health", junk, "mana", junk, "", junk),
            "cooldowns",
            Map.of("wish", junk, "gone", junk),
            "effects",
            List.of(burn, burn, Map.of("id", junk))));

    assertThat(status(hero).getPoolsList()).map(Status.Pool::getPoints).containsExactly(100, 50);
    assertThat(status(hero).getRespawnTick()).isZero();
    assertThat(status(hero).getEffectsList())
        .singleElement()
        .satisfies(effect -> assertThat(effect.getStacks()).isBetween(1, 3));
    assertThat(last(hero, Envelope::hasGrowth).getGrowth().getExperience()).isBetween(0L, 100L);
    rehearsal.run(ofSeconds(5));
    assertThat(effects(hero)).isEmpty();
    hero.leave();
    rehearsal.skipWallTime(ofMinutes(10));
    hero.enter();
    assertThat(use(hero, "wish")).isEqualTo(Verdict.ACCEPTED);
  }

  private static Stored combatOf(Performer player) {
    return player.stored().state().table("combat");
  }
}
