package dev.throng.cli.script;

import static dev.throng.cli.script.ScriptedGame.writeJar;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.api.ScriptException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarTests {
  private static final String PLUGIN =
      """
      import dev.throng.api.*;
      public class Counter implements Plugin {
        static int calls;
        public void register(Handlers handlers) { %s
          handlers.on(Event.Message.class, null, (zone, event) -> {
            switch ((String) event.fields().get("name")) {
              case "count" -> zone.log("call " + ++calls);
              case "recurse" -> recurse();
              case "libraries" -> zone.log("" + getClass().getResource("/org/slf4j/Logger.class"));
              default -> zone.entity(0).name();
            }
          });
        }
        int recurse() { return 1 + recurse(); }
      }
      """;

  @TempDir Path folder;

  @Test
  void eachLoadHasItsOwnClassesFromTheBytesThatWereRead() throws IOException {
    writeJar(folder, "Counter", PLUGIN.formatted(""));
    try (var game = new ScriptedGame(folder)) {
      Files.delete(folder.resolve("plugins/game.jar"));
      assertThat(game.logOf("count") + ", " + game.logOf("count")).isEqualTo("call 1, call 2");
      game.rehearsal.reload(game.game);
      assertThat(game.logOf("count")).isEqualTo("call 1");
      assertThat(game.logOf("libraries")).isEqualTo("null");

      assertThat(game.logOf("slip"))
          .startsWith("failed: plugins/game.jar!Counter.java:10: java.lang.NullPointerException");
      assertThat(game.logOf("recurse"))
          .isEqualTo("stopped: plugins/game.jar!Counter.java:14: java.lang.StackOverflowError");
    }
  }

  @Test
  void aPluginThatCannotRegisterNamesItsLine() {
    writeJar(folder, "Counter", PLUGIN.formatted("handlers.state(\"ghost\", \"idle\", null);"));
    assertThatThrownBy(() -> new ScriptedGame(folder))
        .isInstanceOf(ScriptException.class)
        .hasMessageStartingWith("plugins/game.jar!Counter.java:4: ")
        .hasMessageContaining("ghost");
  }
}
