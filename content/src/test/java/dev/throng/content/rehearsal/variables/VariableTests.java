package dev.throng.content.rehearsal.variables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.Playtest;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariableTests {
  private Playtest game;

  @BeforeEach
  void start(@TempDir Path folder) {
    game = new Playtest(folder, "").start();
  }

  @Test
  void aPlayersVariablesComeBackWithIt() {
    game.run(
        (_, player) -> {
          player.setVariable("bag", Map.of("gems", List.of(1, 2.5, "ruby 💎", true)));
          player.setVariable("gone", 1);
          player.setVariable("gone", null);
        });
    game.relog();
    assertThat(variable("bag")).isEqualTo(Map.of("gems", List.of(1L, 2.5, "ruby 💎", true)));
    assertThat(variable("gone")).isNull();
  }

  @Test
  void aPlayerWhoStandsStillIsSavedOnceAVariableChanges() {
    game.pass(17);
    game.run((_, player) -> player.setVariable("mood", "calm"));
    game.pass(9);
    assertThat(game.hero().stored().state().table("variables").table("variables").text("mood", ""))
        .isEqualTo("calm");
  }

  @Test
  void valuesAreCopiedOnTheWayInAndOut() {
    var given = new ArrayList<>(List.of("a"));
    game.run(
        (_, player) -> {
          player.setVariable("list", given);
          given.add("b");
        });
    game.run((_, player) -> ((List<?>) player.variable("list")).clear());
    assertThat(variable("list")).isEqualTo(List.of("a"));
  }

  @Test
  void whatCannotBeStoredIsRefused() {
    var endless = new ArrayList<Object>();
    endless.add(endless);
    assertThat(refusalOf(Double.NaN)).contains("must hold finite numbers, not NaN");
    assertThat(refusalOf(List.of(Double.NEGATIVE_INFINITY))).contains("not -Infinity");
    assertThat(refusalOf("a\0b")).contains("U+0000");
    assertThat(refusalOf("half " + (char) 0xD83D)).contains("U+D83D");
    assertThat(refusalOf(Map.of((char) 0xDC8E + "key", 1))).contains("U+DC8E");
    assertThat(refusalOf(Map.of(1, 2))).contains("text for keys, not a number");
    assertThat(refusalOf(Arrays.asList(1, null))).contains("not nothing");
    assertThat(refusalOf(endless)).contains("nested more than 8 deep");
    assertThat(refusalOf(Collections.nCopies(Integer.MAX_VALUE, 0))).contains("16000 bytes");
    assertThat(game.failureOf((_, player) -> player.setVariable("v", player)))
        .contains("keep its id");
    assertThat(game.failureOf((zone, _) -> zone.setVariable("", 1))).contains("must not be empty");
    assertThat(game.failureOf((zone, _) -> zone.setVariable("a\0", 1))).contains("U+0000");
    assertThat(game.failureOf((zone, _) -> zone.variable("n".repeat(65)))).contains("at most 64");
  }

  @Test
  void anEntityHasRoomForSoManyAndRemovingOneMakesRoom() {
    game.run(
        (_, player) -> {
          for (int i = 0; i < 200; i++) {
            player.setVariable("v" + i, i);
          }
        });
    assertThat(refusalOf(1)).contains("no room for v", "200");
    game.run(
        (_, player) -> {
          player.setVariable("v0", null);
          player.setVariable("v", "x".repeat(13_000));
        });
    assertThat(game.failureOf((_, player) -> player.setVariable("v1", "x".repeat(1_000))))
        .contains("no room for v1", "16000 bytes");
  }

  @Test
  void aRowBeyondTheLimitsIsKeptAndMayOnlyShrink() {
    var many = new TreeMap<String, Object>();
    for (int i = 0; i < 300; i++) {
      many.put("v" + i, i);
    }
    game.relogWith(Stored.of(Map.of("variables", Map.of("variables", many))));
    assertThat(refusalOf(1)).contains("no room");
    game.run((_, player) -> player.setVariable("v299", -1));
    game.relog();
    assertThat(variable("v299")).isEqualTo(-1L);
    assertThat(variable("v298")).isEqualTo(298L);
  }

  @Test
  void copyingWithoutEndFailsTheCall() {
    game.run((zone, _) -> zone.setVariable("big", Collections.nCopies(20_000, 1)));
    String failure =
        game.failureOf(
            (zone, _) -> {
              for (int i = 0; i < 1_000; i++) {
                zone.variable("big");
              }
            });
    assertThat(failure).contains("at most 4000000 bytes");
  }

  @Test
  void theZonesVariablesAreSavedWhenChangedButAtMostEveryFiveSeconds() {
    assertThat(saves()).isEmpty();
    for (long i = 1; i <= 60; i++) {
      long count = i;
      game.run((zone, _) -> zone.setVariable("count", count));
    }
    assertThat(saves()).containsExactly(1L);
    game.pass(4);
    assertThat(saves()).containsExactly(1L, 60L);
    game.run((zone, _) -> zone.setVariable("count", 60));
    game.pass(6);
    assertThat(saves()).hasSize(2);
  }

  @Test
  void aClosingZoneSavesAtOnceAndTheNextRunGoesOn() {
    game.run((zone, _) -> zone.setVariable("count", 1));
    game.run((zone, _) -> zone.setVariable("count", 2));
    game.rehearsal().submit(new Input.Closing());
    game.rehearsal().tick();
    game.run((zone, _) -> zone.setVariable("count", 3));
    assertThat(saves()).containsExactly(1L, 2L, 3L);
    game.restartAfter(Duration.ofHours(1));
    assertThat(game.<Object>ask((zone, _) -> zone.variable("count"))).isEqualTo(3L);
  }

  private Object variable(String name) {
    return game.ask((_, player) -> player.variable(name));
  }

  private String refusalOf(Object value) {
    return game.failureOf((_, player) -> player.setVariable("v", value));
  }

  private List<Long> saves() {
    return game.outputs(Output.SaveVariables.class).stream()
        .map(save -> save.variables().table("variables").integer("count", 0))
        .toList();
  }
}
