package dev.throng.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Population;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.movement.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SpawnerFileTests {
  private static final String PLACES =
      """
      spawns: [{name: start, x: 0, z: 0}, {name: shrine, x: 9, z: 0}]
      objects: [{name: block, kind: block, x: 20, z: 20, width: 4, height: 3, depth: 4}]
      """;

  @TempDir Path folder;
  private TestFolder game;

  @BeforeEach
  void writeRules() throws IOException {
    game = new TestFolder(folder);
    game.write("rules/a.yaml", "version: 1\nnpcs: {wolf: {name: Wolf}}");
  }

  @Test
  void spawnersAndTheirPatrolsStandOnFloors() throws Exception {
    game.withMap(
        PLACES
            + """
            pvp: factions
            respawn: shrine
            spawners:
              - {npc: wolf, x: 1, z: 2, facing: 90, radius: 3, count: 4, respawnTime: 5s, wander: 6}
              - {npc: wolf, name: lookout, x: 20, y: 4, z: 20, patrol: [{x: 21, y: 4, z: 20}, {x: 5, z: 5}]}
            """);

    GameMap map = game.map();

    assertThat(map.population())
        .isEqualTo(
            new Population(
                Population.Pvp.FACTIONS,
                map.spawns().get(1),
                List.of(
                    new Population.Spawner(
                        new Spawn("wolf", new Position(1_000, 0, 2_000), 64, 3_000),
                        "wolf",
                        4,
                        150,
                        6_000,
                        List.of()),
                    new Population.Spawner(
                        new Spawn("lookout", new Position(20_000, 3_000, 20_000), 0, 0),
                        "wolf",
                        1,
                        900,
                        0,
                        List.of(
                            new Position(21_000, 3_000, 20_000), new Position(5_000, 0, 5_000))))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pvp: all                                                           | one of none, factions, everyone
          respawn: shirne                                                    | valid name is shrine
          spawners: [{npc: wolf, x: 20, z: 20}]                              | ("wolf") is inside a wall
          spawners: [{npc: wolf, x: 900, z: 0}]                              | is off the map
          spawners: [{npc: wolf, x: 0}]                                      | z is missing
          spawners: [{npc: wolf, x: 0, z: 0, patrol: [{x: 20, z: 20}]}]      | patrol[0] is inside a wall
          spawners: [{npc: wolf, x: 0, z: 0, wander: 1, patrol: [{x: 1, z: 1}]}] | cannot go with a patrol
          spawners: [{npc: wolf, x: 0, z: 0, count: 0}]                      | count must be from 1
          spawners: [{npc: wolf, x: 0, z: 0}, {npc: wolf, x: 1, z: 1}]       | give it a name of its own
          """)
  void refuses(String yaml, String fault) throws IOException {
    assertThat(game.withMap(PLACES + yaml).faults())
        .singleElement()
        .asString()
        .startsWith("maps/a/map.yaml:4: ")
        .contains(fault);
  }

  @Test
  void aMapKeepsAtMostTwentyThousandNpcs() throws IOException {
    var yaml = new StringBuilder("spawners:\n");
    for (int i = 0; i < 21; i++) {
      yaml.append("  - {npc: wolf, name: pack%d, x: 0, z: 0, count: 1000}\n".formatted(i));
    }

    assertThat(game.withMap(yaml.toString()).faults())
        .containsExactly("maps/a/map.yaml:2: spawners keep 21000 NPCs, and a map may have 20000");
  }
}
