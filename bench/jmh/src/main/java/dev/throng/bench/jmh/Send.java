package dev.throng.bench.jmh;

import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.server.link.Datagrams;
import dev.throng.server.net.udp.UdpPort;
import io.netty.channel.epoll.Epoll;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * The time on the clock for one snapshot of a crowd of 7,000 to be assembled, sealed and sent, when
 * so many threads share the frame and the socket. They share out the turns as the server's {@code
 * Crew} does: each takes a batch whenever it is free, and all meet at the end of a slice.
 */
public class Send extends Micro.OfZone {
  private static final int TURNS_PER_SLICE_AND_THREAD = 256;

  @Param({"1", "2"})
  public int threads;

  int players = Workload.CROWD_PLAYERS;

  private final List<Post> posts = new ArrayList<>();
  private final List<Courier> couriers = new ArrayList<>();
  private final AtomicInteger nextTurn = new AtomicInteger();
  private Audience audience;
  private DatagramCipher[] ciphers;
  private UdpPort port;
  private Sinks sinks;
  private ExecutorService helpers;

  @Setup
  public void setUp() throws IOException {
    audience = new Audience(Workload.CROWD, players);
    var random = new SplittableRandom(8);
    ciphers = new DatagramCipher[players];
    for (int i = 0; i < players; i++) {
      byte[] key = new byte[DatagramCipher.KEY_BYTES];
      random.nextBytes(key);
      ciphers[i] = new DatagramCipher(i, key, key);
    }
    InetAddress loopback = InetAddress.getLoopbackAddress();
    port = UdpPort.bind(new InetSocketAddress(loopback, 0), Epoll.isAvailable());
    sinks = new Sinks(new InetSocketAddress(loopback, port.port()));
    helpers = Executors.newFixedThreadPool(Math.max(1, threads - 1));
    for (int i = 0; i < threads; i++) {
      posts.add(new Post());
      couriers.add(new Courier(audience, posts.getLast()));
    }
    audience.settle(new Courier(audience, Courier.Delivery.NONE)::serveAll);
  }

  @Setup(Level.Invocation)
  public void advance() {
    sinks.drain();
    audience.advance();
  }

  @Benchmark
  @OperationsPerInvocation(Workload.CROWD_PLAYERS / Workload.PERIOD_TICKS)
  public void crowd() throws ExecutionException, InterruptedException {
    int due = audience.due().size();
    int slice = TURNS_PER_SLICE_AND_THREAD * threads;
    for (int from = 0; from < due; from += slice) {
      serveSlice(from, Math.min(due, from + slice));
    }
  }

  @TearDown
  public void tearDown() throws IOException {
    try {
      check();
    } finally {
      helpers.close();
      sinks.close();
      port.close();
    }
  }

  void check() {
    sinks.drain();
    audience.check();
    long sent = posts.stream().mapToLong(post -> post.bytesSent).sum();
    // The kernel may still hold the last few.
    Checks.within("the share of bytes that came", (double) sinks.bytesReceived() / sent, 0.99, 1);
  }

  private void serveSlice(int from, int to) throws ExecutionException, InterruptedException {
    nextTurn.set(from);
    var helping = new Future<?>[threads - 1];
    for (int i = 0; i < helping.length; i++) {
      Courier courier = couriers.get(i + 1);
      helping[i] = helpers.submit(() -> serveUntil(courier, to));
    }
    serveUntil(couriers.getFirst(), to);
    for (Future<?> helper : helping) {
      helper.get();
    }
  }

  private void serveUntil(Courier courier, int end) {
    for (int from; (from = nextTurn.getAndAdd(Courier.BATCH)) < end; ) {
      courier.serveBatch(from);
    }
  }

  /** One thread's way to the socket. */
  private final class Post implements Courier.Delivery {
    private final byte[] sealed =
        new byte[SnapshotWriter.MAX_PARTS * DatagramCipher.MAX_DATAGRAM_BYTES];

    // What a full socket loses is missed at the sinks.
    private final Datagrams.Outbox outbox = port.newOutbox(() -> {});

    private long bytesSent;

    @Override
    public int prefetch(Client client) {
      return ciphers[client.index].prefetch();
    }

    @Override
    public void deliver(Client client, SnapshotWriter snapshot) {
      int length = 0;
      for (int at = 0; at < snapshot.size(); at += SnapshotWriter.PART_BYTES) {
        int size = Math.min(SnapshotWriter.PART_BYTES, snapshot.size() - at);
        length += ciphers[client.index].seal(snapshot.bytes(), at, size, sealed, length);
      }
      outbox.write(sinks.endpointOf(client), sealed, length);
      bytesSent += length;
    }

    @Override
    public void flush() {
      outbox.flush();
    }
  }
}
