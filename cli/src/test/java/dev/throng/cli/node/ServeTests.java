package dev.throng.cli.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.throng.cli.bots.Trust;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What {@code serve} does unasked, in a process of its own. */
@Timeout(300)
class ServeTests {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  @TempDir Path folder;

  @Test
  void waitsUnreadyForADatabaseThatIsDown() throws Exception {
    try (Socket deaf = new Socket()) {
      deaf.bind(new InetSocketAddress(LOOPBACK, 0));
      String where = "127.0.0.1:" + deaf.getLocalPort() + "/game";
      URI ops = URI.create("http://127.0.0.1:" + freePort());
      try (ThrongProcess serve =
          ThrongProcess.start(
              folder,
              "serve",
              "--database=postgres://me@" + where,
              "--set=ops.port=" + ops.getPort())) {
        await().atMost(Duration.ofMinutes(2)).until(() -> serve.log().contains(where));

        assertThat(serve.log()).contains("Waiting for the database " + where + ", for 60 s");
        var ready = Http.get(ops, "/ready");
        assertThat(ready.statusCode()).isEqualTo(503);
        assertThat(ready.body()).contains("waits for the database");
        assertThat(Http.get(ops, "/health").statusCode()).isEqualTo(200);
      }
    }
  }

  @Test
  void gamePortRefusesToRenegotiateTls() throws Exception {
    String request =
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out cert.pem";
    assertThat(new ProcessBuilder(request.split(" ")).directory(folder.toFile()).start().waitFor())
        .isZero();
    try (ThrongProcess serve =
            ThrongProcess.start(
                folder,
                "serve",
                "--database=" + TestDatabase.create(),
                "--tls-certificate=cert.pem",
                "--tls-key=key.pem");
        SSLSocket socket =
            (SSLSocket)
                Trust.only(folder.resolve("cert.pem"))
                    .getSocketFactory()
                    .createSocket(LOOPBACK, serve.endpoints().game().getPort())) {
      socket.setEnabledProtocols(new String[] {"TLSv1.2"});
      socket.startHandshake();

      assertThatThrownBy(
              () -> {
                socket.startHandshake();
                socket.getInputStream().readAllBytes();
              })
          .isInstanceOf(SSLException.class)
          .hasMessageContaining("no_renegotiation");
    }
  }

  private static int freePort() throws IOException {
    try (var probe = new ServerSocket(0, 1, LOOPBACK)) {
      return probe.getLocalPort();
    }
  }
}
