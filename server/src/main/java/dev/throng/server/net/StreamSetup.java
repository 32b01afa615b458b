package dev.throng.server.net;

import dev.throng.server.proxy.Proxies;
import dev.throng.server.proxy.Refusals;
import dev.throng.server.session.Switchboard;
import dev.throng.server.settings.GameSettings;
import dev.throng.server.settings.GameSettings.Limits;
import dev.throng.server.settings.PemIdentity;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.haproxy.HAProxyMessageDecoder;
import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Builds the pipeline of each accepted stream. */
final class StreamSetup extends ChannelInitializer<SocketChannel> {
  private final GameServer.Listener listener;
  private final int frameBytes;
  private final Lobby lobby;
  private final AcceptPace pace;
  private final @Nullable StreamTls tls;
  private final ChannelGroup streams;
  private final CompletableFuture<Switchboard> switchboard;

  /** The switchboard must be there before the first stream is accepted. */
  StreamSetup(
      GameServer.Listener listener,
      GameSettings settings,
      Executor handshakes,
      ChannelGroup streams,
      CompletableFuture<Switchboard> switchboard,
      MeterRegistry meters)
      throws SSLException {
    Limits limits = settings.limits();
    PemIdentity identity = listener.tls();
    this.listener = listener;
    this.frameBytes = limits.frameBytes();
    this.lobby = new Lobby(limits.timeToAuthenticate(), new Refusals("game", meters));
    this.tls =
        identity == null ? null : new StreamTls(identity, settings.nativeTransport(), handshakes);
    this.pace = new AcceptPace(() -> switchboard.resultNow().hasHandsFull());
    this.streams = streams;
    this.switchboard = switchboard;
  }

  @Override
  protected void initChannel(SocketChannel channel) {
    var stream = new ChannelStream(channel);
    InetSocketAddress peer = channel.remoteAddress();
    if (peer == null) {
      var _ = channel.close();
      return;
    }
    Proxies proxies = listener.proxies();
    var caller =
        new Caller(channel, peer.getAddress(), stream, switchboard.resultNow(), proxies, lobby);
    if (!caller.arrive()) {
      return;
    }
    pace.count(channel.parent()); // Only now, or those who are refused would hold others up.
    streams.add(channel);
    if (proxies.sendsProtocol(peer.getAddress())) {
      channel.pipeline().addLast(new HAProxyMessageDecoder(), new ProxyHeader(caller));
    }
    if (tls != null) {
      channel.pipeline().addLast(tls.newHandler(channel.alloc()));
    }
    var reader = new StreamReader(switchboard.resultNow(), caller, stream, frameBytes);
    channel
        .pipeline()
        .addLast(new Sniffer(stream, reader, listener.allowsOrigin(), frameBytes), reader);
  }
}
