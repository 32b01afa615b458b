package dev.throng.cli.game;

import static dev.throng.cli.game.Run.throng;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.GameFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class GameCommandTests {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"mygame", "no", "010", "null", "Bob's #1: \"game\" $HOME \\n"})
  void newGameHasNoFaultsAndIsNamedAfterItsFolder(String name) throws Exception {
    Path game = folder.resolve("studio").resolve(name);

    assertThat(throng("new", game.toString()).output()).contains("throng dev ");
    assertThat(throng("check", game.toString())).isEqualTo(new Run(0, game + ": no faults\n"));
    assertThat(GameFolder.read(game).name()).isEqualTo(name);
  }

  @Test
  void newOverwritesNothing() throws IOException {
    Path file = Files.writeString(folder.resolve("game.yaml"), "mine");

    assertThat(throng("new", folder.toString()))
        .isEqualTo(
            new Run(1, "throng: " + folder + ": the folder is not empty; choose another name\n"));
    assertThat(throng("new", file.toString()).output())
        .contains("a file of that name is in the way");
    assertThat(file).hasContent("mine");
    assertThat(folder.toFile().list()).containsExactly("game.yaml");
  }

  @Test
  void newTakesAFreshRepositoryButNotANameThatIsTooLong() throws IOException {
    Files.createDirectory(folder.resolve(".git"));
    Path tooLong = folder.resolve("x".repeat(65));

    assertThat(throng("new", tooLong.toString()).output()).contains("at most 64 characters");
    assertThat(tooLong).doesNotExist();
    assertThat(throng("new", folder.toString()).status()).isZero();
  }

  @Test
  void checkTakesTheSampleByDefaultAndByName() {
    assertThat(throng("check").output())
        .startsWith("Using the sample game")
        .endsWith("meadow: no faults\n");
    assertThat(throng("check", "meadow").status()).isZero();
    assertThat(throng("check", "absent"))
        .isEqualTo(new Run(1, "throng: absent: there is no such game folder\n"));
  }

  @Test
  void checkDevAndServeReportTheSameFaults() throws IOException {
    throng("new", folder.toString());
    edit("game.yaml", "runSpeed", "runSped");
    edit("maps/start/map.yaml", "opens: [gate]", "opens: [gaet]");
    edit("maps/start/map.yaml", "x: 0, z: 0, radius: 4", "x: 0, z: 12");

    Run check = throng("check", folder.toString());

    assertThat(check.status()).isEqualTo(1);
    assertThat(check.output())
        .hasLineCount(3)
        .containsPattern("game.yaml:\\d+: unknown key .*runSpeed")
        .containsPattern("map.yaml:\\d+: spawns\\[0] .* is inside a wall.*there is room at x: ")
        .containsPattern("map.yaml:\\d+: triggers\\[0].opens\\[0] .*nearest valid name is gate");
    assertThat(throng("dev", folder.toString())).isEqualTo(check);
    assertThat(throng("serve", folder.toString(), "--database", "postgres://127.0.0.1:1/none"))
        .isEqualTo(check);
  }

  @Test
  void checkListsEveryFaultHoweverManyAndWhatClientsCouldNotDownload() throws IOException {
    Files.writeString(
        folder.resolve("game.yaml"), "version: 1\nname: x\n" + "odd: 1\n".repeat(150));
    Files.createFile(Files.createDirectory(folder.resolve("client")).resolve("aux.png"));

    assertThat(throng("check", folder.toString()).output())
        .hasLineCount(151)
        .contains("aux.png: clients cannot download this");
  }

  private void edit(String file, String from, String to) throws IOException {
    Path path = folder.resolve(file);
    Files.writeString(path, Files.readString(path).replace(from, to));
  }
}
