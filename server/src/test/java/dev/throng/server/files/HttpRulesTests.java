package dev.throng.server.files;

import static dev.throng.server.files.TestFiles.noise;
import static dev.throng.server.files.TestFiles.sha256;
import static dev.throng.server.files.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.files.TestFiles.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the role answers while its folder stays as it is. */
class HttpRulesTests {
  private static final byte[] TREE = noise(200_000);
  private static final String ETAG = '"' + sha256(TREE) + '"';
  private static final String LATEST = "latest/models/Tree.GLB";

  @TempDir static Path game;
  @AutoClose static TestFiles files;

  @BeforeAll
  static void start() throws Exception {
    write(game, "models/Tree.GLB", TREE);
    write(game, "Mes sons/e\u0301te\u0301 +100%;#.ogg", "summer");
    for (String name : List.of("empty", "page.html", "look.PNG", "game.wasm", "level.pak7")) {
      write(game, name, "");
    }
    write(game, ".env", "secret");
    write(game, ".git/config", "secret");
    Path outside = Files.writeString(game.resolve("game.yaml"), "secret");
    Files.createSymbolicLink(game.resolve("client/out.txt"), outside);
    Files.createSymbolicLink(game.resolve("client/up"), game);
    files = new TestFiles(game);
  }

  @Test
  void manifestListsEachFileAndRevalidates() throws IOException {
    Reply manifest = files.get("manifest.json");

    assertThat(manifest.text())
        .startsWith("{\"version\":1,\"files\":[")
        .contains("{\"path\":\"models/Tree.GLB\",\"size\":200000,\"sha256\":" + ETAG + "}");
    assertThat(files.paths())
        .containsExactly(
            "Mes sons/été +100%;#.ogg",
            "empty", "game.wasm", "level.pak7", "look.PNG", "models/Tree.GLB", "page.html");
    assertThat(manifest.headers().get("Cache-Control")).contains("no-cache");
    Reply again = files.get("manifest.json", "If-None-Match: " + manifest.headers().get("ETag"));
    assertThat(again.status()).isEqualTo(304);
    assertThat(again.body()).isEmpty();
    assertThat(files.gauge("listed")).isEqualTo(7);
    assertThat(files.gauge("listed.bytes")).isEqualTo(200_006);
    assertThat(files.gauge("left.out")).isEqualTo(2);
  }

  @Test
  void onlyTheUrlWithTheHashMayBeCachedForEver() throws IOException {
    Reply fixed = files.get(sha256(TREE) + "/models/Tree.GLB", "Accept-Encoding: gzip");
    Reply wrong = files.get("0".repeat(64) + "/models/Tree.GLB");

    assertThat(fixed.body()).isEqualTo(TREE);
    assertThat(fixed.headers())
        .containsEntry("ETag", ETAG)
        .containsEntry("Accept-Ranges", "bytes")
        .containsEntry("Cache-Control", "public, max-age=31536000, immutable, no-transform")
        .doesNotContainKeys("Vary", "Content-Encoding");
    assertThat(files.get(LATEST).headers().get("Cache-Control")).contains("no-cache");
    assertThat(wrong.status()).isEqualTo(404);
    assertThat(wrong.headers()).containsEntry("Cache-Control", "no-store");
  }

