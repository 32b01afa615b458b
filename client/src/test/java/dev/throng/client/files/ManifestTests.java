package dev.throng.client.files;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManifestTests {
  private static final Gson JSON = new Gson();
  private static final String HASH = "\"" + "a".repeat(64) + "\"";

  record Vectors(List<String> portable, List<String> refused, List<List<String>> colliding) {}

  @Test
  void pathsAreJudgedAsTheVectorsSay() throws IOException {
    Path file = Path.of(System.getProperty("throng.home"), "protocol/vectors/file-paths.json");
    Vectors vectors = JSON.fromJson(Files.readString(file), Vectors.class);

    assertThat(parse(vectors.portable())).map(Entry::path).isEqualTo(vectors.portable());
    assertThat(vectors.refused())
        .isNotEmpty()
        .allSatisfy(
            path ->
                assertThatThrownBy(() -> parse(List.of(path))).hasMessageContaining("not safe"));
    assertThat(vectors.colliding())
        .isNotEmpty()
        .allSatisfy(pair -> assertThatThrownBy(() -> parse(pair)).hasMessageContaining("collides"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "<html>",
        "{\"version\":1}",
        "{\"files\":[]}",
        "{\"version\":1,\"files\":[null]}",
        "{\"version\":1,\"files\":[{\"path\":\"a\",\"size\":-1,\"sha256\":HASH}]}",
        "{\"version\":1,\"files\":[{\"path\":\"a\",\"size\":1.5,\"sha256\":HASH}]}",
        "{\"version\":1,\"files\":[{\"path\":\"a\",\"size\":1,\"sha256\":\"../a\"}]}"
      })
  void anythingElseIsNotTakenForAnEmptyManifest(String text) {
    assertThatThrownBy(() -> Manifest.parse(text.replace("HASH", HASH), "there"))
        .hasMessage("The manifest at there is not in Throng's format.");
  }

  @Test
  void newerVersionSaysSo() {
    assertThatThrownBy(() -> Manifest.parse("{\"version\":2}", "there"))
        .hasMessageContaining("version 2, which needs a newer client");
  }

  private static List<Entry> parse(List<String> paths) throws SyncException {
    String files =
        paths.stream()
            .map(
                path ->
                    "{\"path\":%s,\"size\":1,\"sha256\":%s,\"new\":1}"
                        .formatted(JSON.toJson(path), HASH))
            .collect(joining(","));
    return Manifest.parse("{\"version\":1,\"files\":[" + files + "]}", "there");
  }
}
