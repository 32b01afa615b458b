package dev.throng.server.net.udp;

import static dev.throng.protocol.wire.DatagramCipher.MAX_DATAGRAM_BYTES;

import dev.throng.server.link.DatagramBatch;
import dev.throng.server.link.Endpoint;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The JDK's socket, which works everywhere and takes a system call for each datagram. */
final class PlainSocket implements UdpSocket {
  private static final Logger LOG = LoggerFactory.getLogger(PlainSocket.class);

  private final DatagramChannel channel;
  private final ByteBuffer incoming = ByteBuffer.allocateDirect(DatagramBatch.MOST_BYTES);
  private final int port;

  PlainSocket(InetSocketAddress address) throws IOException {
    channel = DatagramChannel.open();
    try {
      channel.setOption(StandardSocketOptions.SO_RCVBUF, BUFFER_BYTES);
      channel.setOption(StandardSocketOptions.SO_SNDBUF, BUFFER_BYTES);
      channel.bind(address).configureBlocking(false);
      port = channel.socket().getLocalPort();
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  @Override
  public int port() {
    return port;
  }

  @Override
  public int receiveBufferBytes() throws IOException {
    return channel.getOption(StandardSocketOptions.SO_RCVBUF);
  }

  @Override
  public void receive(DatagramBatch batch) throws IOException {
    while (batch.size < DatagramBatch.CAPACITY
        && channel.receive(incoming.clear()) instanceof InetSocketAddress sender) {
      batch.add(incoming.flip(), Endpoint.of(sender));
    }
  }

  @Override
  public Outbox newOutbox(Runnable onFull) {
    return new Outbox() {
      private int waits;

      @Override
      public void write(Endpoint to, byte[] datagrams, int length) {
        InetSocketAddress address = to.toAddress();
        try {
          for (int at = 0; at < length; ) {
            int size = Math.min(MAX_DATAGRAM_BYTES, length - at);
            if (channel.send(ByteBuffer.wrap(datagrams, at, size), address) > 0) {
              at += size;
            } else if (waits++ < MOST_WAITS) {
              UdpSocket.awaitRoom();
            } else {
              onFull.run();
              return;
            }
          }
        } catch (IOException e) {
          LOG.debug("A datagram was not sent", e); // An address that cannot be reached.
        }
      }

      @Override
      public void flush() {
        waits = 0;
      }
    };
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
