package dev.throng.server.net.udp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Assertions.fail;

import com.sun.management.ThreadMXBean;
import dev.throng.server.link.DatagramBatch;
import dev.throng.server.link.Datagrams;
import dev.throng.server.link.Endpoint;
import io.netty.channel.epoll.Epoll;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.BindException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class UdpSocketTests {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private final DatagramBatch batch = new DatagramBatch();

  /** The wildcard gives a socket for both IPv4 and IPv6, which lays addresses out otherwise. */
  @ParameterizedTest
  @CsvSource({"true, 127.0.0.1", "true, 0.0.0.0", "false, 127.0.0.1", "false, 0.0.0.0"})
  void hearsWhoSentWhatAndAnswersInDatagramsOfTheLargestSize(boolean batched, String host)
      throws IOException {
    try (UdpSocket socket = open(batched, InetAddress.getByName(host));
        var client = new DatagramSocket(0, LOOPBACK)) {
      client.setSoTimeout(60_000);
      for (int size : new int[] {0, 40, 1_200, 9_000}) {
        client.send(new DatagramPacket(new byte[size], size, LOOPBACK, socket.port()));
      }
      List<Integer> sizes = new ArrayList<>();
      while (sizes.size() < 4) {
        receive(socket);
        for (int i = 0; i < batch.size; i++) {
          sizes.add(batch.starts[i + 1] - batch.starts[i]);
        }
      }
      assertThat(sizes).containsExactly(0, 40, 1_200, 1_201);
      assertThat(batch.sender(0).toAddress()).isEqualTo(client.getLocalSocketAddress());

      byte[] snapshot = new byte[2_500];
      new Random(1).nextBytes(snapshot);
      Datagrams.Outbox outbox = socket.newOutbox(() -> fail("the socket was full"));
      // No datagram can go to port 0, and that must not cost the next its own.
      outbox.write(Endpoint.of(new InetSocketAddress(LOOPBACK, 0)), snapshot, 30);
      outbox.write(batch.sender(0), snapshot, snapshot.length);
      outbox.flush();
      for (int at = 0; at < snapshot.length; at += 1_200) {
        var packet = new DatagramPacket(new byte[9_000], 9_000);
        client.receive(packet);
        assertThat(Arrays.copyOf(packet.getData(), packet.getLength()))
            .isEqualTo(Arrays.copyOfRange(snapshot, at, Math.min(snapshot.length, at + 1_200)));
      }
    }
  }

  @Test
  void outboxTakesMoreThanOneCallDoesAndOnLinuxMakesNoGarbage() throws IOException {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    try (UdpSocket socket = open(true, LOOPBACK)) {
      var itself = Endpoint.of(new InetSocketAddress(LOOPBACK, socket.port()));
      Datagrams.Outbox outbox = socket.newOutbox(() -> fail("the socket was full"));
      byte[] datagram = new byte[40];
      long before = 0;
      for (int round = 0; round < 400; round++) {
        before = round == 300 ? threads.getCurrentThreadAllocatedBytes() : before;
        for (int i = 0; i < 100; i++) {
          outbox.write(itself, datagram, datagram.length);
        }
        outbox.flush();
        for (int received = 0; received < 100; received += batch.size) {
          receive(socket);
        }
      }
      long bytesEach = (threads.getCurrentThreadAllocatedBytes() - before) / 10_000;
      assertThat(bytesEach).isLessThan(Epoll.isAvailable() ? 8 : 1_000);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void portIsTakenUntilItIsClosed(boolean batched) throws IOException {
    InetSocketAddress address;
    try (var first =
        UdpPort.bind(new InetSocketAddress(LOOPBACK, 0), batched && Epoll.isAvailable())) {
      address = new InetSocketAddress(LOOPBACK, first.port());
      assertThatExceptionOfType(BindException.class)
          .isThrownBy(() -> UdpPort.bind(address, batched && Epoll.isAvailable()));
    }
    UdpPort.bind(address, batched && Epoll.isAvailable()).close();
  }

  private void receive(UdpSocket socket) throws IOException {
    if (Thread.interrupted()) {
      fail("a datagram never came");
    }
    batch.size = 0;
    socket.receive(batch);
  }

  private static UdpSocket open(boolean batched, InetAddress host) throws IOException {
    var address = new InetSocketAddress(host, 0);
    return batched && Epoll.isAvailable() ? new BatchedSocket(address) : new PlainSocket(address);
  }
}
