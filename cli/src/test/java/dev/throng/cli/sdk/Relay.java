package dev.throng.cli.sdk;

import dev.throng.client.Ticket;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Stands between a client and the game port, so that a test can cut the stream. */
final class Relay implements AutoCloseable {
  private final ServerSocket listener = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
  private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();
  private final Ticket direct;

  Relay(Ticket direct) throws IOException {
    this.direct = direct;
    Thread.startVirtualThread(this::accept);
  }

  Ticket ticket() {
    int port = listener.getLocalPort();
    return new Ticket(direct.host(), port, direct.tls(), direct.enterToken(), direct.characterId());
  }

  void cut() throws IOException {
    for (Socket socket : sockets.toArray(Socket[]::new)) {
      socket.close();
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
    cut();
  }

  private void accept() {
    try {
      while (true) {
        Socket client = listener.accept();
        sockets.add(client);
        var server = new Socket(direct.host(), direct.port());
        sockets.add(server);
        Thread.startVirtualThread(() -> copy(client, server));
        Thread.startVirtualThread(() -> copy(server, client));
      }
    } catch (IOException e) {
      // Closed.
    }
  }

  private static void copy(Socket from, Socket to) {
    try (from;
        to) {
      from.getInputStream().transferTo(to.getOutputStream());
    } catch (IOException e) {
      // Cut.
    }
  }
}
