package dev.throng.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Stored;
import dev.throng.engine.map.Copies;
import dev.throng.engine.map.Destination;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Trigger;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keys for travel, in a game whose start map is a. */
final class TravelKeyTests {
  private final TestFolder game;

  TravelKeyTests(@TempDir Path root) throws IOException {
    game = new TestFolder(root);
    game.write("rules/a.yaml", "version: 1\ncurrencies: {gold: {name: Gold, max: 9}}\n");
    game.write(
        "maps/Café/map.yaml",
        """
        version: 1
        spawns: [{name: door, x: 0, z: 0}, {name: trap, x: 9, z: 9}]
        portals: [{name: out, x: 9, z: 9, map: a}]
        """);
    game.write("maps/den/map.yaml", "version: 1\ninstanced: true\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          portals: [{name: p, x: 30, z: 9, map: dne}] | portals[0].map is "dne", but maps has no such folder; the nearest valid name is den
          portals: [{name: p, x: 30, z: 9, map: café, to: dor}] | the map Café has no such spawn point; the nearest valid name is door
          portals: [{name: p, x: 30, z: 9, map: café, to: trap}] | portals[0].to leads into the portal "out" of Café
          portals: [{name: p, x: 30, z: 9, back: true}] | back leads out of an instance, but this map is not instanced
          portals: [{name: p, x: 30, z: 9, back: true, map: den}] | back cannot go with map or to
          portals: [{name: p, x: 30, z: 9, map: café, key: us}] | key is only for a portal whose map is instanced
          portals: [{name: p, x: 30, z: 9, map: café, parameters: {a: 1}}] | parameters is only for a portal whose map is instanced
          portals: [{name: p, x: 30, z: 9, map: den, key: ""}] | key must not be empty
          portals: [{name: p, x: 30, z: 9, map: den, parameters: {a: [1]}}] | parameters.a must be a single value
          portals: [{name: p, x: 30, z: 9, map: den, parameters: {a: 007}}] | has a leading zero
          portals: [{name: p, x: 30, z: 9, map: [den], to: hall, key: us}] | map must be a single value
          instanced: true | instanced cannot be true of the start map
          maxLayers: 3 | maxLayers needs maxPlayers
          maxPlayers: 0 | maxPlayers must be from 1 to 50000, not 0
          keepEmpty: 0s | keepEmpty must be from 1s to 1d
          requires: {completed: [hunt]} | requires.completed[0] names "hunt", which is not among the rules' quests
          requires: {items: {gold: 10}} | requires.items.gold must be at most 9
          refusal: "" | refusal must not be empty
          """)
  void faultIsNamedWithItsLine(String keys, String fault) throws IOException {
    startMapWith(keys);

    assertThat(game.faults()).singleElement().asString().contains("maps/a/map.yaml:2: ", fault);
  }

  @Test
  void instanceHasNoLayers() throws IOException {
    startMapWith("");
    game.write("maps/den/map.yaml", "version: 1\ninstanced: true\nmaxPlayers: 5\nmaxLayers: 2\n");

    assertThat(game.faults())
        .singleElement()
        .asString()
        .contains("den/map.yaml:4: maxLayers cannot");
  }

  @Test
  void portalToAMapThatCannotBeReadIsNoSecondFault() throws IOException {
    startMapWith("portals: [{name: p, x: 30, z: 9, map: den, to: hall, key: us}]");
    game.write("maps/den/map.yaml", "version: 1\ninstanced: [\n");

    assertThat(game.faults()).singleElement().asString().contains("syntax error");
  }

  @Test
  void keysFillTheCopiesAndPortalsLeadToFoldersAsTheyAreSpelt() throws Exception {
    startMapWith(
        """
        maxPlayers: 40
        keepEmpty: 90s
        portals:
          - {name: p, x: 30, z: 0, map: "CAFE\\u0301"}
          - {name: q, x: 30, z: 9, map: Den, parameters: {a: 1, b: 0.5, c: TRUE, d: no, e: "2"}}
          - {name: r, x: 30, z: 19, map: A}
        """);
    GameMap map = game.map();

    assertThat(map.copies()).isEqualTo(new Copies(false, 40, 10, Duration.ofSeconds(90)));
    Stored typed = Stored.of(Map.of("a", 1L, "b", 0.5, "c", true, "d", "no", "e", "2"));
    assertThat(map.triggers())
        .flatMap(Trigger::effects)
        .containsExactly(
            new Trigger.Depart(new Destination.ToMap("Café", "door")),
            new Trigger.Depart(new Destination.ToInstance("den", "start", "", typed.fields())),
            new Trigger.Travel(map.spawns().getFirst()));
  }

  private void startMapWith(String keys) throws IOException {
    game.withMap(keys).write("game.yaml", TestFolder.GAME + "startMap: a\n");
  }
}
