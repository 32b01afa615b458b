package dev.throng.client.game;

import dev.throng.client.core.ChunkCache;
import dev.throng.client.core.Scratch;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** One thread and a few UDP sockets, which any number of {@link GameClient}s share. */
public final class Network implements AutoCloseable {
  private static final long SLOT_NANOS = 2_000_000;
  private static final int CLOSE_SECONDS = 5;

  /** How a network's clients connect. Each {@code with} method returns a changed copy. */
  public static final class Options {
    public static final Options DEFAULT =
        new Options(null, true, true, 120, true, ChunkMemory::new);

    final @Nullable SSLContext tls;
    final boolean udp;
    final boolean nativeTransport;
    final int advancesPerSecond;
    private final boolean sharedUdp;
    private final Supplier<ChunkCache> chunks;

    private Options(
        @Nullable SSLContext tls,
        boolean udp,
        boolean nativeTransport,
        int advancesPerSecond,
        boolean sharedUdp,
        Supplier<ChunkCache> chunks) {
      this.chunks = chunks;
      this.tls = tls;
      this.udp = udp;
      this.nativeTransport = nativeTransport;
      this.advancesPerSecond = advancesPerSecond;
      this.sharedUdp = sharedUdp;
    }

    /** Trusts this context in place of the JDK's trust store. Host names are always checked. */
    public Options withTls(SSLContext context) {
      return new Options(context, udp, nativeTransport, advancesPerSecond, sharedUdp, chunks);
    }

    /** False stays on the stream. */
    public Options withUdp(boolean on) {
      return new Options(tls, on, nativeTransport, advancesPerSecond, sharedUdp, chunks);
    }

    /**
     * Keeps up to 256 MB of the map's chunks in a folder, so that later runs need not download
     * them.
     */
    public Options withChunkFolder(Path folder) {
      return withChunkCache(() -> new ChunkFolder(folder, 256 << 20));
    }

    /** <b>Unstable.</b> Gives each network a cache of another kind. */
    public Options withChunkCache(Supplier<ChunkCache> cache) {
      return new Options(tls, udp, nativeTransport, advancesPerSecond, sharedUdp, cache);
    }

    /** <b>Unstable.</b> Whether to use epoll where it exists. */
    public Options withNativeTransport(boolean on) {
      return new Options(tls, udp, on, advancesPerSecond, sharedUdp, chunks);
    }

    /**
     * <b>Unstable.</b> How often each client steps and sends. Bots need no more than the server's
     * rate of snapshots.
     */
    public Options withAdvancesPerSecond(int rate) {
      if (rate < 5 || rate > 500) {
        throw new IllegalArgumentException("advancesPerSecond must be from 5 to 500");
      }
      return new Options(tls, udp, nativeTransport, rate, sharedUdp, chunks);
    }

    /** <b>Unstable.</b> False gives each client a UDP socket of its own, with no GSO or GRO. */
    public Options withSharedUdp(boolean on) {
      return new Options(tls, udp, nativeTransport, advancesPerSecond, on, chunks);
    }

    /** <b>Unstable.</b> Whether clients share UDP sockets. */
    public boolean sharedUdp() {
      return sharedUdp;
    }
  }

  final Options options;
  final boolean epoll;
  final EventLoop loop;
  final Scratch scratch;
  final Inbox inbox = new Inbox();
  final AtomicInteger openUdpSockets = new AtomicInteger();

  private final EventLoopGroup group;
  private final List<Slot> slots = new ArrayList<>();
  private int nextSlot;
  private boolean closed;

  public Network() {
    this(Options.DEFAULT);
  }

  public Network(Options options) {
    this.options = options;
    scratch = new Scratch(options.chunks.get());
    epoll = options.nativeTransport && Epoll.isAvailable();
    group =
        new MultiThreadIoEventLoopGroup(
            1,
            new DefaultThreadFactory("throng-client", true),
            epoll ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
    loop = group.next();
    long periodNanos = TimeUnit.SECONDS.toNanos(1) / options.advancesPerSecond;
    long count = periodNanos / SLOT_NANOS;
    for (int i = 0; i < count; i++) {
      slots.add(new Slot(this, periodNanos, periodNanos * i / count));
    }
  }

  /** <b>Unstable.</b> How many UDP sockets are open. */
  public int udpSockets() {
    return openUdpSockets.get();
  }

  /** <b>Unstable.</b> The clock that every client's core runs on. */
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

  /** Unlike the above, it also serves the games that are saying goodbye. */
  void executeUnlessStopped(Runnable task) {
    try {
      loop.execute(task);
    } catch (RejectedExecutionException e) {
      // No game is left to tell.
    }
  }

  SSLContext tls() {
    try {
      return options.tls == null ? SSLContext.getDefault() : options.tls;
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
