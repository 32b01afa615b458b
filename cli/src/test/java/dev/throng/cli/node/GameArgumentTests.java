package dev.throng.cli.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.files.FileSync;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which game a command takes, by the folder that it is run in. */
class GameArgumentTests {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"check", "dev", "serve --database postgres://127.0.0.1:1/none"})
  void bareCommandTakesTheGameThatItIsIn(String command) throws Exception {
    Files.writeString(folder.resolve("game.yaml"), "version: 1\nname: Mine\nodd: 1");
    Path inside = Files.createDirectories(folder.resolve("art/trees"));

    try (var throng = ThrongProcess.start(inside, command.split(" "))) {
      assertThat(throng.exitStatus()).isEqualTo(1);
      assertThat(throng.log()).contains("game.yaml:3: unknown key");
    }
  }

  @Test
  void checkDoesNotPassOnTheSampleOutsideTheCheckout() throws Exception {
    try (var check = ThrongProcess.start(folder, "check")) {
      assertThat(check.exitStatus()).isEqualTo(1);
      assertThat(check.log()).contains("no game.yaml is in this folder or above it");
    }
  }

  @Test
  void filesAreServedHoweverTheFoldersAccentsAreComposed() throws Exception {
    Files.createFile(Files.createDirectories(folder.resolve("cafe\u0301/client")).resolve("a"));

    try (var node = ThrongProcess.start(folder, "serve", "caf\u00e9", "--role", "files")) {
      var server = node.announced("files").resolve("/files");
      assertThat(FileSync.from(List.of(server)).into(folder.resolve("assets")).paths())
          .containsExactly("a");
    }
  }
}
