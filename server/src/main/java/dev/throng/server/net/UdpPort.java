package dev.throng.server.net;

import static dev.throng.protocol.wire.DatagramCipher.MAX_DATAGRAM_BYTES;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.throng.server.link.DatagramBatch;
import dev.throng.server.link.Datagrams;
import dev.throng.server.session.Switchboard;
import dev.throng.server.zone.ZoneClock;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.epoll.EpollChannelOption;
import io.netty.channel.epoll.EpollDatagramChannel;
import io.netty.channel.socket.DatagramPacket;
import io.netty.channel.unix.Errors.NativeIoException;
import io.netty.channel.unix.SegmentedDatagramPacket;
import java.io.IOException;
import java.net.InetSocketAddress;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The game's UDP socket, read and written in batches. */
final class UdpPort implements Datagrams {
  private static final Logger LOG = LoggerFactory.getLogger(UdpPort.class);

  /**
   * More than the largest valid datagram, so that one cut short by it is still seen as too long.
   */
  private static final int SLOT_BYTES = 1_280;

  private static final int SLOTS_PER_CALL = 64;

  /** Enough to empty the socket, but a flood must leave time for everything else. */
  private static final int MOST_PER_READ = 2_048;

  /** The kernel grants what its limits allow. */
  private static final int SOCKET_BUFFER_BYTES = 8 << 20;

  private static final int MOST_QUEUED_BYTES = 16 << 20;
  private static final int OUTGOING_BYTES = 512 << 10;
  private static final int EIO = -5;

  private final Channel channel;
  private final int port;
  private boolean segments;

  /** Queued datagrams are slices of this, which stays in the cache as a buffer each would not. */
  private ByteBuf outgoing = Unpooled.EMPTY_BUFFER;

  private UdpPort(Channel channel, Transport transport) {
    this.channel = channel;
    port = ((InetSocketAddress) channel.localAddress()).getPort();
    segments =
        transport == Transport.EPOLL && EpollDatagramChannel.isSegmentedDatagramPacketSupported();
    channel.closeFuture().addListener(_ -> dropOutgoing());
  }

  /** Binds the socket, which is not read until it has a switchboard. */
  static UdpPort bind(Transport transport, EventLoop loop, InetSocketAddress address)
      throws IOException {
    int slots = transport == Transport.EPOLL ? SLOTS_PER_CALL : 1;
    var buffers =
        new FixedRecvByteBufAllocator(slots * SLOT_BYTES).maxMessagesPerRead(MOST_PER_READ);
    Bootstrap bootstrap =
        new Bootstrap()
            .group(loop)
            .channel(transport.datagramChannel())
            .option(ChannelOption.AUTO_READ, false)
            .option(ChannelOption.AUTO_CLOSE, false)
            .option(ChannelOption.ALLOCATOR, PooledByteBufAllocator.DEFAULT)
            .option(ChannelOption.RECVBUF_ALLOCATOR, buffers)
            .option(ChannelOption.SO_RCVBUF, SOCKET_BUFFER_BYTES)
            .option(ChannelOption.SO_SNDBUF, SOCKET_BUFFER_BYTES)
            .option(
                ChannelOption.WRITE_BUFFER_WATER_MARK,
                new WriteBufferWaterMark(MOST_QUEUED_BYTES / 2, MOST_QUEUED_BYTES))
            .handler(new ChannelInboundHandlerAdapter());
    if (transport == Transport.EPOLL) {
      bootstrap.option(EpollChannelOption.MAX_DATAGRAM_PAYLOAD_SIZE, SLOT_BYTES);
    }
    return new UdpPort(Ports.await(bootstrap.bind(address)), transport);
  }

  void readInto(Switchboard switchboard, ZoneClock clock) {
    channel.pipeline().addLast(new Reader(switchboard, clock));
    channel.config().setAutoRead(true);
  }

  @Override
  public int port() {
    return port;
  }

  @Override
  public boolean write(InetSocketAddress to, byte[] datagrams, int length) {
    if (!channel.isWritable()) {
      return false;
    }
    if (segments && length > MAX_DATAGRAM_BYTES) {
      queue(new SegmentedDatagramPacket(copy(datagrams, 0, length), MAX_DATAGRAM_BYTES, to));
      return true;
    }
    for (int at = 0; at < length; at += MAX_DATAGRAM_BYTES) {
      queue(new DatagramPacket(copy(datagrams, at, Math.min(MAX_DATAGRAM_BYTES, length - at)), to));
    }
    return true;
  }

  @Override
  public void flush() {
    channel.flush();
    if (outgoing.refCnt() == 1) {
      outgoing.clear(); // The kernel has taken all of it.
    }
  }

  private ByteBuf copy(byte[] bytes, int offset, int length) {
    if (outgoing.writableBytes() < length) {
      dropOutgoing();
      outgoing = channel.alloc().directBuffer(OUTGOING_BYTES);
    }
    outgoing.writeBytes(bytes, offset, length);
    return outgoing.slice(outgoing.writerIndex() - length, length).retain();
  }

  private void dropOutgoing() {
    outgoing.release();
    outgoing = Unpooled.EMPTY_BUFFER;
  }

  private void queue(DatagramPacket packet) {
    var _ = channel.write(packet, channel.voidPromise());
  }

  private final class Reader extends ChannelInboundHandlerAdapter {
    private final Switchboard switchboard;
    private final ZoneClock clock;
    private final ReadPace pace = new ReadPace(channel.config().getOption(ChannelOption.SO_RCVBUF));
    private final DatagramBatch batch = new DatagramBatch();
    private int read;

    Reader(Switchboard switchboard, ZoneClock clock) {
      this.clock = clock;
      this.switchboard = switchboard;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
      var packet = (DatagramPacket) message;
      ByteBuf bytes = packet.content();
      boolean hasRoom =
          batch.add(
              bytes.internalNioBuffer(bytes.readerIndex(), bytes.readableBytes()), packet.sender());
      packet.release();
      read++;
      if (!hasRoom) {
        switchboard.receive(batch);
      }
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
      switchboard.receive(batch);
      long pauseNanos = pace.pauseNanos(read, clock.nanos());
      if (read < MOST_PER_READ) {
        channel.config().setAutoRead(false);
        var _ =
            context
                .executor()
                .schedule(() -> channel.config().setAutoRead(true), pauseNanos, NANOSECONDS);
      }
      read = 0;
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      if (segments && cause instanceof NativeIoException failure && failure.expectedErr() == EIO) {
        LOG.warn("The network device cannot segment UDP; datagrams now go one by one");
        segments = false;
      } else if (cause instanceof IOException) {
        LOG.debug("A datagram was not sent", cause); // An address that cannot be reached.
      } else {
        LOG.error("A datagram could not be handled", cause);
      }
    }
  }
}
