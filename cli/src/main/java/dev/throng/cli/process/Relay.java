package dev.throng.cli.process;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;

/** Passes TCP from a loopback port of its own to another, as a network that can be made to fail. */
public final class Relay implements Closeable {
  private static final int BACKLOG = 128;
  private static final int BUFFER_BYTES = 64 * 1024;

  private enum State {
    OPEN,
    SILENT,
    REFUSING
  }

  private final InetSocketAddress target;
  private final ServerSocket listener;
  private final Set<Socket> sockets = new HashSet<>();
  private State state = State.OPEN;
  private Duration delay = Duration.ZERO;

  public Relay(int targetPort) throws IOException {
    target = new InetSocketAddress(InetAddress.getLoopbackAddress(), targetPort);
    listener = new ServerSocket(0, BACKLOG, target.getAddress());
    fork(this::accept);
  }

  public int port() {
    return listener.getLocalPort();
  }

  /**
   * Lets nothing through, not even that one end has closed. As with TCP across a partition, what
   * was sent meanwhile arrives when it heals.
   */
  public void blackHole() {
    become(State.SILENT, Duration.ZERO);
  }

  /** Resets every connection, and each new one, until it heals. */
  public synchronized void reset() {
    become(State.REFUSING, Duration.ZERO);
    Set.copyOf(sockets).forEach(this::abort);
  }

  /** Holds up all that passes, in each direction, for this long and at most twice as long. */
  public void delay(Duration eachWay) {
    become(State.OPEN, eachWay);
  }

  public void heal() {
    become(State.OPEN, Duration.ZERO);
  }

  @Override
  public void close() throws IOException {
    reset();
    listener.close();
  }

  private synchronized void become(State next, Duration eachWay) {
    state = next;
    delay = eachWay;
    notifyAll();
  }

  private void accept() {
    try {
      while (true) {
        Socket near = listener.accept();
        fork(() -> join(near));
      }
    } catch (IOException e) {
      // It has been closed.
    }
  }

  private void join(Socket near) {
    var far = new Socket();
    try {
      admit(near);
      admit(far);
      awaitPassage();
      far.connect(target);
      fork(() -> copy(far, near));
      copy(near, far);
    } catch (IOException | InterruptedException e) {
      abort(near);
      abort(far);
    }
  }

  private synchronized void admit(Socket socket) throws IOException {
    if (state == State.REFUSING) {
      throw new IOException("refusing");
    }
    socket.setTcpNoDelay(true);
    sockets.add(socket);
  }

  private void copy(Socket from, Socket to) {
    byte[] buffer = new byte[BUFFER_BYTES];
    try {
      for (int count = read(from, buffer); count >= 0; count = read(from, buffer)) {
        to.getOutputStream().write(buffer, 0, count);
      }
    } catch (IOException | InterruptedException e) {
      // The other end has gone.
    }
    drop(from);
    drop(to);
  }

  /** Negative at the end, however that comes. */
  private int read(Socket from, byte[] buffer) throws InterruptedException {
    int count;
    try {
      count = from.getInputStream().read(buffer);
    } catch (IOException e) {
      count = -1;
    }
    awaitPassage();
    return count;
  }

  private void awaitPassage() throws InterruptedException {
    Duration held;
    synchronized (this) {
      while (state == State.SILENT) {
        wait();
      }
      held = delay;
    }
    if (held.isPositive()) {
      Thread.sleep(held);
    }
  }

  private void abort(Socket socket) {
    try {
      socket.setSoLinger(true, 0);
    } catch (IOException e) {
      // It is closed already.
    }
    drop(socket);
  }

  private synchronized void drop(Socket socket) {
    sockets.remove(socket);
    try {
      socket.close();
    } catch (IOException e) {
      // Nothing more can be done with it.
    }
  }

  private void fork(Runnable task) {
    Thread.ofPlatform().daemon().name("relay-" + port()).start(task);
  }
}
