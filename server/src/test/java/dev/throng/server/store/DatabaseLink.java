package dev.throng.server.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/** A relay on loopback to the tests' PostgreSQL, which can fail as a network does. */
public final class DatabaseLink implements AutoCloseable {
  private static final InetAddress LOOPBACK = InetAddress.ofLiteral("127.0.0.1");

  private final ServerSocket listener;
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private final Set<Socket> stranded = ConcurrentHashMap.newKeySet();
  private final AtomicReference<Trap> trap = new AtomicReference<>();
  private final AtomicInteger turnedAway = new AtomicInteger();
  private final AtomicReference<Halt> halt = new AtomicReference<>();
  private final CompletableFuture<Void> closed = new CompletableFuture<>();
  private volatile boolean cut;

  /** Holds back the first reply that has the text. */
  private record Trap(
      String text, CompletableFuture<Void> sprung, CompletableFuture<Boolean> deliver) {}

  /** Passes nothing more of the first request that has the text, and tells the server nothing. */
  private record Halt(String text, boolean hangUp, CompletableFuture<Void> sprung) {}

  public DatabaseLink() throws IOException {
    listener = new ServerSocket(0, 50, LOOPBACK);
    Thread.startVirtualThread(this::accept);
  }

  int port() {
    return listener.getLocalPort();
  }

  /** Closes every connection, and each new one until {@link #mend}. */
  public void cut() {
    cut = true;
    sockets.forEach(this::drop);
  }

  public void mend() {
    cut = false;
  }

  int turnedAway() {
    return turnedAway.get();
  }

  /** Closes the connection in place of the next reply that has the text; completes when it has. */
  public CompletableFuture<Void> loseReply(String text) {
    return holdReply(text, CompletableFuture.completedFuture(false));
  }

  /** Keeps the next reply that has the text until told whether to deliver it. */
  public CompletableFuture<Void> holdReply(String text, CompletableFuture<Boolean> deliver) {
    Trap next = new Trap(text, new CompletableFuture<>(), deliver);
    trap.set(next);
    return next.sprung();
  }

  /**
   * Strands a connection at a text in a request, and completes when it has.
   *
   * @param hangUp whether the client finds out; if not, what it sends just piles up
   */
  public CompletableFuture<Void> strandAt(String text, boolean hangUp) {
    Halt next = new Halt(text, hangUp, new CompletableFuture<>());
    halt.set(next);
    return next.sprung();
  }

  @Override
  public void close() throws IOException {
    closed.complete(null);
    listener.close();
    cut();
  }

  private void accept() {
    try {
      while (true) {
        Socket client = listener.accept();
        sockets.add(client);
        if (cut) {
          drop(client);
          turnedAway.incrementAndGet();
        } else {
          Socket server = new Socket(LOOPBACK, TestDatabase.port());
          Thread.startVirtualThread(() -> relay(client, server, false));
          Thread.startVirtualThread(() -> relay(server, client, true));
        }
      }
    } catch (IOException e) {
      if (!listener.isClosed()) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void relay(Socket from, Socket to, boolean replies) {
    byte[] bytes = new byte[65_536];
    try (from;
        to) {
      to.setTcpNoDelay(true);
      for (int count; (count = from.getInputStream().read(bytes)) > 0; ) {
        String text = new String(bytes, 0, count, ISO_8859_1);
        if (replies ? !passes(text) : strands(text, from, to)) {
          return;
        }
        if (!stranded.contains(from)) {
          to.getOutputStream().write(bytes, 0, count);
        }
      }
    } catch (IOException closedAtTheOtherEnd) {
      sockets.remove(from);
    }
  }

  private boolean passes(String reply) {
    Trap set = trap.get();
    if (set == null || !reply.contains(set.text()) || !trap.compareAndSet(set, null)) {
      return true;
    }
    set.sprung().complete(null);
    return set.deliver().join();
  }

  /** If it does, it returns only once the link is closed. */
  private boolean strands(String request, Socket client, Socket server) throws IOException {
    Halt set = halt.get();
    if (set == null || !request.contains(set.text()) || !halt.compareAndSet(set, null)) {
      return false;
    }
    stranded.add(server);
    server.getOutputStream().write(request.getBytes(ISO_8859_1), 0, request.indexOf(set.text()));
    set.sprung().complete(null);
    if (set.hangUp()) {
      drop(client);
    }
    closed.join();
    return true;
  }

  private void drop(Socket socket) {
    sockets.remove(socket);
    try {
      socket.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
