package dev.throng.server.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.protocol.message.Disconnect.Reason;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class TlsPortTests {
  private static final String PASSWORD = "for-tests";
  private static SSLContext tls;

  @BeforeAll
  static void makeCertificate(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("identity.p12");
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    command.addAll(List.of("-genkeypair", "-keyalg", "EC", "-dname", "CN=test"));
    command.addAll(List.of("-ext", "san=ip:127.0.0.1", "-storepass", PASSWORD));
    command.addAll(List.of("-keystore", file.toString()));
    assertThat(new ProcessBuilder(command).start().waitFor()).isZero();

    var store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
    var keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(store, PASSWORD.toCharArray());
    var trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
  }

  @Test
  void framesTravelInsideTlsUpToTheLastWord() throws Exception {
    try (var port = securePort();
        var client = new FrameClient(secure(port.socket()))) {
      client.send(port.enterFrame());
      assertThat(client.message().getEntered().hasUdp()).isTrue();
      port.server.close();
      assertThat(client.message().getDisconnect().getReason()).isEqualTo(Reason.SHUTTING_DOWN);
      assertThat(client.socket().getInputStream().read()).isEqualTo(-1);
    }
  }

  @Test
  void webSocketTravelsInsideTls() throws Exception {
    try (var port = securePort();
        HttpClient http = HttpClient.newBuilder().sslContext(tls).build()) {
      var client =
          new WebSocketClient(http, URI.create("wss://127.0.0.1:" + port.server.port()), null);
      client.socket.sendText(port.enterJson(), true).get();
      assertThat((String) client.next()).startsWith("{\"entered\":");
      http.shutdownNow();
    }
  }

  @Test
  void plainTextGetsNowhereOnASecurePort() throws Exception {
    try (var port = securePort();
        Socket socket = port.socket()) {
      socket.getOutputStream().write(port.enterFrame());
      assertThat(socket.getInputStream().readAllBytes()).hasSizeLessThan(10); // At most an alert.
      assertThat(port.server.host().population("main")).isZero();
    }
  }

  @Test
  void tlsFailsAtOnceOnAPlainPort() throws Exception {
    try (var port = TestPort.plain(true);
        SSLSocket socket = secure(port.socket())) {
      assertThatThrownBy(socket::startHandshake).isInstanceOf(SSLException.class);
    }
  }

  private static TestPort securePort() throws IOException {
    return new TestPort(TestPort.settings(0, true, Duration.ofMinutes(2)), tls);
  }

  private static SSLSocket secure(Socket socket) throws IOException {
    return (SSLSocket)
        tls.getSocketFactory().createSocket(socket, "127.0.0.1", socket.getPort(), true);
  }
}
