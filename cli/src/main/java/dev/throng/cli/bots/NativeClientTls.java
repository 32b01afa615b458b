package dev.throng.cli.bots;

import io.netty.buffer.ByteBufAllocator;
import io.netty.handler.ssl.OpenSslContextOption;
import io.netty.handler.ssl.OpenSslSessionContext;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import java.security.SecureRandom;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLContextSpi;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLServerSocketFactory;
import javax.net.ssl.SSLSessionContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;

/**
 * BoringSSL's engines in the shape that the SDK takes. They remember no session, so that each bot
 * costs the server the whole handshake that a stranger would.
 */
final class NativeClientTls extends SSLContextSpi {
  private final SslContext engines;
  private final SSLContext sockets;

  private NativeClientTls(SslContext engines, SSLContext sockets) {
    this.engines = engines;
    this.sockets = sockets;
  }

  /** {@code sockets} has the same trust, and does what BoringSSL has no part in. */
  static SSLContext of(TrustManagerFactory trust, SSLContext sockets) throws SSLException {
    SslContext engines =
        SslContextBuilder.forClient()
            .sslProvider(SslProvider.OPENSSL)
            .trustManager(trust)
            .option(OpenSslContextOption.USE_TASKS, false)
            .build();
    ((OpenSslSessionContext) engines.sessionContext()).setSessionCacheEnabled(false);
    return new SSLContext(new NativeClientTls(engines, sockets), sockets.getProvider(), "TLS") {};
  }

  @Override
  protected void engineInit(KeyManager[] keys, TrustManager[] trust, SecureRandom random) {
    throw new IllegalStateException("this context is initialized already");
  }

  @Override
  protected SSLEngine engineCreateSSLEngine() {
    return engines.newEngine(ByteBufAllocator.DEFAULT);
  }

  @Override
  protected SSLEngine engineCreateSSLEngine(String host, int port) {
    return engines.newEngine(ByteBufAllocator.DEFAULT, host, port);
  }

  @Override
  protected SSLSessionContext engineGetClientSessionContext() {
    return engines.sessionContext();
  }

  @Override
  protected SSLSessionContext engineGetServerSessionContext() {
    return sockets.getServerSessionContext();
  }

  @Override
  protected SSLSocketFactory engineGetSocketFactory() {
    return sockets.getSocketFactory();
  }

  @Override
  protected SSLServerSocketFactory engineGetServerSocketFactory() {
    return sockets.getServerSocketFactory();
  }
}
