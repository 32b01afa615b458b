package dev.throng.content.rehearsal.script;

import static dev.throng.content.rehearsal.script.Village.boar;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.content.rehearsal.Playtest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimerTests {
  private Playtest game;

  @BeforeEach
  void start(@TempDir Path folder) {
    game =
        Village.scriptedBy(
            folder,
            handlers -> {
              handlers.on(
                  Event.Timer.class,
                  null,
                  (zone, event) ->
                      zone.log(
                          event.name()
                              + (event.entity() == null ? "" : " of " + event.entity().name())));
              handlers.on(Event.Timer.class, "again", (zone, _) -> zone.startTimer("again", 0));
            });
  }

  @Test
  void eachRunsOutOnceOnItsTickAndTiesGoInOrderOfStarting() {
    game.run(
        (zone, player) -> {
          zone.startTimer("late", 2);
          player.startTimer("z", 1);
          zone.startTimer("z", 1);
          boar(zone).startTimer("a", 1);
        });
    game.pass(29 / 30.0);
    assertThat(game.log()).isEmpty();
    game.rehearsal().tick();
    assertThat(game.log()).containsExactly("z of Hero", "z", "a of Boar");
    game.pass(3);
    assertThat(game.log()).hasSize(4).endsWith("late");
  }

  @Test
  void startingReplacesAndCancellingStops() {
    game.run(
        (zone, player) -> {
          zone.startTimer("moved", 1);
          player.startTimer("stopped", 1);
        });
    game.run(
        (zone, player) -> {
          zone.startTimer("moved", 3);
          zone.cancelTimer("never started");
          player.cancelTimer("stopped");
        });
    game.pass(2);
    assertThat(game.log()).isEmpty();
    game.pass(1);
    assertThat(game.log()).containsExactly("moved");
  }

  @Test
  void oneThatStartsItselfRunsOnceATick() {
    game.run((zone, _) -> zone.startTimer("again", 0));
    game.pass(1);
    assertThat(game.log()).hasSize(30);
  }

  @Test
  void anEntitysTimersGoWithIt() {
    game.run(
        (zone, player) -> {
          player.startTimer("mine", 1);
          boar(zone).startTimer("its", 1);
          boar(zone).despawn();
        });
    game.relog();
    game.pass(2);
    assertThat(game.log()).isEmpty();
  }

  @Test
  void theyOutlastAReloadAndSkippedTicks() {
    game.run((zone, _) -> zone.startTimer("bell", 5));
    game.scriptedBy(
        handlers ->
            handlers.on(Event.Timer.class, "bell", (zone, _) -> zone.setVariable("rung", "anew")));
    game.reload(Village.RULES);
    game.rehearsal()
        .world()
        .tick(game.rehearsal().world().now() + 1_000, List.of(), new ArrayList<>());
    assertThat(game.<Object>ask((zone, _) -> zone.variable("rung"))).isEqualTo("anew");
  }

  @Test
  void anEntityHasAtMostThirtyTwo() {
    game.run(
        (_, player) -> {
          for (int i = 0; i < 32; i++) {
            player.startTimer("t" + i, 60);
          }
        });
    assertThat(game.failureOf((_, player) -> player.startTimer("more", 60)))
        .contains("at most 32 timers");
    game.run(
        (_, player) -> {
          player.startTimer("t0", 90);
          player.cancelTimer("t1");
          player.startTimer("more", 60);
        });
  }
}
