package dev.throng.server.net.udp;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.throng.server.link.DatagramBatch;
import dev.throng.server.link.Datagrams;
import dev.throng.server.zone.ZoneClock;
import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The game's UDP socket, which is read by the clock and not whenever something comes. */
public final class UdpPort implements Datagrams, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(UdpPort.class);

  /** Enough to empty the socket, but a flood must leave time for everything else. */
  private static final int MOST_PER_READ = 2_048;

  private final UdpSocket socket;
  private final ReadPace pace;
  private final DatagramBatch batch = new DatagramBatch();

  private UdpPort(UdpSocket socket) throws IOException {
    this.socket = socket;
    pace = new ReadPace(socket.receiveBufferBytes());
  }

  /**
   * Binds the socket, which is not read until it is told to.
   *
   * @param batched only if Netty's epoll is available
   */
  public static UdpPort bind(InetSocketAddress address, boolean batched) throws BindException {
    try {
      return new UdpPort(batched ? new BatchedSocket(address) : new PlainSocket(address));
    } catch (IOException e) {
      var failure = new BindException(String.valueOf(e.getMessage()));
      failure.initCause(e);
      throw failure;
    }
  }

  /** Reads on a thread for as long as that runs. The reader empties the batch. */
  public void readInto(
      Consumer<DatagramBatch> reader, ScheduledExecutorService thread, ZoneClock clock) {
    thread.execute(
        new Runnable() {
          @Override
          public void run() {
            int read = read(reader);
            long pauseNanos = pace.pauseNanos(read, clock.nanos());
            var _ = thread.schedule(this, read < MOST_PER_READ ? pauseNanos : 0, NANOSECONDS);
          }
        });
  }

  @Override
  public int port() {
    return socket.port();
  }

  @Override
  public Outbox newOutbox(Runnable onFull) {
    return socket.newOutbox(onFull);
  }

  /** Call it on the thread that reads, while nothing is being sent. */
  @Override
  public void close() {
    try {
      socket.close();
    } catch (IOException e) {
      LOG.warn("The UDP socket could not be closed", e);
    }
  }

  private int read(Consumer<DatagramBatch> reader) {
    int read = 0;
    for (boolean more = true; more && read < MOST_PER_READ; ) {
      try {
        socket.receive(batch);
      } catch (IOException e) {
        LOG.debug("A datagram was not received", e);
      }
      read += batch.size;
      more = batch.size == DatagramBatch.CAPACITY;
      try {
        reader.accept(batch);
      } catch (RuntimeException e) {
        LOG.error("A datagram could not be handled", e); // Thrown on, it would end the reading.
      }
    }
    return read;
  }
}
