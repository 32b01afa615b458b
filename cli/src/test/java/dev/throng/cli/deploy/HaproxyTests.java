package dev.throng.cli.deploy;

import static dev.throng.cli.deploy.StrictNode.THROTTLED;
import static dev.throng.cli.deploy.StrictNode.WRONG_PASSWORD;
import static dev.throng.protocol.message.Disconnect.Reason.BAD_TOKEN;
import static dev.throng.protocol.message.Disconnect.Reason.TOO_MANY_CONNECTIONS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.throng.cli.process.SelfSigned;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A real HAProxy, run from {@code deploy/haproxy.cfg}, and clients at addresses of their own. */
@Timeout(180)
class HaproxyTests {
  private static final String ALICE = "127.0.0.2";
  private static final String BOB = "127.0.0.3";
  private static final String AS_BOB = "X-Forwarded-For: " + BOB;

  @TempDir static Path folder;
  private static SelfSigned identity;
  private static SSLContext tls;

  @AutoClose private StrictNode node;
  private Process haproxy;
  private int api;
  private int game;

  @BeforeAll
  static void makeCertificate() throws Exception {
    identity = SelfSigned.create(folder, "127.0.0.1");
    KeyStore trusted = KeyStore.getInstance("PKCS12");
    trusted.load(null, null);
    try (InputStream in = Files.newInputStream(identity.certificate())) {
      trusted.setCertificateEntry(
          "own", CertificateFactory.getInstance("X.509").generateCertificate(in));
    }
    var trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(trusted);
    tls = SSLContext.getInstance("TLS");
    tls.init(null, trust.getTrustManagers(), null);
  }

  @AfterEach
  void stopHaproxy() {
    if (haproxy != null) {
      haproxy.destroyForcibly().onExit().join();
    }
  }

  @Test
  void limitsAreEachClientsOwnWhenTlsPassesThroughAfterTheProxyProtocol() throws Exception {
    node =
        new StrictNode(
            "protocol", "tls.certificate=" + identity.certificate(), "tls.key=" + identity.key());
    startHaproxy(Map.of("MODE", "protocol"));

    assertThatLimitsAreEachClientsOwn();
    assertThat(visit(ALICE, game).enters()).isEqualTo(TOO_MANY_CONNECTIONS);
    assertThat(visit(BOB, game).enters()).isEqualTo(BAD_TOKEN);
  }

  @Test
  void limitsAreEachClientsOwnWhenHaproxyEndsTlsAndForwards() throws Exception {
    String both = Files.readString(identity.certificate()) + Files.readString(identity.key());
    Path pem = Files.writeString(folder.resolve("both.pem"), both);
    node = new StrictNode("forwarded");
    startHaproxy(Map.of("MODE", "forwarded", "CERTIFICATE", pem.toString()));

    assertThatLimitsAreEachClientsOwn();
  }

  private void assertThatLimitsAreEachClientsOwn() throws Exception {
    assertThat(visit(ALICE, api).logsIn(AS_BOB)).isEqualTo(WRONG_PASSWORD);
    assertThat(visit(ALICE, api).logsIn()).isEqualTo(THROTTLED);
    assertThat(visit(ALICE, api).logsIn(AS_BOB)).isEqualTo(THROTTLED);
    assertThat(visit(BOB, api).logsIn()).isEqualTo(WRONG_PASSWORD);

    node.holds(() -> webSocket(ALICE, AS_BOB));
    assertThat(webSocket(ALICE).enters()).isEqualTo(TOO_MANY_CONNECTIONS);
    assertThat(webSocket(ALICE, AS_BOB).enters()).isEqualTo(TOO_MANY_CONNECTIONS);
    assertThat(webSocket(BOB).enters()).isEqualTo(BAD_TOKEN);
  }

  private Visitor webSocket(String from, String... headers) throws IOException {
    Visitor visitor = visit(from, game);
    assertThat(visitor.upgrades(headers)).isEqualTo(101);
    return visitor;
  }

  private static Visitor visit(String from, int port) throws IOException {
    return new Visitor(from, port).secures(tls);
  }

  private void startHaproxy(Map<String, String> variables) throws IOException {
    var builder =
        new ProcessBuilder(
            Tools.find("haproxy", "haproxy"),
            "-db",
            "-f",
            "" + Tools.DEPLOY.resolve("haproxy.cfg"));
    Map<String, String> environment = builder.environment();
    environment.remove("CERTIFICATE");
    environment.putAll(variables);
    environment.put("MAX_CONNECTIONS", "100");
    environment.put("OPS_PORT", "" + node.ops());
    try (ServerSocket first = anyPort();
        ServerSocket second = anyPort();
        ServerSocket third = anyPort()) {
      api = first.getLocalPort();
      game = second.getLocalPort();
      environment.put("API_BIND", "127.0.0.1:" + api);
      environment.put("ZONE_1_BIND", "127.0.0.1:" + game);
      environment.put("ZONE_2_BIND", "127.0.0.1:" + third.getLocalPort());
    }
    for (int i = 1; i <= 2; i++) {
      environment.put("API_" + i, "127.0.0.1:" + node.api());
      environment.put("ZONE_" + i, "127.0.0.1:" + node.game());
    }
    Path log = folder.resolve("haproxy.log");
    haproxy = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    await()
        .atMost(Duration.ofMinutes(1))
        .ignoreException(ConnectException.class)
        .until(() -> !haproxy.isAlive() || isListening());
    assertThat(haproxy.isAlive()).as(Files.readString(log)).isTrue();
  }

  private boolean isListening() throws IOException {
    new Visitor(ALICE, api).close();
    return true;
  }

  private static ServerSocket anyPort() throws IOException {
    return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  }
}
