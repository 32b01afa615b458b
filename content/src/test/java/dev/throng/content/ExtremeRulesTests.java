package dev.throng.content;

import static dev.throng.content.rehearsal.TestGame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Identity;
import dev.throng.engine.Output;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.Location;
import dev.throng.protocol.wire.Frames;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Rules at the edges of what the checks allow must not stop a zone, or overfill a frame. */
final class ExtremeRulesTests {
  private static final Pattern CHOICE = Pattern.compile("<([^<>]*)>");
  private static final String NUMBER = "<-1e9|-1|0|1e-9|1|30|1e9>";
  private static final String AMOUNT = "{base: NUMBER, perLevel: NUMBER, per: {might: NUMBER}}";
  private static final String IMPACT =
      "{<damage: AMOUNT,|> <heal: AMOUNT,|> restore: {mana: AMOUNT}, apply: [<|a|a, a, b>],"
          + " remove: [<|a|b>], interrupt: FLAG, taunt: FLAG, <dash|knockback>: <-30|0|0|0.001|30>}";
  private static final String ABILITY =
      "{name: A, <aim: self,|aim: <target|direction>, <projectile: {speed: <1|300>, radius: <0|5>},|>>"
          + " affects: <enemies|friends|everyone>, range: <0.001|3|200>, arc: <1|360>,"
          + " cost: {<health|mana>: <0|0|1|1000000000>}, castTime: <0s|0s|1ms|10m>, mobile: FLAG,"
          + " fragile: FLAG, cooldown: <0s|1ms|365d>, offGlobalCooldown: FLAG,"
          + " <area: {shape: <circle|cone|line>, radius: <0.1|100>, maxTargets: <1|1000>},|>"
          + " onHit: IMPACT, onUse: IMPACT}";
  private static final String EFFECT =
      "{name: E, harmful: FLAG, <duration: <100ms|365d>,|> period: 100ms, maxStacks: <1|1000>,"
          + " onTick: IMPACT, attributes: {might: NUMBER}, speed: <1|500>, stun: <false|FLAG>,"
          + " root: FLAG, stealth: <false|FLAG>, <shield: AMOUNT,|> endsOnDamage: FLAG,"
          + " endsOnAttack: FLAG, survivesDeath: FLAG}";
  private static final String RULES =
      """
      combat: {globalCooldown: <0s|1m>, timeout: <0s|1h>, linger: <0s|1s>, respawnDelay: <0s|1d>,
        autoRespawn: FLAG, spread: <0|100>, armour: might, critical: might, criticalMultiplier: <1|100>}
      levels: {experience: [<|1|1, 1, 1000000000000>]}
      attributes: {might: {name: M, base: NUMBER}}
      resources:
        health: {name: H, max: <1|100|1e9>, regen: AMOUNT, regenInCombat: AMOUNT}
        mana: {name: M, max: AMOUNT, regen: AMOUNT, startsEmpty: FLAG}
      factions: {us: {name: U}, them: {name: T, enemies: [us]}}
      abilities: {a: ABILITY, b: ABILITY}
      effects: {a: EFFECT, b: EFFECT}
      classes: {hero: {name: H, faction: us, abilities: [a, b]}}
      npcs:
        foe: {name: F, faction: them, level: <1|1000>, scale: <0.1|20>, abilities: [<|a|b, a>],
          walkSpeed: <0.1|50>, runSpeed: <0.1|50>, sight: <0|50>, leash: <1|200>, helpRadius: <0|50>,
          fleeBelow: <0|100>, experience: <0|1000000000>, corpseTime: <0s|1d>}
      quests:
        q: {name: Q, repeatable: FLAG, stages: [{id: s, text: T, kill: foe}],
          reward: {experience: <0|1000000000>, effects: [a, b]}}
      """;
  private static final String MAP =
      """
      size: 40
      pvp: <none|everyone>
      spawners: [{npc: foe, x: 2, z: 0, radius: <0|1000>, count: 3, wander: <0|100>, respawnTime: <0s|365d>}]
      """;

  @TempDir Path folder;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("throng.seeds", 20));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aBrawlRunsOn(int seed) {
    var random = new SplittableRandom(seed);
    TestGame game =
        TestGame.withRules(draw(RULES, random)).onMap(draw(MAP, random)).rebuiltEvery(40);
    try (Rehearsal rehearsal = game.rehearseIn(folder)) {
      List<Integer> sizes = new ArrayList<>();
      rehearsal.listen(
          output -> {
            if (output instanceof Output.Tell tell) {
              sizes.add(tell.message().getSerializedSize());
            }
          });
      Performer ada = rehearsal.join(Identity.of("Ada", "hero"), at(0, 0), 1);
      Performer bob = rehearsal.join(Identity.of("Bob", "hero"), at(0, 0), 1);
      rehearsal.direct(zone -> zone.players().forEach(player -> player.startQuest("q")));

      for (int round = 0; round < 20; round++) {
        Attack.Builder attack =
            Attack.newBuilder()
                .setAbility(random.nextBoolean() ? "a" : "b")
                .setTarget(random.nextInt(6))
                .setPoint(
                    Location.newBuilder().setX(random.nextInt(2)).setZ(random.nextInt(3) * 1_000));
        (random.nextBoolean() ? ada : bob).act(Action.newBuilder().setAttack(attack));
        rehearsal.run(Duration.ofMillis(100));
      }
      ada.leave();
      ada.enter();

      assertThat(ada.isPresent()).isTrue();
      assertThat(sizes).isNotEmpty().allMatch(bytes -> bytes < Frames.MAX_BYTES);
    }
  }

  /** Picks one of each {@code <a|b>}, from the inside out. */
  static String draw(String form, SplittableRandom random) {
    String text =
        form.replace("ABILITY", ABILITY)
            .replace("EFFECT", EFFECT)
            .replace("IMPACT", IMPACT)
            .replace("AMOUNT", AMOUNT)
            .replace("NUMBER", NUMBER)
            .replace("FLAG", "<true|false>");
    while (text.contains("<")) {
      text =
          CHOICE
              .matcher(text)
              .replaceAll(
                  choice -> {
                    String[] options = choice.group(1).split("\\|", -1);
                    return options[random.nextInt(options.length)];
                  });
    }
    return text;
  }
}
