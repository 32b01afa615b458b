package dev.throng.cli.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Plugin;
import dev.throng.content.document.DocumentException;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.engine.Game;
import dev.throng.engine.Identity;
import dev.throng.engine.Output;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.GameMessage;
import dev.throng.protocol.message.Value;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.game.Games;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.spi.ToolProvider;

/** The conformance game with some code, and one player in it. */
final class ScriptedGame implements AutoCloseable {
  /** What scripts have logged, and how their calls have failed. */
  final List<String> log = new ArrayList<>();

  final Game game;
  final Rehearsal rehearsal;
  final Performer player;

  ScriptedGame(Path folder, UnaryOperator<Plugin> watcher) {
    Game loaded = load(folder);
    game = loaded.withScripts(() -> loaded.scripts().get().stream().map(watcher).toList());
    rehearsal = new Rehearsal(game, 1);
    rehearsal.listen(this::hear);
    player = rehearsal.join(Identity.of("Ona", "monk"), null, 1);
  }

  ScriptedGame(Path folder) {
    this(folder, plugin -> plugin);
  }

  /** Sends the message {@code step}. */
  Verdict step(String name) {
    GameMessage.Builder message =
        GameMessage.newBuilder()
            .setId(1000)
            .putFields("name", Value.newBuilder().setText(name).build());
    return player.act(Action.newBuilder().setGameMessage(message)).getVerdict();
  }

  /** What one step logs. */
  String logOf(String step) {
    log.clear();
    step(step);
    return String.join("\n", log);
  }

  @Override
  public void close() {
    rehearsal.close();
  }

  static String resource(String name) {
    try (InputStream in = ScriptedGame.class.getResourceAsStream("conformance/" + name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Path write(Path folder, String name, String text) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Builds a plugin of one class, as the manual says to. */
  static void writeJar(Path folder, String className, String code) {
    Path build = folder.resolve("build");
    write(build, "META-INF/services/dev.throng.api.Plugin", className);
    write(folder, "plugins/README", "");
    Path source = write(folder, className + ".java", code);
    run("javac", "-proc:none", "-cp", apiClassPath(), "-d", build.toString(), source.toString());
    run("jar", "cf", folder.resolve("plugins/game.jar").toString(), "-C", build.toString(), ".");
  }

  private static String apiClassPath() {
    try {
      return Path.of(Plugin.class.getProtectionDomain().getCodeSource().getLocation().toURI())
          .toString();
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  private static void run(String tool, String... arguments) {
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }

  private static Game load(Path folder) {
    write(folder, "game.yaml", "version: 1\nname: Test\nstartMap: test\n");
    write(folder, "maps/isle/map.yaml", "version: 1\n");
    write(folder, "maps/den/map.yaml", "version: 1\ninstanced: true\n");
    write(folder, "rules/rules.yaml", resource("rules.yaml"));
    write(folder, "maps/test/map.yaml", resource("map.yaml"));
    try {
      return Games.load(folder);
    } catch (DocumentException e) {
      throw new AssertionError(e);
    }
  }

  private void hear(Output output) {
    switch (output) {
      case Output.ScriptLogged(String text) -> log.add(text);
      case Output.ScriptFailed(String message) -> log.add("failed: " + message);
      case Output.ScriptStopped stopped -> log.add("stopped: " + stopped.message());
      default -> {}
    }
  }
}
