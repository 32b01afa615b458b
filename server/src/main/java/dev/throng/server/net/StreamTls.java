package dev.throng.server.net;

import dev.throng.server.settings.PemIdentity;
import io.netty.buffer.ByteBufAllocator;
import io.netty.handler.ssl.OpenSsl;
import io.netty.handler.ssl.OpenSslCertificateCompressionConfig;
import io.netty.handler.ssl.OpenSslContextOption;
import io.netty.handler.ssl.OpenSslSessionContext;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.SslProvider;
import io.netty.handler.ssl.SupportedCipherSuiteFilter;
import java.security.interfaces.EdECKey;
import java.security.interfaces.RSAKey;
import java.util.List;
import java.util.concurrent.Executor;
import javax.net.ssl.SSLException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The game port's TLS. BoringSSL shakes hands for a fraction of what the JDK takes, and has nothing
 * to compile just when a restart brings everyone back at once.
 */
final class StreamTls {
  private static final Logger LOG = LoggerFactory.getLogger(StreamTls.class);

  /** Named, since Netty's own choice has suites without forward secrecy. */
  private static final List<String> SUITES =
      List.of(
          "TLS_AES_128_GCM_SHA256",
          "TLS_AES_256_GCM_SHA384",
          "TLS_CHACHA20_POLY1305_SHA256",
          "TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256",
          "TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256",
          "TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384",
          "TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384",
          "TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256",
          "TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256");

  /** Netty would deflate the certificate anew for each client, to save it a few bytes. */
  private static final OpenSslCertificateCompressionConfig NO_COMPRESSION =
      OpenSslCertificateCompressionConfig.newBuilder().build();

  private final SslContext context;
  private final Executor slowWork;

  /**
   * @param allowsNative false for the JDK's TLS, which also serves where BoringSSL does not load
   * @param slowWork for the JDK's handshakes and for signing with RSA, which would hold up
   *     snapshots
   */
  StreamTls(PemIdentity identity, boolean allowsNative, Executor slowWork) throws SSLException {
    // Netty offers BoringSSL only RSA and ECDSA keys.
    boolean isNative =
        allowsNative && !(identity.key() instanceof EdECKey) && OpenSsl.isAvailable();
    this.slowWork = slowWork;
    context =
        SslContextBuilder.forServer(identity.key(), identity.chain())
            .sslProvider(isNative ? SslProvider.OPENSSL : SslProvider.JDK)
            .protocols("TLSv1.3", "TLSv1.2")
            .ciphers(SUITES, SupportedCipherSuiteFilter.INSTANCE)
            .option(OpenSslContextOption.USE_TASKS, identity.key() instanceof RSAKey)
            .option(OpenSslContextOption.CERTIFICATE_COMPRESSION_ALGORITHMS, NO_COMPRESSION)
            .build();
    if (context.sessionContext() instanceof OpenSslSessionContext sessions) {
      sessions.setSessionCacheEnabled(false); // Clients resume by tickets, which take no memory.
    }
    LOG.debug("The game port's TLS is {}", isNative ? OpenSsl.versionString() : "the JDK's");
  }

  SslHandler newHandler(ByteBufAllocator allocator) {
    SslHandler handler = context.newHandler(allocator, slowWork);
    handler.setHandshakeTimeoutMillis(0); // The time to authenticate covers it.
    return handler;
  }
}
