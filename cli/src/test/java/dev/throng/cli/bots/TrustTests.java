package dev.throng.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatException;
import static org.assertj.core.api.Assertions.within;

import dev.throng.cli.process.SelfSigned;
import dev.throng.server.settings.PemIdentity;
import io.netty.buffer.ByteBuf;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.ssl.SslHandler;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLParameters;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A benchmark's bots must not get in more cheaply than players would. */
class TrustTests {
  private static SSLContext server;
  private static SSLContext impostor;
  private static SSLContext crowd;

  @BeforeAll
  static void makeIdentities(@TempDir Path folder) throws Exception {
    var own = SelfSigned.create(folder, "127.0.0.1");
    var other = SelfSigned.create(Files.createDirectory(folder.resolve("other")), "127.0.0.1");
    server = PemIdentity.read(own.certificate(), own.key()).context();
    impostor = PemIdentity.read(other.certificate(), other.key()).context();
    crowd = Trust.forCrowd(own.certificate());
  }

  @Test
  void noBotResumesAnothersSession() {
    int first = shakeHands(server, "127.0.0.1");

    // A resumed handshake lacks the certificate, which is some 400 bytes.
    assertThat(shakeHands(server, "127.0.0.1")).isCloseTo(first, within(40));
  }

  @Test
  void anotherKeyIsRefused() {
    assertThatException()
        .isThrownBy(() -> shakeHands(impostor, "127.0.0.1"))
        .withCauseInstanceOf(SSLHandshakeException.class);
  }

  @Test
  void anotherHostIsRefused() {
    assertThatException()
        .isThrownBy(() -> shakeHands(server, "127.0.0.2"))
        .withRootCauseInstanceOf(CertificateException.class)
        .withStackTraceContaining("127.0.0.2");
  }

  /** Connects as the SDK does, in memory, and returns how many bytes the server sent. */
  private static int shakeHands(SSLContext identity, String host) {
    SSLEngine serving = identity.createSSLEngine();
    serving.setUseClientMode(false);
    SSLEngine calling = crowd.createSSLEngine(host, 7777);
    calling.setUseClientMode(true);
    SSLParameters parameters = calling.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    calling.setSSLParameters(parameters);
    var node = new EmbeddedChannel(new SslHandler(serving));
    var bot = new EmbeddedChannel(new SslHandler(calling));
    try {
      int sent = 0;
      for (int flight = 0; flight < 4; flight++) {
        carry(bot, node);
        sent += carry(node, bot);
      }
      return sent;
    } finally {
      bot.finishAndReleaseAll();
      node.finishAndReleaseAll();
    }
  }

  private static int carry(EmbeddedChannel from, EmbeddedChannel to) {
    int carried = 0;
    for (ByteBuf bytes = from.readOutbound(); bytes != null; bytes = from.readOutbound()) {
      carried += bytes.readableBytes();
      to.writeInbound(bytes);
    }
    return carried;
  }
}
