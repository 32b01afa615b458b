package dev.throng.server.net.udp;

import dev.throng.server.link.DatagramBatch;
import dev.throng.server.link.Datagrams;
import java.io.IOException;
import java.util.concurrent.locks.LockSupport;

/** A bound socket that never blocks. */
interface UdpSocket extends Datagrams, AutoCloseable {
  /** The kernel grants what its limits allow. */
  int BUFFER_BYTES = 8 << 20;

  /** How often one flush waits for the network to take what the socket holds: 5 ms in all. */
  int MOST_WAITS = 25;

  /** Fills an empty batch, or takes all that has come. */
  void receive(DatagramBatch batch) throws IOException;

  int receiveBufferBytes() throws IOException;

  @Override
  void close() throws IOException;

  /** A link that is full so slows the sending down, which the node takes for an overload. */
  static void awaitRoom() {
    LockSupport.parkNanos(200_000);
  }
}
