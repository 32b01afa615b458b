package dev.throng.client.game;

import dev.throng.client.core.Scratch;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** One thread and a few UDP sockets, which any number of {@link GameClient}s share. */
public final class Network implements AutoCloseable {
  private static final long SLOT_NANOS = 2_000_000;
  private static final int CLOSE_SECONDS = 5;

  /**
   * How a network's clients connect.
   *
   * @param tls null to verify servers against the JDK's trust store; host names are always checked
   * @param udp false to stay on the stream
   * @param nativeTransport whether to use epoll where it exists
   * @param advancesPerSecond how often each client steps and sends; bots need no more than the
   *     server's rate of snapshots
   */
  public record Options(
      @Nullable SSLContext tls, boolean udp, boolean nativeTransport, int advancesPerSecond) {
    public static final Options DEFAULT = new Options(null, true, true, 120);

    public Options {
      if (advancesPerSecond < 5 || advancesPerSecond > 500) {
        throw new IllegalArgumentException("advancesPerSecond must be from 5 to 500");
      }
    }

    public Options withTls(SSLContext context) {
      return new Options(context, udp, nativeTransport, advancesPerSecond);
    }

    public Options withUdp(boolean on) {
      return new Options(tls, on, nativeTransport, advancesPerSecond);
    }

    public Options withNativeTransport(boolean on) {
      return new Options(tls, udp, on, advancesPerSecond);
    }

    public Options withAdvancesPerSecond(int rate) {
      return new Options(tls, udp, nativeTransport, rate);
    }
  }

  final Options options;
  final boolean epoll;
  final EventLoop loop;
  final Scratch scratch = new Scratch();
  final Inbox inbox = new Inbox();

  private final EventLoopGroup group;
  private final List<Slot> slots = new ArrayList<>();
  private int nextSlot;
  private boolean closed;

  public Network() {
    this(Options.DEFAULT);
  }

  public Network(Options options) {
    this.options = options;
    epoll = options.nativeTransport() && Epoll.isAvailable();
    group =
        new MultiThreadIoEventLoopGroup(
            1,
            new DefaultThreadFactory("throng-client", true),
            epoll ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
    loop = group.next();
    long periodNanos = TimeUnit.SECONDS.toNanos(1) / options.advancesPerSecond();
    long count = periodNanos / SLOT_NANOS;
    for (int i = 0; i < count; i++) {
      slots.add(new Slot(this, periodNanos, periodNanos * i / count));
    }
  }

  /** The clock that every client's core runs on. */
  public static double nowMs() {
    return System.nanoTime() / 1e6;
  }

  /** Leaves every game, waits up to five seconds for the server to answer, and stops the thread. */
  @Override
  public void close() {
    if (loop.inEventLoop()) {
      throw new IllegalStateException("a listener cannot close its own network");
    }
    synchronized (this) {
      if (closed) {
        return;
      }
      closed = true;
    }
    CompletableFuture.completedFuture(this)
        .thenComposeAsync(Network::leaveAll, loop)
        .completeOnTimeout(null, CLOSE_SECONDS, TimeUnit.SECONDS)
        .join();
    group.shutdownGracefully(0, CLOSE_SECONDS, TimeUnit.SECONDS).awaitUninterruptibly();
    inbox.release();
  }

  /** Clients take the slots in turn, which spreads their sends evenly in time and over sockets. */
  synchronized Slot nextSlot() {
    nextSlot = (nextSlot + 1) % slots.size();
    return slots.get(nextSlot);
  }

  synchronized void start(GameClient client, Slot slot) {
    if (closed) {
      throw new IllegalStateException("the network is closed");
    }
    loop.execute(() -> slot.add(client));
  }

  synchronized void executeUnlessClosed(Runnable task) {
    if (!closed) {
      loop.execute(task);
    }
  }

  SSLContext tls() {
    try {
      return options.tls() == null ? SSLContext.getDefault() : options.tls();
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("this JDK has no TLS", e);
    }
  }

  private CompletableFuture<Void> leaveAll() {
    List<GameClient> clients = slots.stream().flatMap(slot -> slot.clients().stream()).toList();
    clients.forEach(GameClient::leaveNow);
    return CompletableFuture.allOf(
        clients.stream().map(GameClient::ended).toArray(CompletableFuture<?>[]::new));
  }
}
