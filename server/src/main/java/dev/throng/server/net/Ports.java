package dev.throng.server.net;

import dev.throng.server.net.udp.UdpPort;
import dev.throng.server.settings.GameSettings;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.util.concurrent.SingleThreadEventExecutor;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** The TCP and UDP sockets, which share one port number. Neither is read until it is told to. */
record Ports(Channel tcp, UdpPort udp) {
  private static final int TRIES_FOR_ANY_PORT = 20;

  /** Where a crowd waits its turn. Linux allows no more than {@code net.core.somaxconn}. */
  private static final int BACKLOG = 16_384;

  private static final int LEAST_SEND_BUFFER_BYTES = 16_384;

  static Ports bind(
      Transport transport,
      EventLoop loop,
      InetAddress address,
      GameSettings settings,
      ChannelHandler forStreams)
      throws IOException {
    // Left to itself the kernel would hide minutes of stale snapshots from the queue's limits.
    int sendBufferBytes = Math.max(LEAST_SEND_BUFFER_BYTES, settings.budgetBytesPerSecond() / 2);
    ServerBootstrap streams =
        new ServerBootstrap()
            .group(loop)
            .channel(transport.serverChannel())
            .option(ChannelOption.AUTO_READ, false)
            .option(ChannelOption.SO_REUSEADDR, true)
            .option(ChannelOption.SO_BACKLOG, BACKLOG)
            .childOption(ChannelOption.TCP_NODELAY, true)
            .childOption(ChannelOption.SO_SNDBUF, sendBufferBytes)
            // With both marks at one byte, how far a channel is from writable is what it has
            // queued.
            .childOption(ChannelOption.WRITE_BUFFER_WATER_MARK, new WriteBufferWaterMark(1, 1))
            .childHandler(forStreams);
    for (int tries = 1; ; tries++) {
      Channel tcp = await(streams.bind(address, settings.port()));
      try {
        var udp =
            UdpPort.bind((InetSocketAddress) tcp.localAddress(), transport == Transport.EPOLL);
        ((SingleThreadEventExecutor) loop).addShutdownHook(udp::close);
        return new Ports(tcp, udp);
      } catch (BindException e) {
        tcp.close().awaitUninterruptibly();
        if (settings.port() != 0 || tries == TRIES_FOR_ANY_PORT) {
          throw e;
        }
      }
    }
  }

  /** Waits for a bind. Epoll words a failure in its own way, so each becomes a BindException. */
  private static Channel await(ChannelFuture bind) throws BindException {
    if (!bind.awaitUninterruptibly().isSuccess()) {
      var failure = new BindException(String.valueOf(bind.cause().getMessage()));
      failure.initCause(bind.cause());
      throw failure;
    }
    return bind.channel();
  }
}
