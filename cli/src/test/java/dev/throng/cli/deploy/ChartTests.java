package dev.throng.cli.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.throng.cli.agones.GameServer;
import dev.throng.cli.node.Serve;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.Settings.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Gives what Helm renders to the real command line and settings loader, as a kubelet would. {@code
 * scripts/check-chart} gives it to an API server.
 */
class ChartTests {
  private static final Path CHART = Tools.DEPLOY.resolve("chart");
  private static final Pattern REFERENCE = Pattern.compile("\\$\\((\\w+)\\)");
  private static final Map<String, String> KNOWN_TO_KUBERNETES =
      Map.of(
          "metadata.name", "throng-zone-6d4b7-x2x9z",
          "spec.nodeName", "machine-3",
          "status.hostIP", "192.0.2.3",
          "status.podIP", "10.42.3.17",
          "database", "postgres://throng:secret@postgres/throng",
          "redis", "rediss://:secret@valkey:6379",
          "fetchHosts", "[{name: shop, url: 'https://shop.example.com', headers: {Key: secret}}]",
          "adminToken", "the-token-in-the-secret");

  @TempDir Path folder;
  private List<JsonNode> resources = List.of();

  static List<String> examples() throws IOException {
    try (Stream<Path> files = Files.list(CHART.resolve("examples"))) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void everyPodStartsWithItsPortsOpenAndHasTimeToStop(String example) throws Exception {
    render(example);

    List<Role> roles = new ArrayList<>();
    for (JsonNode pod : pods()) {
      Settings settings = settingsOf(pod);
      roles.addAll(settings.roles());
      Duration grace = Duration.ofSeconds(pod.get("terminationGracePeriodSeconds").asInt());
      boolean zone = settings.runs(Role.ZONE);
      assertThat(grace).isGreaterThan(settings.drainTimeout().plus(settings.stopTimeout()));
      if (!settings.agones().enabled()) {
        assertThat(pod.findValues("containerPort").stream().map(JsonNode::asInt))
            .containsOnly(
                settings.ops().port(), zone ? settings.game().port() : settings.api().port());
      }
      assertThat(pod.get("enableServiceLinks").asBoolean(true)).isFalse();
    }
    assertThat(roles).containsExactlyInAnyOrder(Role.values());
  }

  @Test
  void valuesReachTheNodesBesideTheOperatorsOwnSettings() throws Exception {
    render("ingress.yaml");

    Settings zone = settingsOf(Role.ZONE);
    assertThat(zone.advertisedHost()).isEqualTo("machine-3.zones.example.com");
    assertThat(zone.cluster().name()).isEqualTo("throng-zone-6d4b7-x2x9z");
    assertThat(zone.drainTimeout()).hasSeconds(60);
    assertThat(zone.tls().isOn()).isTrue();
    assertThat(zone.recording().diskBytes()).isEqualTo(1 << 30);
    assertThat(zone.api().allowedOrigins())
        .containsExactly("https://www.example.com", "https://play.example.com");
    assertThat(settingsOf(Role.API).files().regions().getFirst().servers())
        .containsExactly("https://play.example.com/files");
    assertThat(settingsOf(Role.API).proxy().trusted()).containsExactly("10.42.0.0/16");
    assertThat(settingsOf(Role.FILES).database()).isNull();
    assertThat(zone.fetch().hosts()).singleElement().hasToString("shop");
    assertThat(settingsOf(Role.FILES).fetch().hosts()).isEmpty();
  }

  @Test
  void fleetSpeaksTheLanguageOfItsNodes() throws Exception {
    render("agones.yaml");

    JsonNode fleet = resource("Fleet").get("spec");
    Settings zone = settingsOf(Role.ZONE);
    assertThat(zone.agones().enabled()).isTrue();
    assertThat(fleet.at("/template/spec/ports/0/containerPort").asInt())
        .isEqualTo(zone.game().port());
    assertThat(fleet.at("/allocationOverflow/annotations/" + GameServer.SURPLUS).asText())
        .isEqualTo("true");
    assertThat(settingsOf(Role.API).cluster().targetLoad())
        .as("api nodes place zones too")
        .isEqualTo(0.5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "zone.replica=3 | replica",
        "image.name= | image/name",
        "publicUrl=play.example.com | publicUrl",
        "settings.database=postgres://a:b@c/d | settings/database",
        "settings.fetch.hosts[0].headers.Key=secret | settings/fetch",
        "settings.drainTimeout=5m | settings/drainTimeout",
        "zone.tlsSecret= | zone pods in plain text",
        "publicUrl=http://play.example.com | Ingress in plain text",
        "proxy.trusted=null | proxy.trusted",
        "ingress.enabled=false,allowPlainText=true | files.url",
        "zone.agones.minReplicas=99 | from buffer to maxReplicas"
      })
  void mistakeInTheValuesIsNamed(String mistake, String complaint) throws IOException {
    Tools.Run run = helm("agones.yaml", "--set", mistake);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.output()).contains(complaint);
  }

  private void render(String example) throws IOException {
    Tools.Run run = helm(example);
    assertThat(run.status()).as(run.output()).isZero();
    resources =
        new YAMLMapper().readerFor(JsonNode.class).<JsonNode>readValues(run.output()).readAll();
  }

  private Tools.Run helm(String example, String... flags) throws IOException {
    List<String> command = new ArrayList<>(List.of(Tools.find("helm", "kubernetes-helm")));
    command.addAll(List.of("template", "throng", "" + CHART));
    command.addAll(List.of("--values", "" + CHART.resolve("examples").resolve(example)));
    command.addAll(List.of("--kube-version", "1.30.0"));
    command.addAll(List.of(flags));
    return Tools.run(Map.of("KUBECONFIG", "" + folder.resolve("none")), command);
  }

  private JsonNode resource(String kind) {
    return resources.stream()
        .filter(each -> each.path("kind").asText().equals(kind))
        .findFirst()
        .orElseThrow();
  }

  private List<JsonNode> pods() {
    return resources.stream().flatMap(each -> each.findParents("containers").stream()).toList();
  }

  private Settings settingsOf(Role role) throws Exception {
    for (JsonNode pod : pods()) {
      Settings settings = settingsOf(pod);
      if (settings.runs(role)) {
        return settings;
      }
    }
    throw new AssertionError("no pod runs " + role);
  }

  private Settings settingsOf(JsonNode pod) throws Exception {
    JsonNode container = pod.at("/containers/0");
    Map<String, String> variables = new HashMap<>();
    for (JsonNode variable : container.get("env")) {
      JsonNode from = variable.path("valueFrom");
      String value =
          from.isMissingNode()
              ? REFERENCE
                  .matcher(variable.get("value").textValue())
                  .replaceAll(name -> variables.get(name.group(1)))
              : KNOWN_TO_KUBERNETES.get(
                  from.at("/fieldRef/fieldPath").asText() + from.at("/secretKeyRef/key").asText());
      variables.put(variable.get("name").asText(), value);
    }
    Path file = Path.of(variables.get("THRONG_CONFIG"));
    assertThat(container.findValuesAsText("mountPath")).contains(file.getParent().toString());
    String text = resource("ConfigMap").get("data").get(file.getFileName().toString()).asText();
    variables.put("THRONG_CONFIG", "" + Files.writeString(folder.resolve("throng.yaml"), text));
    return Serve.settingsOf(
        container.get("args").valueStream().map(JsonNode::asText).toList(),
        Tools.inImage(variables));
  }
}
