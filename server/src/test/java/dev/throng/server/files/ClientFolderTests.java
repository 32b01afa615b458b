package dev.throng.server.files;

import static dev.throng.server.files.TestFiles.write;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.files.ClientFolder.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientFolderTests {
  @TempDir Path game;

  @Test
  void namesThatAPlayersDiskWouldRefuseAreReported() throws IOException {
    for (String path : List.of("fine.txt", "aux.glb", "what?/a.png", "a\\b", "end.", ".DS_Store")) {
      write(game, path, "");
    }

    assertThat(served()).containsExactly("fine.txt");
    assertThat(problems()).containsOnlyKeys("aux.glb", "what?", "a\\b", "end.");
    assertThat(problems().get("aux.glb")).isEqualTo("Windows keeps the name aux.glb for a device");
  }

  @Test
  void ofTwoNamesThatCollideOnlyTheFirstIsServed() throws IOException {
    List<String> written =
        List.of("art/Tree.png", "art/tree.png", "caf\u00e9", "cafe\u0301", "UI/a", "ui/b");
    for (String path : written) {
      write(game, path, "");
    }

    if (Files.isSameFile(game.resolve("client/UI"), game.resolve("client/ui"))) {
      assertThat(problems()).as("on a disk that has merged them itself").isEmpty();
    } else {
      assertThat(served()).containsExactly("UI/a", "art/Tree.png", "café");
      assertThat(problems())
          .containsOnlyKeys("art/tree.png", "café", "ui")
          .containsEntry("art/tree.png", "Windows or macOS would take it for art/Tree.png");
    }
  }

  @Test
  void linksAreFollowedOnlyToWhatIsServedAnyway() throws IOException {
    write(game, "art/tree.png", "");
    write(game, ".keys/key", "");
    Files.createDirectory(game.resolve("client-secrets"));
    link("oak.png", "art/tree.png");
    link("same", "art");
    link("beside", "../client-secrets");
    link("key", ".keys/key");
    link("loop", ".");
    link("broken", "absent");

    assertThat(served()).containsExactly("art/tree.png", "oak.png", "same/tree.png");
    assertThat(problems())
        .isEqualTo(
            Map.of(
                "beside", "it is a link that leaves the folder",
                "key", "it is a link to something hidden",
                "loop", "it is a link to a folder that holds it",
                "broken", "it is a link to nothing"));
  }

  @Test
  void pipeIsReportedAndNeverOpened() throws Exception {
    Path pipe = write(game, "a", "").resolveSibling("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();

    assertThat(problems()).isEqualTo(Map.of("pipe", "it is neither a file nor a folder"));
  }

  @Test
  void folderItselfMayBeALinkInAnyCase() throws IOException {
    Path build = Files.createDirectory(game.resolve(".build"));
    Files.writeString(build.resolve("a.txt"), "");
    Files.createSymbolicLink(game.resolve("Client"), build);

    assertThat(served()).containsExactly("a.txt");
  }

  @Test
  void folderMayBeAbsentButNotSomethingElse() throws IOException {
    assertThat(ClientFolder.problems(game)).isEmpty();

    Path client = Files.createSymbolicLink(game.resolve("client"), Path.of("build"));
    assertThat(ClientFolder.problems(game))
        .containsExactly(new Problem(client, "it is a link to nothing"));

    Files.createFile(game.resolve("build"));
    assertThat(ClientFolder.problems(game))
        .containsExactly(new Problem(client, "it is not a folder"));
  }

  @Test
  void namesPastTheLimitAreLeftOutWithOneReport() throws IOException {
    for (String path : List.of("a/1", "a/2", "a/3", "b", "c")) {
      write(game, path, "");
    }
    ClientFolder folder = ClientFolder.walk(game, 3);

    assertThat(folder.files()).containsOnlyKeys("a/1", "a/2");
    assertThat(folder.leftOut()).singleElement().asString().contains("a/3", "limit of 3");
  }

  private void link(String name, String target) throws IOException {
    Files.createSymbolicLink(game.resolve("client").resolve(name), Path.of(target));
  }

  private Set<String> served() {
    return ClientFolder.walk(game, ClientFolder.MAX_NAMES).files().keySet();
  }

  private Map<String, String> problems() throws IOException {
    Path root = game.resolve("client").toRealPath();
    return ClientFolder.problems(game).stream()
        .collect(toMap(problem -> root.relativize(problem.file()).toString(), Problem::reason));
  }
}