  @ParameterizedTest
  @ValueSource(strings = {LATEST, "manifest.json"})
  void headIsGetWithoutTheBody(String path) throws IOException {
    Reply head = files.send("HEAD", path, "Range: bytes=0-9");
    Reply get = files.get(path);
    List.of(head, get).forEach(reply -> reply.headers().remove("Date"));

    assertThat(head.status()).isEqualTo(200);
    assertThat(head.headers()).isEqualTo(get.headers());
    assertThat(head.body()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "models/Tree.GLB, model/gltf-binary",
    "look.PNG, image/png",
    "game.wasm, application/wasm",
    "page.html, text/html",
    "level.pak7, application/octet-stream",
    "empty, application/octet-stream"
  })
  void typeIsStatedAndNothingRunsAsAPage(String path, String type) throws IOException {
    assertThat(files.get("latest/" + path).headers())
        .containsEntry("Content-Type", type)
        .containsEntry("X-Content-Type-Options", "nosniff")
        .containsEntry("Content-Security-Policy", "default-src 'none'; sandbox");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bytes=0-0                          | 206 |      0 |      1
          bytes=65535-65536                  | 206 |  65535 |  65537
          bytes=70000-                       | 206 |  70000 | 200000
          bytes=-10                          | 206 | 199990 | 200000
          bytes=-300000                      | 206 |      0 | 200000
          BYTES=199999-99999999999999999999  | 206 | 199999 | 200000
          bytes=9-3                          | 200 |      0 | 200000
          bytes=0-1,5-6                      | 200 |      0 | 200000
          bytes=-                            | 200 |      0 | 200000
          lines=1-2                          | 200 |      0 | 200000
          """)
  void rangeIsSentOrIgnored(String range, int status, int start, int end) throws IOException {
    Reply reply = files.get(LATEST, "Range: " + range);

    assertThat(reply.status()).isEqualTo(status);
    assertThat(reply.body()).isEqualTo(Arrays.copyOfRange(TREE, start, end));
    assertThat(reply.headers().get("Content-Range"))
        .isEqualTo(status == 200 ? null : "bytes " + start + "-" + (end - 1) + "/200000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"200000-", "99999999999999999999-", "-0"})
  void rangePastTheEndIsRefusedAndNotCached(String range) throws IOException {
    Reply reply = files.get(sha256(TREE) + "/models/Tree.GLB", "Range: bytes=" + range);

    assertThat(reply.status()).isEqualTo(416);
    assertThat(reply.headers())
        .containsEntry("Content-Range", "bytes */200000")
        .containsEntry("Cache-Control", "no-store");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          If-None-Match: ETAG                     | 304
          If-None-Match: "other", W/ETAG          | 304
          If-None-Match: *                        | 304
          If-None-Match: "other"                  | 206
          If-Range: ETAG                          | 206
          If-Range: "other"                       | 200
          If-Range: W/ETAG                        | 200
          If-Range: Tue, 01 Jan 2030 00:00:00 GMT | 200
          If-Match: ETAG                          | 206
          If-Match: W/ETAG                        | 412
          """)
  void conditionsComeBeforeTheRange(String condition, int status) throws IOException {
    assertThat(files.get(LATEST, "Range: bytes=5-", condition.replace("ETAG", ETAG)).status())
        .isEqualTo(status);
  }

  @ParameterizedTest
  @ValueSource(strings = {"%C3%A9t%C3%A9%20+", "e%CC%81te%CC%81%20%2B"})
  void accentsAreFoundHoweverTheyAreCoded(String start) throws IOException {
    assertThat(files.get("latest/Mes%20sons/" + start + "100%25%3B%23.ogg").text())
        .isEqualTo("summer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../game.yaml",
        "models/../../game.yaml",
        "%2e%2e/game.yaml",
        "%2e%2e%2fgame.yaml",
        "%252e%252e/game.yaml",
        "%c0%ae%c0%ae/game.yaml",
        "..\\game.yaml",
        "..%5cgame.yaml",
        "..;/game.yaml",
        "empty%00",
        "%zz",
        ".env",
        "%2eenv",
        ".git/config",
        "out.txt",
        "up/game.yaml",
        "models",
        "models/",
        "models/tree.glb",
        "/GAME/game.yaml"
      })
  void nothingButWhatIsListedIsServed(String path) throws IOException {
    Reply reply = files.get("latest/" + path.replace("/GAME", game.toString()));

    assertThat(reply.status()).isIn(400, 404);
    assertThat(reply.text()).contains("\"code\"").doesNotContain("secret", game.toString());
  }

  @Test
  void anyPageMayReadAndNobodyMayWrite() throws IOException {
    Reply preflight = files.send("OPTIONS", LATEST, "Origin: https://game.example");

    assertThat(preflight.status()).isEqualTo(204);
    assertThat(preflight.headers().get("Access-Control-Allow-Headers")).contains("If-Range");
    for (Reply reply : List.of(preflight, files.get(LATEST), files.get("latest/absent"))) {
      assertThat(reply.headers()).containsEntry("Access-Control-Allow-Origin", "*");
      assertThat(reply.headers().get("Access-Control-Expose-Headers")).contains("ETag");
    }
    assertThat(files.send("DELETE", LATEST).status()).isEqualTo(405);
  }
}
