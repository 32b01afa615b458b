package dev.throng.server.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTests {
  @TempDir Path folder;

  @Test
  void nothingSetGivesTheDefaults() throws Exception {
    assertThat(new SettingsLoader().load()).isEqualTo(Settings.DEFAULT);
    assertThat(file("# all commented out\n").load()).isEqualTo(Settings.DEFAULT);
  }

  @Test
  void flagsBeatVariablesWhichBeatTheFileKeyByKey() throws Exception {
    Settings settings =
        file("game:\n  port: 1\n  udp: false\n  limits:\n    entering: 2\n    frameBytes: 2000\n")
            .variables(Map.of("THRONG_GAME_PORT", "2", "THRONG_GAME_LIMITS_ENTERING", "3"))
            .set("game.port=3")
            .load();

    assertThat(settings.game().port()).isEqualTo(3);
    assertThat(settings.game().limits().entering()).isEqualTo(3);
    assertThat(settings.game().limits().frameBytes()).isEqualTo(2000);
    assertThat(settings.game().udp()).isFalse();
    assertThat(settings.game().heartbeat()).isEqualTo(Duration.ofSeconds(5));
  }

  @Test
  void jsonAndWindowsFilesReadLikePlainYaml() throws Exception {
    Settings plain = file("logLevel: warn\nrealms:\n  - id: eu\n    name: Ísland\n").load();
    Path windows = folder.resolve("windows.yaml");
    Files.writeString(windows, "logLevel: WARN\r\nrealms: [{id: eu, name: Ísland}]\r\n", UTF_16);
    String json =
        "{\n\t\"logLevel\": \"warn\",\n\t\"realms\": [{\"id\": \"eu\", \"name\": \"Ísland\"}]\n}";

    assertThat(plain.realms()).containsExactly(new RealmSettings("eu", "Ísland", 10_000));
    assertThat(new SettingsLoader().file(windows).load()).isEqualTo(plain);
    assertThat(file(json).load()).isEqualTo(plain);
  }

  @Test
  void everyWrongKeyGetsItsPlaceAndTheNearestName() throws IOException {
    SettingsLoader loader =
        file("bind: 127.0.0.1\ngame:\n  prot: 7000\n")
            .variables(Map.of("THRONG_DATABSE", "x"))
            .set("api.alowedOrigins=*");

    assertThat(faults(loader))
        .containsExactly(
            "throng.yaml:3: unknown key \"game.prot\"; the nearest valid name is port",
            "THRONG_DATABSE: unknown variable; the nearest valid name is THRONG_DATABASE",
            "--set: unknown key \"api.alowedOrigins\"; the nearest valid name is"
                + " api.allowedOrigins");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          game.port=70000            | game.port must be from 0 to 65535, not 70000
          api.port=-1                | api.port must be from 0 to 65535, not -1
          game.snapshotsPerSecond=20 | game.snapshotsPerSecond must be 5, 6, 10, 15 or 30
          game.heartbeat=5           | game.heartbeat must be a time with a unit
          game.linkTimeout=6s        | game.linkTimeout must be at least twice heartbeat
          bind=8080                  | bind must be an IP address
          bind=example.com           | bind must be an IP address
          advertisedHost=http://a.b  | advertisedHost must be a host name
          tls.key=key.pem            | tls.key needs tls.certificate too
          realms=[]                  | realms must have 1 to 100 entries
          game.port                  | expected KEY=VALUE
          """)
  void badValueNamesItsKeyAndItsSource(String assignment, String message) {
    assertThat(faults(new SettingsLoader().set(assignment)))
        .singleElement()
        .asString()
        .startsWith("--set: " + message);
  }

  @Test
  void realmIdsMustDifferInMoreThanCase() throws IOException {
    assertThat(faults(file("realms:\n  - {id: eu, name: A}\n  - {id: EU, name: B}\n")))
        .containsExactly("throng.yaml:3: realms[1].id is the id of an earlier realm");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.0.0.0", "::", "192.0.2.1"})
  void plainTextOffLoopbackNeedsToBeAskedFor(String address) throws Exception {
    String bind = "bind=" + address;

    assertThat(faults(new SettingsLoader().set(bind)))
        .singleElement()
        .asString()
        .contains("off loopback", "tls.certificate", "allowPlainText");
    assertThat(new SettingsLoader().set(bind).set("allowPlainText=true").load().bind())
        .isEqualTo(address);
    assertThat(new SettingsLoader().set(bind).set("tls.key=k").set("tls.certificate=c").load())
        .matches(settings -> settings.tls().isOn());
  }

  @ParameterizedTest
  @ValueSource(strings = {"localhost", "127.0.0.2", "::1"})
  void loopbackNeedsNoTls(String address) throws Exception {
    assertThat(new SettingsLoader().set("bind=" + address).load().bindAddress().isLoopbackAddress())
        .isTrue();
  }

  @Test
  void listsOutsideFilesTakeCommasOrBrackets() throws Exception {
    Settings settings =
        new SettingsLoader()
            .variables(Map.of("THRONG_API_ALLOWED_ORIGINS", "https://a.example, https://b.example"))
            .set("realms=[{id: eu, name: Europe, capacity: 5}]")
            .load();

    assertThat(settings.api().allowedOrigins())
        .containsExactly("https://a.example", "https://b.example");
    assertThat(settings.realms()).containsExactly(new RealmSettings("eu", "Europe", 5));
  }

  @Test
  void emptyVariablesAndThoseOfKubernetesAreIgnored() throws Exception {
    Map<String, String> pod =
        Map.of(
            "THRONG_DATABASE", "",
            "THRONG_SERVICE_HOST", "10.0.0.1",
            "THRONG_PORT_8080_TCP_ADDR", "10.0.0.1",
            "THRONG_API_PORT", "tcp://10.0.0.1:8080",
            "PATH", "/bin");

    assertThat(new SettingsLoader().variables(pod).load()).isEqualTo(Settings.DEFAULT);
  }

  @Test
  void pathInAFileIsRelativeToThatFile() throws Exception {
    assertThat(file("data: saves\n").load().data()).isEqualTo(folder.resolve("saves"));
    assertThat(new SettingsLoader().set("data=saves").load().data()).isEqualTo(Path.of("saves"));
  }

  @Test
  void secretsStayOutOfErrorsAndOfToString() throws Exception {
    String secret = "hunter2hunter2hunter2";
    Settings good =
        file("database: postgres://u:%1$s@h/d\nadminToken: %1$s\n".replace("%1$s", secret)).load();

    assertThat(good.adminToken()).isEqualTo(secret);
    assertThat(good.toString()).doesNotContain(secret);
    for (String bad :
        List.of("database: mysql://u:%s@h/d", "adminToken: a %s", "database: \"%s", "%s")) {
      assertThat(faults(file(bad.replace("%s", secret))))
          .singleElement()
          .asString()
          .doesNotContain(secret);
    }
  }

  private SettingsLoader file(String text) throws IOException {
    return new SettingsLoader().file(Files.writeString(folder.resolve("throng.yaml"), text));
  }

  private List<String> faults(SettingsLoader loader) {
    return catchThrowableOfType(DocumentException.class, loader::load).faults().stream()
        .map(fault -> fault.toString().replace(folder + "/", ""))
        .toList();
  }
}
