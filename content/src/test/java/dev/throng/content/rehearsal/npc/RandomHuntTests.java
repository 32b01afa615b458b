package dev.throng.content.rehearsal.npc;

import static dev.throng.content.rehearsal.npc.Hunt.at;
import static dev.throng.content.rehearsal.npc.Hunt.metres;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Actor;
import dev.throng.engine.Output;
import dev.throng.protocol.movement.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Players blunder about wooded hills, in two worlds of which one is rebuilt from checkpoints. */
class RandomHuntTests {
  private static final int TICKS = 75 * TICKS_PER_SECOND;
  private static final Map<String, Integer> COUNTS = Map.of("wolf", 14, "archer", 6, "guard", 3);
  private static final String MAP =
      """
      size: 240
      terrain:
        seed: %d
        scale: 90
        maxHeight: 45
        props:
          - {kind: oak, density: 150, radius: 0.4, height: 4}
          - {kind: rock, density: 25, radius: 1.5, height: 2}
        flatten:
          - {x: 0, z: 0, radius: 2, blend: 4}
          - {x: 20, z: 20, radius: 2, blend: 4}
          - {x: -25, z: -25, radius: 2, blend: 4}
          - {x: 25, z: -25, radius: 2, blend: 4}
          - {x: -25, z: 25, radius: 2, blend: 4}
      objects: [{name: gate, kind: gate, x: 0, z: 10, width: 14, height: 6, depth: 0.5}]
      spawners:
        - {npc: wolf, x: 0, z: 0, radius: 35, count: 14, wander: 6, respawnTime: 5s}
        - {npc: archer, x: 20, z: 20, radius: 10, count: 6, wander: 3, respawnTime: 5s}
        - npc: guard
          x: -25
          z: -25
          count: 3
          respawnTime: 5s
          patrol: [{x: 25, z: -25}, {x: -25, z: 25}, {x: -25, z: -25}]
      """;
  private static final String NPCS =
      """
      archer: {name: Archer, faction: beasts, abilities: [mend, shoot], helpRadius: 8, fleeBelow: 40}
      guard: {name: Guard, faction: folk, abilities: [bolt, bite], sight: 5}
      """;

  @TempDir Path folder;

  static LongStream seeds() {
    return LongStream.rangeClosed(1, Long.getLong("throng.seeds", 2));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void keepsItsPromisesWhetherOrNotItIsRebuilt(long seed) {
    List<String> steady = new Run(seed, Integer.MAX_VALUE).play();
    List<String> rebuilt = new Run(seed, 23).play();

    for (int line = 0; line < Math.min(steady.size(), rebuilt.size()); line++) {
      assertThat(rebuilt.get(line)).as("line %d", line).isEqualTo(steady.get(line));
    }
    assertThat(rebuilt).hasSameSizeAs(steady);
  }

  private final class Run {
    private final long seed;
    private final Hunt hunt;
    private final SplittableRandom random;
    private final List<Performer> heroes = new ArrayList<>();
    private final List<String> trace = new ArrayList<>();
    private final Map<Long, Integer> ticksEvading = new HashMap<>();

    Run(long seed, int rebuildTicks) {
      this.seed = seed;
      random = new SplittableRandom(seed);
      hunt = Hunt.on(MAP.formatted(seed)).withNpcs(NPCS).rebuiltEvery(rebuildTicks).in(folder);
      hunt.rehearsal.listen(
          output -> trace.add(output instanceof Output.Retired ? "reloaded" : output.toString()));
    }

    List<String> play() {
      try (hunt) {
        for (int i = 0; i < 3; i++) {
          heroes.add(hunt.hero("Hero " + i, somewhere()));
        }
        while (hunt.rehearsal.world().now() < TICKS) {
          hunt.searches.clear();
          meddle();
          check();
        }
        assertThat(hunt.log).contains("wolf enters return", "wolf enters dead", "wolf uses bite");
        assertAllComeToRest();
        trace.addAll(hunt.log);

        return trace;
      }
    }

    /** It takes one tick. */
    private void meddle() {
      Performer hero = heroes.get(random.nextInt(heroes.size()));
      Actor npc =
          npcs().stream()
              .filter(each -> each.isAlive() && !each.kind().equals("guard"))
              .min(
                  Comparator.comparingDouble(
                      each -> metres(each.position(), hero.actor().position())))
              .orElse(null);
      int roll = random.nextInt(150);
      if (roll < 2) {
        hero.setOff(somewhere());
      }
      if (npc == null || roll > 12) {
        hunt.rehearsal.tick();
        return;
      }
      switch (roll) {
        case 2 -> hunt.direct(zone -> zone.setOpen("gate", !zone.isOpen("gate")));
        case 3 -> hunt.direct(npc, hero.actor(), (it, by) -> it.knockBack(by.position(), 5));
        case 4 -> hunt.direct(npc, hero.actor(), (it, by) -> it.applyEffect("stunned", by));
        default -> hunt.hit(npc, hero, 15);
      }
    }

    private void check() {
      assertThat(hunt.searches).hasSizeLessThanOrEqualTo(8);
      COUNTS.forEach((kind, most) -> assertThat(hunt.living(kind)).hasSizeLessThanOrEqualTo(most));
      for (Actor npc : npcs()) {
        boolean evading = hunt.state(npc).equals("return");
        int ticks = ticksEvading.merge(npc.serial(), 1, (sum, _) -> evading ? sum + 1 : 0);
        assertThat(ticks).isLessThanOrEqualTo(16 * TICKS_PER_SECOND);
      }
      trace.add(
          npcs().stream().map(npc -> npc.position() + " " + npc.health()).toList().toString());
    }

    /** With nobody to fight, every beast is soon whole and at peace, and goes on strolling. */
    private void assertAllComeToRest() {
      heroes.forEach(hero -> hunt.direct(hero.actor(), self -> self.applyEffect("veiled", null)));
      hunt.reload(
          Hunt.on(MAP.substring(0, MAP.indexOf("  - npc: guard")).formatted(seed)).withNpcs(NPCS));
      hunt.run(17);
      Map<Long, Position> before = new HashMap<>();
      npcs().forEach(npc -> before.put(npc.serial(), npc.position()));
      assertThat(npcs())
          .hasSize(20)
          .allMatch(npc -> hunt.state(npc).equals("idle") && npc.health() == Actor.WHOLE);

      hunt.await(
          40,
          () -> {
            npcs().stream()
                .filter(npc -> !npc.position().equals(before.get(npc.serial())))
                .forEach(npc -> before.remove(npc.serial()));
            return before.isEmpty();
          });
    }

    private List<Actor> npcs() {
      return Stream.of("wolf", "archer", "guard").flatMap(kind -> hunt.all(kind).stream()).toList();
    }

    private Position somewhere() {
      return at(random.nextDouble(-45, 45), 0, random.nextDouble(-45, 45));
    }
  }
}
