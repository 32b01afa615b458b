package dev.throng.client.game;

import dev.throng.client.Ticket;
import dev.throng.client.core.Link;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.ssl.NotSslRecordException;
import io.netty.handler.ssl.SslHandler;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.function.Consumer;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import org.jspecify.annotations.Nullable;

/** One client's TCP connection, with TLS if the ticket says so, and its share of a UDP socket. */
@SuppressWarnings("FutureReturnValueIgnored") // Failures reach the stream's handler.
final class SocketLink implements Link {
  private final GameClient client;
  private final Network network;
  private final Slot slot;
  private final InetSocketAddress server;
  private final boolean tls;

  private @Nullable Stream stream;
  private @Nullable SharedSocket socket;
  private int connectionId;

  SocketLink(GameClient client, Network network, Slot slot, Ticket ticket) {
    this.client = client;
    this.network = network;
    this.slot = slot;
    // Resolved on the caller's thread, where a slow name server holds up no other client.
    this.server = new InetSocketAddress(ticket.host(), ticket.port());
    this.tls = ticket.tls();
  }

  @Override
  public void openStream() {
    var opening = new Stream();
    stream = opening;
    network.loop.execute(opening::connect);
  }

  @Override
  public void closeStream() {
    Stream closing = stream;
    stream = null;
    if (closing != null && closing.channel != null) {
      closing.channel.close();
    }
    if (socket != null) {
      socket.detach(connectionId);
      socket = null;
    }
  }

  @Override
  public void sendFrame(byte[] frame, int length) {
    if (stream != null && stream.channel != null) {
      Channel channel = stream.channel;
      channel.writeAndFlush(channel.alloc().buffer(length).writeBytes(frame, 0, length));
    }
  }

  @Override
  public boolean openDatagrams(int port, int connectionId) {
    if (network.options.udp
        && stream != null
        && stream.channel != null
        && stream.channel.remoteAddress() instanceof InetSocketAddress peer) {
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

  private SslHandler newTlsHandler(String host) {
    SSLEngine engine = network.tls().createSSLEngine(host, server.getPort());
    engine.setUseClientMode(true);
    SSLParameters parameters = engine.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    engine.setSSLParameters(parameters);
    var handler = new SslHandler(engine);
    handler.setHandshakeTimeoutMillis(0); // The core keeps the time.
    return handler;
  }

  /** One connection. It falls silent once it is no longer the link's. */
  private final class Stream extends SimpleChannelInboundHandler<ByteBuf> {
    @Nullable Channel channel;

    void connect() {
      if (!isCurrent()) {
        return;
      }
      ChannelFuture connecting =
          new Bootstrap()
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
                      if (tls) {
                        opened.pipeline().addLast(newTlsHandler(server.getHostString()));
                      }
                      opened.pipeline().addLast(Stream.this);
                    }
                  })
              .connect(server);
      connecting.addListener(
          done -> {
            if (!done.isSuccess()) {
              closed(describe("cannot reach", done.cause()));
            }
          });
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
      if (isCurrent()) {
        client.streamOpened(); // TLS holds the first frame back until the server is verified.
      }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf bytes) {
      byte[] array = network.inbox.array;
      while (isCurrent() && bytes.isReadable()) {
        int length = Math.min(bytes.readableBytes(), array.length);
        bytes.readBytes(array, 0, length);
        client.streamBytes(array, length);
      }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      closed(address() + " closed the connection");
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
      if (error.getCause() instanceof NotSslRecordException) {
        tell(client::tlsFailed, address() + " does not speak TLS");
      } else if (error.getCause() instanceof SSLException cause) {
        tell(client::tlsFailed, describe("TLS failed with", cause));
      } else {
        closed(describe("lost the connection to", error));
      }
    }

    private String describe(String what, Throwable cause) {
      return what + " " + address() + ": " + Objects.requireNonNullElse(cause.getMessage(), cause);
    }

    private void closed(String cause) {
      tell(client::streamClosed, cause);
    }

    private void tell(Consumer<String> event, String cause) {
      // Later, since a write may fail while the core is still in the call that made it.
      network.loop.execute(
          () -> {
            if (isCurrent()) {
              event.accept(cause);
            }
          });
    }

    private String address() {
      return server.getHostString() + ":" + server.getPort();
    }

    private boolean isCurrent() {
      return equals(stream);
    }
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
