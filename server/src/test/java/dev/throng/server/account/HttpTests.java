package dev.throng.server.account;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.server.account.Http.Reply;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.SettingsLoader;
import dev.throng.server.store.DatabaseLink;
import dev.throng.server.store.Eventually;
import dev.throng.server.store.TestDatabase;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class HttpTests {
  @AutoClose private static final TestApi NODE = new TestApi();

  @Test
  void rootSaysWhatThisIs() {
    assertThat(NODE.http.get("/").response().body())
        .isEqualTo("{\"service\":\"AuthServer\",\"status\":\"ok\"}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                                        | account is required
          {"account":"alice","password":null}                       | password is required
          {"account":7,"password":"hunter22"}                       | account must be a string
          {"account":"alice","password":hunter22}                   | not valid JSON
          {"account":"alice","account":"bob","password":"hunter22"} | repeats a field
          {"account":"alice","password":"hunter22"} {}              | not valid JSON
          ["hunter22"]                                              | must be a JSON object
          null                                                      | must be a JSON object
          {"account":"ali\\u0000ce","password":"hunter22"}          | account must be 4 to 64
          {"account":"alice\\ud800","password":"hunter22"}          | account must be 4 to 64
          {"account":"alice","password":"hunter22\\ud800"}          | password must be 8 to 128
          {"account":"alice","password":"hunter22","nickname":"a\\nb"} | nickname must be 1 to 64
          """)
  void badBodyIsRefusedByItsCauseAndNotQuoted(String body, String cause) {
    Reply reply = NODE.http.postText("/auth/register", body);

    assertThat(reply.status()).isEqualTo(400);
    assertThat(reply.message()).contains(cause).doesNotContain("hunter22");
  }

  @Test
  void badBytesAndDeepNestingAreRefused() {
    byte[] latin1 = "{\"account\":\"rené\",\"password\":\"hunter22\"}".getBytes(ISO_8859_1);

    assertThat(
            NODE.http.send("POST", "/auth/register", BodyPublishers.ofByteArray(latin1)).outcome())
        .isEqualTo("400 BAD_REQUEST");
    assertThat(NODE.http.postText("/auth/login", "[".repeat(8_000)).outcome())
        .isEqualTo("400 BAD_REQUEST");
  }

  @Test
  void byteOrderMarkAnyContentTypeAndUnknownFieldsAreTolerated() {
    Reply reply =
        NODE.http
            .with("Content-Type", "application/x-www-form-urlencoded")
            .postText(
                "/auth/register",
                "\ufeff{\"account\":\"100%+\",\r\n\"password\":\"hunter22\",\"nickname\":\"\",\"x\":1}");

    assertThat(reply.outcome()).isEqualTo("200");
    assertThat(reply.header("Cache-Control")).isEqualTo("no-store");
  }

  @Test
  void bodyOverTheLimitIsRefusedWithOrWithoutALength() {
    byte[] over = " ".repeat(8_193).getBytes(UTF_8);

    for (var body :
        List.of(
            BodyPublishers.ofByteArray(over),
            BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(over)))) {
      assertThat(NODE.http.send("POST", "/auth/login", body).outcome()).isEqualTo("413 TOO_LARGE");
    }
    assertThat(NODE.http.postText("/auth/login", " ".repeat(8_192)).status()).isEqualTo(400);
  }

  @Test
  void everyErrorHasACode() {
    assertThat(NODE.http.get("/nowhere").outcome()).isEqualTo("404 NOT_FOUND");
    assertThat(NODE.http.get("/auth/login").outcome()).isEqualTo("405 METHOD_NOT_ALLOWED");
    assertThat(NODE.http.get("/a%00b").outcome()).isEqualTo("400 BAD_REQUEST");
    assertThat(NODE.http.bearing("x".repeat(9_000)).get("/").outcome()).isEqualTo("431 TOO_LARGE");
    assertThat(NODE.http.get("/characters").header("WWW-Authenticate")).isEqualTo("Bearer");
  }

  @Test
  void portInUseIsABindException() throws Exception {
    Settings taken = new SettingsLoader().set("api.port=" + NODE.api.port()).load();
    InstantSource clock = InstantSource.system();

    try (AccountApi second =
        new AccountApi(taken, NODE.store, NODE.shared, NODE.tickets, _ -> {}, clock, NODE.meters)) {
      assertThatThrownBy(() -> second.start(NODE.zones, null, Path.of("unbuilt"), null))
          .isInstanceOf(BindException.class);
    }
  }

  @Test
  void outageGetsARetryHintAndEndsUnaided() throws IOException {
    try (DatabaseLink link = new DatabaseLink();
        TestApi node = new TestApi(TestDatabase.create().urlThrough(link), Path.of("unbuilt"))) {
      Http alice = node.player("alice");
      link.cut();

      List<Reply> replies =
          Http.race(2, i -> i == 0 ? alice.get("/characters") : node.logIn("alice"));
      assertThat(replies).extracting(Reply::outcome).containsOnly("503 UNAVAILABLE");
      assertThat(replies).allMatch(reply -> reply.json().get("retryAfterMs").asLong() > 0);
      alice.get("/servers").ok();

      link.mend();
      Eventually.holds("the login works again", () -> alice.get("/characters").status() == 200);
    }
  }

  @Test
  void servesTlsAndSendsClientsToTheAdvertisedHost(@TempDir Path folder) throws Exception {
    String command =
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
            + " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem";
    Process openssl = new ProcessBuilder(command.split(" ")).directory(folder.toFile()).start();
    assertThat(openssl.waitFor()).isZero();
    Path certificate = folder.resolve("cert.pem");

    try (TestApi node =
            new TestApi(
                "tls.certificate=" + certificate,
                "tls.key=" + folder.resolve("key.pem"),
                "advertisedHost=game.example.com");
        HttpClient client = HttpClient.newBuilder().sslContext(trusting(certificate)).build()) {
      Http https = new Http(client, "https://127.0.0.1:" + node.api.port(), Map.of());
      node.account("alice", null);
      JsonNode grant =
          https.post("/auth/login", "account", "alice", "password", TestApi.PASSWORD).ok();
      JsonNode issued =
          https
              .bearing(grant.get("accessToken").asText())
              .post("/auth/select-server", "serverId", "main")
              .ok();

      assertThat(issued.get("tls").asBoolean()).isTrue();
      assertThat(issued.get("ip").asText()).isEqualTo("game.example.com");
      assertThatThrownBy(() -> node.http.get("/")).hasCauseInstanceOf(IOException.class);
    }
  }

  @Test
  void gameIsFoundWhereTheApiWas() {
    assertThat(ZoneRole.hostOf(NODE.presence.address, "play.example.com"))
        .isEqualTo("play.example.com");
    assertThat(ZoneRole.hostOf(NODE.presence.address, "[2001:db8::1]")).isEqualTo("2001:db8::1");
    assertThat(ZoneRole.hostOf(NODE.presence.address, "localhost")).isEqualTo("127.0.0.1");
  }

  private static SSLContext trusting(Path certificate) throws Exception {
    KeyStore roots = KeyStore.getInstance("PKCS12");
    roots.load(null, null);
    try (InputStream pem = Files.newInputStream(certificate)) {
      roots.setCertificateEntry(
          "root", CertificateFactory.getInstance("X.509").generateCertificate(pem));
    }
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(roots);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trust.getTrustManagers(), null);
    return context;
  }
}
