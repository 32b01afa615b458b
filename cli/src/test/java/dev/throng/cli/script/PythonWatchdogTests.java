package dev.throng.cli.script;

import static dev.throng.cli.script.ScriptedGame.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every stop loads the script again, so it imports nothing from the standard library. */
class PythonWatchdogTests {
  private static final String SCRIPT =
      """
      from throng import on

      @on("message", "step")
      def step(zone, event):
          exec(event.fields["name"], globals(), {"zone": zone})

      @on("timer")
      def recurse(zone, event):
          recurse(zone, event)

      COINS = 7
      def spin():
          while True:
              try:
                  while True: pass
              except BaseException: pass
      def hoard(kept):
          while True:
              try: kept.append(bytearray(1_000_000))
              except BaseException: pass
      def shrug():
          while True:
              try:
                  while True: pass
              finally: continue
      """;

  @TempDir static Path folder;
  private static ScriptedGame game;

  @BeforeAll
  static void start() {
    write(folder, "scripts/a.py", SCRIPT);
    game = new ScriptedGame(folder);
  }

  @AfterAll
  static void stop() {
    game.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"spin()", "hoard([])", "shrug()", "import time; time.sleep(600)"})
  void anEndlessScriptIsStoppedAndTheNextCallRuns(String code) {
    assertThat(game.logOf(code)).startsWith("stopped: scripts/a.py:3: the script was stopped ");
    assertThat(game.logOf("print(COINS)")).isEqualTo("7");
  }

  @Test
  void aHandlerThatIsStoppedTwiceIsNotRunAgainInThatTick() {
    game.logOf("for name in 'abc': zone.start_timer(name, 1)");
    game.rehearsal.run(Duration.ofSeconds(2));
    assertThat(game.log)
        .allMatch(line -> line.startsWith("stopped: scripts/a.py:9: RecursionError"))
        .map(line -> line.endsWith("left out for the rest of this tick"))
        .containsExactly(false, false, true);
  }
}
