package dev.throng.client.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.Ticket;
import dev.throng.client.core.GameListener;
import dev.throng.client.core.view.View;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class SharedSocketTests {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  @ParameterizedTest(name = "epoll={0}")
  @ValueSource(booleans = {true, false})
  void hearsServerThatAnswersFromAnotherAddress(boolean epoll) throws Exception {
    try (var network = new Network(Network.Options.DEFAULT.withNativeTransport(epoll));
        var asked = new DatagramSocket(0, LOOPBACK);
        var answering = new DatagramSocket(0, LOOPBACK)) {
      var ticket = new Ticket(LOOPBACK.getHostAddress(), asked.getLocalPort(), false, "unused", 1);
      var client = new GameClient(network, ticket, new View(), new GameListener() {});
      SharedSocket socket = open(network, asked);
      Runnable ask =
          () -> {
            socket.attach(0, client);
            socket.write(new byte[40], 40);
            socket.flush();
          };
      network.loop.execute(ask);

      var packet = new DatagramPacket(new byte[40], 40);
      asked.setSoTimeout(60_000);
      asked.receive(packet);
      answering.send(packet);
      while (client.bytesReceived() == 0) {
        network.loop.submit(() -> {}).get();
      }
      assertThat(client.bytesReceived()).isEqualTo(40);
    }
  }

  @ParameterizedTest(name = "epoll={0}")
  @ValueSource(booleans = {true, false})
  void datagramsThatArriveTogetherEachReachTheirOwnClient(boolean epoll) throws Exception {
    try (var network = new Network(Network.Options.DEFAULT.withNativeTransport(epoll));
        var server = new DatagramSocket(0, LOOPBACK)) {
      var ticket = new Ticket(LOOPBACK.getHostAddress(), server.getLocalPort(), false, "unused", 1);
      var first = new GameClient(network, ticket, new View(), new GameListener() {});
      var second = new GameClient(network, ticket, new View(), new GameListener() {});
      SharedSocket socket = open(network, server);
      server.setSoTimeout(60_000);
      // The network's thread is kept busy meanwhile, so it finds both waiting.
      Callable<Void> exchange =
          () -> {
            socket.attach(1, first);
            socket.attach(2, second);
            socket.write(new byte[40], 40);
            socket.flush();
            var packet = new DatagramPacket(new byte[40], 40);
            server.receive(packet);
            for (int id = 1; id <= 2; id++) {
              packet.getData()[0] = (byte) id;
              server.send(packet);
            }
            return null;
          };
      network.loop.submit(exchange).get();

      while (first.bytesReceived() + second.bytesReceived() < 80) {
        network.loop.submit(() -> {}).get();
      }
      assertThat(List.of(first.bytesReceived(), second.bytesReceived())).containsOnly(40L);
    }
  }

  @Test
  void logsFaultsButNotFailuresOfTheNetwork() throws Exception {
    List<Throwable> logged = new ArrayList<>();
    Logger log = Logger.getLogger(Network.class.getName());
    log.setFilter(entry -> !logged.add(entry.getThrown()));
    try (var network = new Network();
        var server = new DatagramSocket(0, LOOPBACK)) {
      SharedSocket socket = open(network, server);
      var fault = new IllegalStateException();
      socket.exceptionCaught(null, new IOException());
      socket.exceptionCaught(null, fault);
      assertThat(logged).containsExactly(fault);
    } finally {
      log.setFilter(null);
    }
  }

  private static SharedSocket open(Network network, DatagramSocket server) throws Exception {
    var address = new InetSocketAddress(LOOPBACK, server.getLocalPort());
    return network.loop.submit(() -> SharedSocket.open(network, address)).get();
  }
}
