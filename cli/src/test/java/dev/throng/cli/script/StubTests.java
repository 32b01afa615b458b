package dev.throng.cli.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.Throng;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StubTests {
  private static final Path HOME = Path.of(System.getProperty("throng.home"));

  @TempDir Path folder;
  private final StringWriter said = new StringWriter();

  @Test
  void whatIsCommittedFollowsTheApi() throws IOException {
    var api = new ApiText(HOME.resolve("game-api/src/main/java/dev/throng/api"));
    Map<String, String> files =
        Map.of(
            "typings/throng.lua", LuaStub.of(api),
            "typings/throng.pyi", PythonStub.of(api),
            "docs/game-api.md", ReferencePage.of(api));
    if (Boolean.getBoolean("throng.write")) {
      files.forEach((name, text) -> ScriptedGame.write(HOME, name, text));
    }
    files.forEach(
        (name, text) ->
            assertThat(HOME.resolve(name))
                .as("stale; run this test with -Dthrong.write=true")
                .content(UTF_8)
                .isEqualTo(text));
  }

  @Test
  void aNewGameHasStubsAndTheCommandRenewsThem() throws IOException {
    Path game = folder.resolve("my game");
    assertThat(throng("new", game.toString())).isZero();
    assertHasStubs(game);

    Files.writeString(game.resolve("typings/throng.lua"), "-- of an older version");
    Files.delete(game.resolve("typings/throng.pyi"));
    assertThat(throng("stubs", game.resolve("game.yaml").toString())).isZero();
    assertHasStubs(game);
  }

  @Test
  void nothingIsWrittenWhereThereIsNoGame() {
    assertThat(throng("stubs", folder.toString())).isOne();
    assertThat(said.toString()).contains("there is no game.yaml here");
    assertThat(folder).isEmptyDirectory();
  }

  private static void assertHasStubs(Path game) {
    for (String stub : List.of("typings/throng.lua", "typings/throng.pyi")) {
      assertThat(game.resolve(stub)).hasSameBinaryContentAs(HOME.resolve(stub));
    }
  }

  private int throng(String... arguments) {
    var writer = new PrintWriter(said);
    return Throng.commandLine().setOut(writer).setErr(writer).execute(arguments);
  }
}
