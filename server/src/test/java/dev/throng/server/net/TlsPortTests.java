package dev.throng.server.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.server.settings.PemIdentity;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class TlsPortTests {
  private static final String MAKE_FILES =
      """
      set -e
      make() { name=$1; shift; openssl req -x509 -nodes -subj /CN=$name -keyout $name.key \\
        -addext subjectAltName=IP:127.0.0.1 -out $name.crt -newkey "$@"; }
      for curve in 256 384 521; do make p$curve ec -pkeyopt ec_paramgen_curve:P-$curve; done
      make rsa rsa:2048
      make ed ed25519
      cat *.crt > all.pem
      """;

  @TempDir static Path files;
  private static SSLContext tls;

  @BeforeAll
  static void makeCertificates() throws Exception {
    var shell = new ProcessBuilder("sh", "-c", MAKE_FILES).directory(files.toFile());
    assertThat(shell.redirectError(Redirect.DISCARD).start().waitFor()).isZero();
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    for (X509Certificate each : PemIdentity.readChain(files.resolve("all.pem"))) {
      store.setCertificateEntry("trusted-" + store.size(), each);
    }
    var trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    tls = SSLContext.getInstance("TLS");
    tls.init(null, trust.getTrustManagers(), null);
  }

  @ParameterizedTest
  @CsvSource({"p256, true", "p384, true", "p521, true", "rsa, true", "ed, true", "p256, false"})
  void everyKindOfKeyServesBothVersions(String key, boolean allowsNative) throws Exception {
    try (var port = securePort(key, allowsNative)) {
      for (String version : List.of("TLSv1.2", "TLSv1.3")) {
        SSLSocket socket = secure(port.socket());
        socket.setEnabledProtocols(new String[] {version});
        try (var client = new FrameClient(socket)) {
          client.send(port.enterFrame());

          assertThat(client.message().hasEntered()).isTrue();
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void weakSuiteIsRefused(boolean allowsNative) throws Exception {
    try (var port = securePort("rsa", allowsNative);
        SSLSocket socket = secure(port.socket())) {
      socket.setEnabledCipherSuites(new String[] {"TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA"});

      assertThatThrownBy(socket::startHandshake).isInstanceOf(SSLException.class);
    }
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

  private static TestPort securePort() throws Exception {
    return securePort("p256", true);
  }

  private static TestPort securePort(String key, boolean allowsNative) throws Exception {
    var identity = PemIdentity.read(files.resolve(key + ".crt"), files.resolve(key + ".key"));
    return new TestPort(TestPort.settings(0, allowsNative, Duration.ofMinutes(2)), identity);
  }

  private static SSLSocket secure(Socket socket) throws IOException {
    return (SSLSocket)
        tls.getSocketFactory().createSocket(socket, "127.0.0.1", socket.getPort(), true);
  }
}
