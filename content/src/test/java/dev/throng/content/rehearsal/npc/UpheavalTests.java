package dev.throng.content.rehearsal.npc;

import static dev.throng.content.rehearsal.npc.Hunt.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Point;
import dev.throng.api.Zone;
import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Actor;
import dev.throng.engine.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Scripts give any order at any moment, among reloads, stalls, and players who come and go. */
class UpheavalTests {
  private static final List<String> KINDS = List.of("wolf", "boar", "imp");
  private static final List<String> STATES =
      List.of("idle", "patrol", "chase", "attack", "flee", "return", "odd");
  private static final String MAP =
      """
      size: 100
      objects: [{name: gate, kind: gate, x: 0, z: 4, width: 14, height: 3, depth: 2}]
      spawners:
        - {npc: wolf, x: %d, z: 0, radius: 6, count: %d, wander: 3, respawnTime: 1s}
        - {npc: boar, x: 0, z: -8, count: 2, respawnTime: 0s, patrol: [{x: 0, z: 9}, {x: 9, z: 0}]}
      """;

  @TempDir Path folder;
  private SplittableRandom random;

  static LongStream seeds() {
    return LongStream.rangeClosed(1, Long.getLong("throng.seeds", 2));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void zoneRunsOnAndSettlesOnceTheyStop(long seed) {
    random = new SplittableRandom(seed);
    try (Hunt hunt = anyVersion().rebuiltEvery(31).in(folder)) {
      List<Performer> heroes = List.of(hunt.hero("A", at(3, 0, 0)), hunt.hero("B", at(0, 0, 9)));
      for (int i = 0; i < 900; i++) {
        upset(hunt, any(heroes));
        assertThat(hunt.living("boar")).hasSizeLessThanOrEqualTo(2);
      }
      assertThat(hunt.log)
          .contains("wolf enters dead", "imp spawns")
          .anyMatch(line -> line.endsWith("enters odd"));

      heroes.forEach(hero -> hunt.direct(hero.actor(), self -> self.applyEffect("veiled", null)));
      hunt.reload(Hunt.on(MAP.formatted(0, 4)));
      hunt.run(50);

      assertThat(hunt.all("imp")).isEmpty();
      assertThat(hunt.all("wolf")).hasSize(4).map(hunt::state).containsOnly("idle");
      assertThat(hunt.all("boar")).hasSize(2).map(hunt::state).containsOnly("patrol");
      for (Actor wolf : hunt.all("wolf")) {
        hunt.direct(wolf, it -> it.damage(1_000, null));
      }
      assertThat(hunt.living("wolf")).as("those that still evade").isEmpty();
    }
  }

  private void upset(Hunt hunt, Performer hero) {
    switch (random.nextInt(100)) {
      case 0 -> hunt.reload(anyVersion());
      case 1 -> {
        // What this tick asks of the outside is never answered.
        World world = hunt.rehearsal.world();
        world.tick(world.now() + random.nextInt(2, 600), List.of(), new ArrayList<>());
      }
      case 2 -> {
        hero.leave();
        hero.enter();
      }
      case 3 -> hunt.direct(zone -> zone.setOpen("gate", !zone.isOpen("gate")));
      case 4, 5 -> hero.setOff(at(random.nextInt(-15, 15), 0, random.nextInt(-15, 0)));
      default -> hunt.rehearsal.tick();
    }
  }

  private Hunt.Script anyVersion() {
    return Hunt.on(MAP.formatted(random.nextInt(2), random.nextInt(2, 7)))
        .withNpcs(
            "imp: {name: Imp, faction: %s, abilities: [mend, quake, bolt], helpRadius: 9, corpseTime: 0s}"
                .formatted(any(List.of("folk", "beasts"))))
        .scriptedBy(
            on -> {
              for (String kind : KINDS) {
                Stream.concat(STATES.stream(), Stream.of("dead"))
                    .forEach(state -> on.state(kind, state, this::think));
              }
              on.on(Event.Died.class, null, (zone, event) -> meddle(zone, event.victim()));
              on.on(Event.StateChanged.class, null, (zone, event) -> meddle(zone, event.npc()));
            });
  }

  private void think(Zone zone, Entity npc) {
    meddle(zone, npc);
    npc.actAsUsual();
    meddle(zone, npc);
  }

  private void meddle(Zone zone, Entity npc) {
    if (npc.isPlayer() || random.nextInt(12) > 0) {
      return;
    }
    var point = new Point(random.nextInt(-15, 15), 0, random.nextInt(-15, 15));
    List<Entity> near = zone.entitiesWithin(npc.position(), 20);
    Entity other = near.isEmpty() ? npc : any(near);
    switch (random.nextInt(13)) {
      case 0, 1 -> npc.setState(any(STATES));
      case 2 -> npc.despawn();
      case 3 -> zone.spawn("imp", point, other);
      case 4, 5 -> npc.damage(random.nextInt(150), other);
      case 6 -> other.damage(random.nextInt(150), npc);
      case 7 -> npc.addThreat(other, random.nextInt(-20, 50));
      case 8 -> npc.moveTo(point, true);
      case 9 -> npc.teleport(point);
      case 10 -> npc.knockBack(point, 8);
      case 11 -> other.heal(20, npc);
      default -> npc.applyEffect(any(List.of("stunned", "rooted", "slowed")), other);
    }
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
