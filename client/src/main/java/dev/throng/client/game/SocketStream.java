package dev.throng.client.game;

import dev.throng.client.core.Address;
import dev.throng.client.core.Link;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.ssl.NotSslRecordException;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Objects;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import org.jspecify.annotations.Nullable;

/** One TCP connection, with TLS if its address says so, and its share of a UDP socket. */
@SuppressWarnings("FutureReturnValueIgnored") // Failures reach the handler.
final class SocketStream extends SimpleChannelInboundHandler<ByteBuf> implements Link.Stream {
  private final GameClient client;
  private final Network network;
  private final Slot slot;
  private final Address address;

  private @Nullable Channel channel;
  private @Nullable SharedSocket socket;
  private int connectionId;
  private boolean closed;

  SocketStream(GameClient client, Network network, Slot slot, Address address) {
    this.client = client;
    this.network = network;
    this.slot = slot;
    this.address = address;
  }

  /** A name is looked up on a thread of its own, where a slow name server holds up nobody else. */
  void open() {
    InetAddress literal = NetUtil.createInetAddressFromIpAddressString(address.host());
    if (literal != null) {
      network.loop.execute(() -> connect(literal));
    } else {
      Thread.startVirtualThread(this::lookUp);
    }
  }

  @Override
  public void sendFrame(byte[] frame, int length) {
    if (channel != null && !closed) {
      channel.writeAndFlush(channel.alloc().buffer(length).writeBytes(frame, 0, length));
    }
  }

  @Override
  public boolean openDatagrams(int port, int connectionId) {
    if (network.options.udp
        && channel != null
        && channel.remoteAddress() instanceof InetSocketAddress peer) {
      this.connectionId = connectionId;
      socket = slot.socketTo(new InetSocketAddress(peer.getAddress(), port), client);
    }
    if (socket != null) {
      socket.attach(connectionId, client);
    }
    return socket != null;
  }

  @Override
  public void sendDatagram(byte[] datagram, int length) {
    if (socket != null) {
      socket.write(datagram, length);
      if (!slot.advancing() && !socket.isReading()) {
        socket.flush();
      }
    }
  }

  @Override
  public void close() {
    closed = true;
    if (channel != null) {
      channel.close();
    }
    if (socket != null) {
      socket.detach(connectionId);
      socket = null;
    }
  }

  @Override
  public void channelActive(ChannelHandlerContext context) {
    client.streamOpened(this); // TLS holds the first frame back until the server is verified.
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, ByteBuf bytes) {
    byte[] array = network.inbox.array;
    while (!closed && bytes.isReadable()) {
      int length = Math.min(bytes.readableBytes(), array.length);
      bytes.readBytes(array, 0, length);
      client.streamBytes(this, array, length);
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    broke(address + " closed the connection");
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
    if (error.getCause() instanceof NotSslRecordException) {
      tlsFailed(address + " does not speak TLS");
    } else if (error.getCause() instanceof SSLException cause) {
      tlsFailed(describe("TLS failed with", cause));
    } else {
      broke(describe("lost the connection to", error));
    }
  }

  private void lookUp() {
    try {
      InetAddress found = InetAddress.getByName(address.host());
      network.executeUnlessStopped(() -> connect(found));
    } catch (UnknownHostException e) {
      broke(describe("cannot reach", e));
    }
  }

  private void connect(InetAddress host) {
    if (closed) {
      return;
    }
    try {
      var server = new InetSocketAddress(host, address.port());
      bootstrap(address.tls() ? newTlsHandler() : null)
          .connect(server)
          .addListener(
              done -> {
                if (!done.isSuccess()) {
                  broke(describe("cannot reach", done.cause()));
                }
              });
    } catch (IllegalArgumentException e) {
      broke(describe("cannot reach", e)); // No such port or TLS name can exist.
    }
  }

  private Bootstrap bootstrap(@Nullable SslHandler tls) {
    return new Bootstrap()
        .group(network.loop)
        .channel(network.epoll ? EpollSocketChannel.class : NioSocketChannel.class)
        .option(ChannelOption.TCP_NODELAY, true)
        // After a failed write, the server's reason for closing may still be there to read.
        .option(ChannelOption.AUTO_CLOSE, false)
        .handler(
            new ChannelInitializer<>() {
              @Override
              protected void initChannel(Channel opened) {
                channel = opened;
                opened.pipeline().addLast(new ByteCounter());
                if (tls != null) {
                  opened.pipeline().addLast(tls);
                }
                opened.pipeline().addLast(SocketStream.this);
              }
            });
  }

  private SslHandler newTlsHandler() {
    String name = address.tlsName().isEmpty() ? address.host() : address.tlsName();
    SSLEngine engine = network.tls().createSSLEngine(name, address.port());
    engine.setUseClientMode(true);
    SSLParameters parameters = engine.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    if (!address.tlsName().isEmpty() && NetUtil.createByteArrayFromIpAddressString(name) == null) {
      // By itself, the JDK sends only a name that has a dot.
      parameters.setServerNames(List.of(new SNIHostName(name)));
    }
    engine.setSSLParameters(parameters);
    var handler = new SslHandler(engine);
    handler.setHandshakeTimeoutMillis(0); // The core keeps the time.
    return handler;
  }

  private String describe(String what, Throwable cause) {
    return what + " " + address + ": " + Objects.requireNonNullElse(cause.getMessage(), cause);
  }

  private void broke(String cause) {
    later(() -> client.streamClosed(this, cause));
  }

  private void tlsFailed(String cause) {
    later(() -> client.tlsFailed(this, cause));
  }

  /** A write may fail while the core is still in the call that made it. */
  private void later(Runnable news) {
    network.executeUnlessStopped(
        () -> {
          if (!closed) {
            news.run();
          }
        });
  }

  /** Sits before TLS, so that its records count in full. */
  private final class ByteCounter extends ChannelInboundHandlerAdapter {
    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
      client.countReceived(((ByteBuf) message).readableBytes());
      context.fireChannelRead(message);
    }
  }
}
