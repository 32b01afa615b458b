package dev.throng.cli.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.cli.node.Serve;
import dev.throng.server.settings.ProxySettings;
import dev.throng.server.settings.ProxySettings.Header;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.Settings.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Has Docker Compose read its file, which takes no engine, and gives the result to the loader. */
class ComposeTests {
  @TempDir Path folder;

  @Test
  void nodesAcceptTheirSettingsAndAgreeWithTheProxy() throws Exception {
    Tools.Run run = config("0123456789abcdef");
    assertThat(run.status()).as(run.output()).isZero();
    JsonNode services = new ObjectMapper().readTree(run.output()).get("services");
    String proxy = services.at("/haproxy/networks/default/ipv4_address").asText();
    String haproxy = Files.readString(Tools.DEPLOY.resolve("haproxy.cfg"));

    for (String name : List.of("api1", "api2", "zone1", "zone2")) {
      JsonNode service = services.get(name);
      Settings settings = settingsOf(service);
      boolean zone = name.startsWith("zone");
      assertThat(settings.runs(Role.ZONE)).isEqualTo(zone);
      assertThat(settings.cluster().name()).isEqualTo(name);
      assertThat(settings.proxy())
          .isEqualTo(new ProxySettings(List.of(proxy), Header.PROTOCOL, Header.PROTOCOL));
      assertThat(haproxy)
          .contains(name + ":" + (zone ? settings.game().port() : settings.api().port()));
      assertThat(Duration.parse("PT" + service.get("stop_grace_period").asText()))
          .isGreaterThan(settings.drainTimeout().plus(settings.stopTimeout()));
      if (zone) {
        assertThat(service.at("/ports/0/published").asInt()).isEqualTo(settings.advertisedPort());
        assertThat(haproxy)
            .contains("ZONE_" + name.substring(4) + "_BIND :" + settings.advertisedPort());
      }
    }
  }

  @Test
  void thereIsNoDefaultPassword() throws IOException {
    Tools.Run run = config("");

    assertThat(run.status()).isNotZero();
    assertThat(run.output()).contains("set it in deploy/.env");
  }

  private Tools.Run config(String secret) throws IOException {
    Path none = Files.createFile(folder.resolve("empty.env"));
    Path file = Tools.DEPLOY.resolve("compose.yaml");
    return Tools.run(
        Map.of("POSTGRES_PASSWORD", secret, "VALKEY_PASSWORD", secret, "ADMIN_TOKEN", secret),
        List.of(
            Tools.find("docker-compose", "docker-compose"),
            "--env-file=" + none,
            "--file=" + file,
            "config",
            "--format=json"));
  }

  private static Settings settingsOf(JsonNode service) throws Exception {
    Map<String, String> variables = new HashMap<>();
    service.get("environment").forEachEntry((name, value) -> variables.put(name, value.asText()));
    return Serve.settingsOf(
        service.get("command").valueStream().map(JsonNode::asText).toList(),
        Tools.inImage(variables));
  }
}
