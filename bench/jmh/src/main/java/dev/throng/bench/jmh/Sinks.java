package dev.throng.bench.jmh;

import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.server.link.Endpoint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;

/** Loopback sockets that stand for the clients' own, and only count what comes. */
final class Sinks implements AutoCloseable {
  /** Enough that a tick's datagrams fit their buffers under Linux's usual limit. */
  private static final int SOCKETS = 128;

  private static final int BUFFER_BYTES = 1 << 20;

  private final DatagramChannel[] sockets = new DatagramChannel[SOCKETS];
  private final Endpoint[] endpoints = new Endpoint[SOCKETS];
  private final ByteBuffer datagram = ByteBuffer.allocateDirect(DatagramCipher.MAX_DATAGRAM_BYTES);
  private long bytesReceived;

  Sinks(InetSocketAddress sender) throws IOException {
    for (int i = 0; i < SOCKETS; i++) {
      sockets[i] = DatagramChannel.open();
      sockets[i]
          .setOption(StandardSocketOptions.SO_RCVBUF, BUFFER_BYTES)
          .bind(new InetSocketAddress(sender.getAddress(), 0))
          .connect(sender)
          .configureBlocking(false);
      endpoints[i] = Endpoint.of((InetSocketAddress) sockets[i].getLocalAddress());
    }
  }

  Endpoint endpointOf(Client client) {
    return endpoints[client.index % SOCKETS];
  }

  void drain() {
    try {
      for (DatagramChannel socket : sockets) {
        while (socket.read(datagram.clear()) > 0) {
          bytesReceived += datagram.position();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  long bytesReceived() {
    return bytesReceived;
  }

  @Override
  public void close() throws IOException {
    for (DatagramChannel socket : sockets) {
      socket.close();
    }
  }
}
