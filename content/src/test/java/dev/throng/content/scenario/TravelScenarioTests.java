package dev.throng.content.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TravelScenarioTests {
  private final Path folder;
  private final Game game;

  TravelScenarioTests(@TempDir Path folder) {
    this.folder = folder;
    game =
        TestGame.withRules("npcs: {rat: {name: Rat}}")
            .onMap(
                """
                spawns: [{name: start, x: 0, z: 0}]
                portals: [{name: bridge, x: 5, z: 0, depth: 40, map: isle}]
                """)
            .withMap(
                "isle",
                """
                maxPlayers: 1
                spawns: [{name: quay, x: 80, z: 0}]
                spawners: [{npc: rat, x: 85, z: 0}]
                """)
            .readIn(folder);
  }

  @Test
  void eachStepIsPlayedWhereItsPlayerIs() throws IOException {
    assertThat(
            play(
                    "goTo: bridge",
                    "expect: {map: ISLE, layer: 1, near: quay, players: 1, npcs: {rat: 1}}",
                    "expect: {of: bob, map: test, near: start, npcs: {rat: 0}}",
                    "{goTo: bridge, by: bob}",
                    "{clear: rat}",
                    "expect: {of: bob, layer: 2, npcs: {rat: 1}}",
                    "switchLayer: 2",
                    "expect: {layer: 1, refusal: no room, npcs: {rat: 0}}",
                    "{leaveInstance: bob, verdict: unavailable}")
                .failure())
        .isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          wait: 1s     | expect: {map: isle}            | expected ada on isle, but it is on test
          wait: 1s     | expect: {players: 1}           | expected 1 players in the zone, but there are 2
          wait: 1s     | goTo: {x: 20, z: 0}            | ada was taken to another zone, of isle, while still on the way
          goTo: bridge | expect: {refusal: shut}        | expected a refusal with "shut", but ada heard none
          goTo: bridge | expect: {of: bob, distance: 0} | bob is in another zone than ada
          goTo: bridge | {trade: {}, with: bob}         | there is no "bob" in the zone
          goTo: bridge | goTo: start                    | nobody and no place is called "start"
          """)
  void failureSaysWhereSomeoneIs(String first, String second, String failure) throws IOException {
    assertThat(play(first, second).failure()).asString().contains("a.yaml:7: ", failure);
  }

  @Test
  void blockedMapRefusesTravellers() throws IOException {
    Result result =
        play("block: isle", "goTo: bridge", "expect: {map: test, refusal: cannot be reached}");

    assertThat(result.failure()).isNull();
  }

  @Test
  void unknownMapIsFoundBeforeAnythingIsPlayed() throws IOException {
    assertThat(suite("block: ilse", "expect: {map: tset}").faults())
        .map(Object::toString)
        .satisfiesExactly(
            fault -> assertThat(fault).contains("a.yaml:6: ", "the nearest valid name is isle"),
            fault -> assertThat(fault).contains("a.yaml:7: ", "the nearest valid name is test"));
  }

  private Result play(String... steps) throws IOException {
    Suite suite = suite(steps);
    assertThat(suite.faults()).isEmpty();
    return new Runner(game).run(suite.cases().getFirst(), 1);
  }

  /** The steps are on lines 6 and up. */
  private Suite suite(String... steps) throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("tests")).resolve("a.yaml"),
        "version: 1\nscenarios:\n  - name: it\n    players: {ada: {}, bob: {}}\n    steps:\n      - "
            + String.join("\n      - ", steps));
    return Suite.read(folder, game);
  }
}
