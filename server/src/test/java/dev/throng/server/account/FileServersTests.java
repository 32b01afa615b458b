package dev.throng.server.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.server.account.Http.Reply;
import dev.throng.server.settings.SettingsLoader;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileServersTests {
  @AutoClose
  private static final TestApi NODE =
      new TestApi(
          "api.allowedOrigins=https://game.example",
          """
          files.regions=[
            {id: eu, servers: ['https://eu1.example/files/', 'http://eu2.example:8080/files']},
            {id: us, servers: ['https://us.example', /files]},
            {id: asia, servers: ['https://asia.example/a/b', /files], fallback: [US]}]
          """);

  @Test
  void regionComesFirstThenItsFallbacksThenTheRest() {
    assertThat(NODE.http.get("/file-servers?region=Asia").ok().findValuesAsText("url"))
        .containsExactly(
            "https://asia.example/a/b",
            "/files",
            "https://us.example",
            "https://eu1.example/files",
            "http://eu2.example:8080/files");
    assertThat(regions("?region=us")).containsExactly("us", "us", "eu", "eu", "asia");
  }

  @Test
  void unknownRegionGetsTheOrderOfTheSettings() {
    assertThat(regions("?region=moon"))
        .containsExactly("eu", "eu", "us", "us", "asia")
        .isEqualTo(regions(""));
  }

  @Test
  void withNoneListedItNamesItselfIfItHasTheRole() {
    try (TestApi all = new TestApi();
        TestApi without = new TestApi("roles=api,zone")) {
      assertThat(all.http.get("/file-servers").ok().findValuesAsText("url")).containsOnly("/files");
      assertThat(without.http.get("/file-servers").ok().get("servers")).isEmpty();
    }
  }

  @Test
  void playPageMayFetchFromEachServer() {
    assertThat(NODE.http.get("/play").header("Content-Security-Policy"))
        .endsWith(
            "connect-src 'self' ws: wss: blob: data: https://eu1.example http://eu2.example:8080"
                + " https://us.example https://asia.example");
  }

  @Test
  void filesOnTheApisPortAreOpenToEveryPageAndTheApiIsNot() {
    Http stranger = NODE.http.with("Origin", "https://other.example");
    Reply manifest = stranger.get("/files/manifest.json");

    assertThat(manifest.ok().get("version").asInt()).isEqualTo(1);
    assertThat(manifest.header("Access-Control-Allow-Origin")).isEqualTo("*");
    assertThat(manifest.header("Vary")).isNull();
    assertThat(stranger.get("/file-servers").header("Access-Control-Allow-Origin")).isNull();
    assertThat(stranger.get("/files/../servers").outcome()).isEqualTo("404 NOT_FOUND");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          [{id: eu}]                                                 | servers
          [{id: eu, servers: []}]                                    | must have 1 to 8 entries
          [{id: eu, servers: [cdn.example]}]                         | must each look like https:
          [{id: eu, servers: ['https://a.example; script-src *']}]   | must each look like https:
          [{id: eu, servers: ['https://me:pw@a.example']}]           | must each look like https:
          [{id: eu, servers: ['https://a.example:70000']}]           | must each look like https:
          [{id: eu, servers: [/files]}, {id: EU, servers: [/files]}] | is the id of an earlier region
          [{id: europe, servers: [/files], fallback: [europa]}]      | the nearest valid name is europe
          """)
  void mistakeInTheRegionsIsNamed(String regions, String message) {
    assertThatThrownBy(new SettingsLoader().set("files.regions=" + regions)::load)
        .hasMessageContainingAll("files.regions[", message);
  }

  private static List<String> regions(String query) {
    return NODE.http.get("/file-servers" + query).ok().findValuesAsText("region");
  }
}
