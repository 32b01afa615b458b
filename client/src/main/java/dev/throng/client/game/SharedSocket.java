package dev.throng.client.game;

import static dev.throng.protocol.wire.DatagramCipher.HEADER_BYTES;
import static dev.throng.protocol.wire.DatagramCipher.MAX_DATAGRAM_BYTES;

import dev.throng.protocol.wire.DatagramCipher;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelException;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.epoll.EpollChannelOption;
import io.netty.channel.epoll.EpollDatagramChannel;
import io.netty.channel.socket.DatagramPacket;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.channel.unix.SegmentedDatagramPacket;
import io.netty.util.collection.IntObjectHashMap;
import io.netty.util.collection.IntObjectMap;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/** A UDP socket to one server, which sorts what arrives by its connection id. */
@SuppressWarnings("FutureReturnValueIgnored") // A datagram that fails to leave is merely lost.
final class SharedSocket extends SimpleChannelInboundHandler<DatagramPacket> {
  private static final System.Logger LOG = System.getLogger(Network.class.getName());
  private static final int KERNEL_BUFFER_BYTES = 4 << 20;
  private static final int MAX_SEGMENTS = 50;

  private final Channel channel;
  private final InetSocketAddress server;
  private final byte[] array;
  private final IntObjectMap<GameClient> clients = new IntObjectHashMap<>();

  /** Where the kernel can cut a message up, the datagrams of each length that await a flush. */
  private final @Nullable IntObjectMap<ByteBuf> batches;

  private boolean reading;

  private SharedSocket(Channel channel, InetSocketAddress server, byte[] array, boolean joined) {
    this.channel = channel;
    this.server = server;
    this.array = array;
    batches = joined ? new IntObjectHashMap<>() : null;
  }

  /** Null if the system refuses. On the network's thread, every step here completes at once. */
  static @Nullable SharedSocket open(Network network, InetSocketAddress server) {
    Channel channel;
    try {
      channel = network.epoll ? new EpollDatagramChannel() : new NioDatagramChannel();
    } catch (ChannelException e) {
      return null;
    }
    // Datagrams cross the kernel joined (GSO and GRO) only on loopback. There no driver can refuse
    // them, and what arrives joined is sure to be one snapshot, and so cut at known places.
    boolean joined =
        network.epoll
            && network.options.sharedUdp()
            && server.getAddress().isLoopbackAddress()
            && EpollDatagramChannel.isSegmentedDatagramPacketSupported();
    int messageBytes = joined ? Inbox.MESSAGE_BYTES : MAX_DATAGRAM_BYTES;
    channel.config().setOption(ChannelOption.SO_RCVBUF, KERNEL_BUFFER_BYTES);
    if (network.epoll) {
      channel.config().setRecvByteBufAllocator(network.inbox.allocator(messageBytes));
      channel.config().setOption(EpollChannelOption.MAX_DATAGRAM_PAYLOAD_SIZE, messageBytes);
    } else {
      channel.config().setRecvByteBufAllocator(Inbox.bufferForEach(messageBytes));
    }
    if (joined) {
      channel.config().setOption(EpollChannelOption.UDP_GRO, true);
    }
    var socket = new SharedSocket(channel, server, network.inbox.array, joined);
    channel.pipeline().addLast(socket);
    network.loop.register(channel);
    // Not connected: a server with several addresses may answer from another, and the seal is
    // proof.
    if (!channel.bind(new InetSocketAddress(0)).isSuccess()) {
      channel.close();
      return null;
    }
    network.openUdpSockets.incrementAndGet();
    channel.closeFuture().addListener(_ -> network.openUdpSockets.decrementAndGet());
    return socket;
  }

  void attach(int connectionId, GameClient client) {
    clients.put(connectionId, client);
  }

  void detach(int connectionId) {
    clients.remove(connectionId);
  }

  void write(byte[] datagram, int length) {
    if (batches == null) {
      ByteBuf bytes = channel.alloc().directBuffer(length).writeBytes(datagram, 0, length);
      enqueue(new DatagramPacket(bytes, server));
      return;
    }
    ByteBuf batch = batches.get(length);
    if (batch == null) {
      batch = channel.alloc().directBuffer(MAX_SEGMENTS * length, MAX_SEGMENTS * length);
      batches.put(length, batch);
    }
    if (!batch.writeBytes(datagram, 0, length).isWritable()) {
      enqueueBatch(length, batches.remove(length));
    }
  }

  /** Whether a flush is coming anyway. */
  boolean isReading() {
    return reading;
  }

  void flush() {
    if (batches != null) {
      batches.forEach(this::enqueueBatch);
      batches.clear();
    }
    channel.flush();
  }

  private void enqueueBatch(int length, ByteBuf batch) {
    enqueue(new SegmentedDatagramPacket(batch, length, server));
  }

  private void enqueue(DatagramPacket message) {
    if (channel.isWritable()) {
      channel.write(message, channel.voidPromise());
    } else {
      message.release();
    }
  }

  boolean closeIfUnused() {
    if (clients.isEmpty()) {
      channel.close();
    }
    return clients.isEmpty();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, DatagramPacket packet) {
    reading = true;
    int end = Math.min(packet.content().readableBytes(), array.length);
    packet.content().readBytes(array, 0, end);
    double nowMs = Network.nowMs();
    for (int at = 0; end - at >= HEADER_BYTES; at += MAX_DATAGRAM_BYTES) {
      GameClient client = clients.get(DatagramCipher.connectionIdOf(array, at));
      if (client != null) {
        client.datagram(array, at, Math.min(end - at, MAX_DATAGRAM_BYTES), nowMs);
      }
    }
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    reading = false;
    flush();
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    // After a failure of the network, each core notices the silence and falls back to its stream.
    if (!(cause instanceof IOException)) {
      LOG.log(Level.ERROR, "A datagram could not be handled", cause);
    }
  }
}
