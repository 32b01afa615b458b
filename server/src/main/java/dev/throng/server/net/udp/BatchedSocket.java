package dev.throng.server.net.udp;

import static dev.throng.protocol.wire.DatagramCipher.MAX_DATAGRAM_BYTES;

import dev.throng.server.link.DatagramBatch;
import dev.throng.server.link.Endpoint;
import io.netty.channel.unix.Socket;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A Linux socket that moves dozens of datagrams in a system call, and the parts of one snapshot as
 * one message (GSO). Netty opens it, but its channel would make objects for each datagram.
 */
final class BatchedSocket implements UdpSocket {
  private static final Logger LOG = LoggerFactory.getLogger(BatchedSocket.class);

  private static final int IPPROTO_IP = 0;
  private static final int IP_MTU_DISCOVER = 10;
  private static final int IP_PMTUDISC_PROBE = 3;
  private static final int SOL_UDP = 17;
  private static final int UDP_SEGMENT = 103;

  private static final int OUTBOX_MESSAGES = 64;

  /** Room for the largest snapshot, and little enough to stay in the cache. */
  private static final int OUTBOX_BYTES = 128 << 10;

  private static final class Descriptor extends Socket {
    Descriptor(boolean ipv6) {
      super(newSocketDgram0(ipv6));
    }
  }

  private final Socket socket;
  private final boolean ipv6;
  private final Messages incoming;
  private final int port;
  private volatile boolean segments;

  /** Netty's epoll library must have been loaded. */
  BatchedSocket(InetSocketAddress address) throws IOException {
    InetAddress host = address.getAddress();
    ipv6 =
        Socket.isIPv6Preferred() && (host.isAnyLocalAddress() || !(host instanceof Inet4Address));
    socket = new Descriptor(ipv6);
    try {
      socket.setReceiveBufferSize(BUFFER_BYTES);
      socket.setSendBufferSize(BUFFER_BYTES);
      socket.bind(address);
      port = socket.localAddress().getPort();
    } catch (IOException e) {
      socket.close();
      throw e;
    }
    // No datagram needs fragments, and the kernel then need not hash an id for each.
    var _ = trySetting(IPPROTO_IP, IP_MTU_DISCOVER, IP_PMTUDISC_PROBE);
    segments = trySetting(SOL_UDP, UDP_SEGMENT, MAX_DATAGRAM_BYTES);
    incoming =
        new Messages(
            DatagramBatch.CAPACITY, DatagramBatch.CAPACITY * DatagramBatch.MOST_BYTES, ipv6);
    for (int i = 0; i < DatagramBatch.CAPACITY; i++) {
      incoming.place(i, i * DatagramBatch.MOST_BYTES, DatagramBatch.MOST_BYTES);
    }
  }

  @Override
  public int port() {
    return port;
  }

  @Override
  public int receiveBufferBytes() throws IOException {
    return socket.getReceiveBufferSize();
  }

  @Override
  public void receive(DatagramBatch batch) throws IOException {
    int count = incoming.receive(descriptor(), DatagramBatch.CAPACITY);
    if (count < 0 && count != -Messages.EAGAIN) {
      throw new IOException("recvmmsg failed with errno " + -count);
    }
    for (int i = 0; i < count; i++) {
      incoming.take(i, i * DatagramBatch.MOST_BYTES, batch);
    }
  }

  @Override
  public Outbox newOutbox(Runnable onFull) {
    return new Batch(onFull);
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }

  /** A closed one's number may be another file's by now. */
  private int descriptor() {
    return socket.isOpen() ? socket.intValue() : -1;
  }

  private boolean trySetting(int level, int option, int value) {
    try {
      socket.setIntOpt(level, option, value);
      return true;
    } catch (IOException unknownToThisKernel) {
      return false;
    }
  }

  private final class Batch implements Outbox {
    private final Messages messages = new Messages(OUTBOX_MESSAGES, OUTBOX_BYTES, ipv6);
    private final Runnable onFull;
    private int count;
    private int bytes;

    Batch(Runnable onFull) {
      this.onFull = onFull;
    }

    @Override
    public void write(Endpoint to, byte[] datagrams, int length) {
      int most = segments ? length : MAX_DATAGRAM_BYTES;
      for (int at = 0; at < length; at += most) {
        int size = Math.min(most, length - at);
        if (count == OUTBOX_MESSAGES || bytes + size > OUTBOX_BYTES) {
          flush();
        }
        messages.put(count++, bytes, to, datagrams, at, size);
        bytes += size;
      }
    }

    @Override
    public void flush() {
      int waits = 0;
      for (int next = 0; next < count; ) {
        int result = messages.send(descriptor(), next, count - next);
        if (result > 0) {
          next += result;
        } else if (result == -Messages.EAGAIN && waits++ < MOST_WAITS) {
          UdpSocket.awaitRoom();
        } else {
          lose(-result);
          next++;
        }
      }
      count = 0;
      bytes = 0;
    }

    private void lose(int errno) {
      if (errno == Messages.EAGAIN) {
        onFull.run();
      } else if (errno == Messages.EIO && segments) {
        LOG.warn("The network device cannot segment UDP; datagrams now go one by one");
        segments = false;
        var _ = trySetting(SOL_UDP, UDP_SEGMENT, 0);
      } else {
        LOG.debug("A datagram was not sent: errno {}", errno); // An address that cannot be reached.
      }
    }
  }
}
