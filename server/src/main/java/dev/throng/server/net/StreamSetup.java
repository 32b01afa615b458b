package dev.throng.server.net;

import dev.throng.server.session.Connection;
import dev.throng.server.session.Switchboard;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.ssl.SslHandler;
import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;

/** Builds the pipeline of each accepted stream. */
final class StreamSetup extends ChannelInitializer<SocketChannel> {
  private final GameServer.Listener listener;
  private final int frameBytes;
  private final Executor handshakes;
  private final ChannelGroup streams;
  private final CompletableFuture<Switchboard> switchboard;

  /** The switchboard must be there before the first stream is accepted. */
  StreamSetup(
      GameServer.Listener listener,
      int frameBytes,
      Executor handshakes,
      ChannelGroup streams,
      CompletableFuture<Switchboard> switchboard) {
    this.listener = listener;
    this.frameBytes = frameBytes;
    this.handshakes = handshakes;
    this.streams = streams;
    this.switchboard = switchboard;
  }

  @Override
  protected void initChannel(SocketChannel channel) {
    var stream = new ChannelStream(channel);
    InetSocketAddress peer = channel.remoteAddress();
    Connection connection =
        peer == null ? null : switchboard.resultNow().accept(stream, peer.getAddress());
    if (connection == null) {
      var _ = channel.close();
      return;
    }
    streams.add(channel);
    SSLContext tls = listener.tls();
    if (tls != null) {
      SSLEngine engine = tls.createSSLEngine();
      engine.setUseClientMode(false);
      var handler = new SslHandler(engine, handshakes);
      handler.setHandshakeTimeoutMillis(0); // The time to authenticate covers it.
      channel.pipeline().addLast(handler);
    }
    var reader = new StreamReader(switchboard.resultNow(), connection, stream, frameBytes);
    channel
        .pipeline()
        .addLast(new Sniffer(stream, reader, listener.allowsOrigin(), frameBytes), reader);
  }
}
