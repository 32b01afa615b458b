package dev.throng.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.document.DocumentException;
import dev.throng.server.account.Http.Reply;
import dev.throng.server.settings.SettingsLoader;
import dev.throng.server.store.TestDatabase;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a browser meets: CORS, WebSocket origins and the play client's files. */
class BrowserTests {
  private static final String ALLOW_ORIGIN = "Access-Control-Allow-Origin";

  @Test
  void onlyAListedOriginMayReadRepliesAndErrors() {
    try (TestApi node = new TestApi("api.allowedOrigins=['https://Play.example.com:443']")) {
      Http listed = node.http.with("Origin", "https://play.example.com");
      Http other = node.http.with("Origin", "https://play.example.com.example.org");

      Reply preflight = listed.send("OPTIONS", "/characters/7", BodyPublishers.noBody());
      assertThat(preflight.status()).isEqualTo(204);
      assertThat(preflight.header("Access-Control-Allow-Methods")).contains("DELETE");
      assertThat(preflight.header("Access-Control-Allow-Headers")).contains("Authorization");
      assertThat(List.of(preflight, listed.get("/servers"), listed.get("/characters")))
          .extracting(reply -> reply.header(ALLOW_ORIGIN))
          .containsOnly("https://play.example.com");
      assertThat(other.get("/servers").header(ALLOW_ORIGIN)).isNull();
      assertThat(other.send("OPTIONS", "/servers", BodyPublishers.noBody()).header(ALLOW_ORIGIN))
          .isNull();
      assertThat(new Origins(node.settings).allows(node.http.url(), node.api.port())).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "bind=127.0.0.1, http://localhost:8080, true",
    "bind=127.0.0.1, http://[::1]:8080, true",
    "bind=127.0.0.1, http://localhost:5173, false",
    "bind=127.0.0.1, http://example.org:8080, false",
    "bind=127.0.0.1, null, false",
    "bind=0.0.0.0, http://example.org:8080, true",
    "bind=0.0.0.0, http://example.org, false",
    "advertisedHost=Game.example.com, https://game.example.com, true",
    "advertisedHost=game.example.com, https://example.com:8080, false",
    "advertisedHost=game.example.com, https://www.example.com, false",
    "advertisedTlsName=game.example.com, https://game.example.com, true",
    "api.allowedOrigins=['*'], null, true",
    "api.allowedOrigins=['capacitor://localhost'], capacitor://localhost, true",
    "api.allowedOrigins=['https://example.com'], http://example.com, false"
  })
  void webSocketIsOpenToOurOwnPagesAndListedOnes(String setting, String origin, boolean allowed)
      throws DocumentException {
    Origins origins =
        new Origins(new SettingsLoader().set("allowPlainText=true").set(setting).load());

    assertThat(origins.allows(origin, 8080)).isEqualTo(allowed);
  }

  @ParameterizedTest
  @CsvSource({
    "advertisedTlsName=Zone-1.example.com, https://play.example.com, true",
    "advertisedHost=zone-1.example.com, https://example.com:8443, true",
    "advertisedHost=zone-1.example.com, https://badexample.com:8080, false",
    "advertisedHost=example.com, https://other.com, false",
    "advertisedHost=10.0.0.6, http://10.0.0.5:8080, true",
    "advertisedHost=10.0.0.6, http://11.0.0.6, false",
    "bind=127.0.0.1, http://localhost:8081, true",
    "bind=127.0.0.1, http://example.org:8080, false"
  })
  void inClusterTheOtherNodesPagesAreOurOwn(String setting, String origin, boolean allowed)
      throws DocumentException {
    var loader = new SettingsLoader().set("allowPlainText=true").set("redis=redis://127.0.0.1");
    Origins origins = new Origins(loader.set("bind=0.0.0.0").set(setting).load());

    assertThat(origins.allows(origin, 8080)).isEqualTo(allowed);
  }

  @Test
  void playClientIsServedOnceBuiltAndNothingBesideIt(@TempDir Path web) throws IOException {
    Path dist = web.resolve("dist");
    try (TestApi node = new TestApi(TestDatabase.create().url(), dist)) {
      Reply unbuilt = node.http.get("/play");
      assertThat(unbuilt.status()).isEqualTo(404);
      assertThat(unbuilt.response().body()).contains("npm run build");

      Files.createDirectories(dist.resolve("assets"));
      Files.writeString(dist.resolve("index.html"), "<p>é {{clientVersion}}");
      Files.writeString(dist.resolve("assets/main-a1.js"), "play()");
      Files.writeString(dist.resolve(".env"), "secret");
      Files.writeString(web.resolve("beside"), "secret");

      for (String path : List.of("/play", "/play/", "/play/index.html")) {
        Reply page = node.http.get(path);
        assertThat(page.response().body()).isEqualTo("<p>é 0");
        assertThat(page.header("Cache-Control")).isEqualTo("no-cache");
        assertThat(page.header("Content-Security-Policy"))
            .contains("default-src 'none'", "script-src 'self';")
            .doesNotContain("unsafe");
      }
      Reply script = node.http.get("/play/assets/main-a1.js");
      assertThat(script.response().body()).isEqualTo("play()");
      assertThat(script.header("Content-Type")).startsWith("text/javascript");
      assertThat(script.header("Cache-Control")).contains("immutable");
      for (String file :
          List.of(
              ".env",
              "assets",
              "missing.js",
              "../beside",
              "..%2Fbeside",
              "%2e%2e/beside",
              web + "/beside")) {
        assertThat(node.http.get("/play/" + file).status()).as(file).isIn(400, 404);
      }
    }
  }
}
