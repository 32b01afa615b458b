package dev.throng.server.simulation;

import dev.throng.protocol.json.JsonFrames;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.server.link.Stream;
import dev.throng.server.session.Connection;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Consumer;

/** The network between one client and the nodes. */
final class Line {
  /** The client's end. */
  interface Peer {
    void opened();

    void frame(byte[] frame);

    void datagram(byte[] datagram);

    void closed();
  }

  private final TestRealm realm;
  private final Timeline time;
  private final Peer peer;
  private final List<Runnable> held = new ArrayList<>();
  private final List<Pipe> open = new ArrayList<>();
  private Pipe pipe;
  private boolean holding;
  private double downlinkFreeAtMs;

  Weather weather;
  InetSocketAddress address;
  Stream.Dialect dialect = Stream.Dialect.TCP;
  boolean blocksUdp;

  /** Nothing gets through, and neither end is told. */
  boolean dead;

  /** The client has stopped reading its stream. */
  boolean deaf;

  /** Datagrams to the client queue behind this rate. */
  double downlinkBytesPerMs = Double.POSITIVE_INFINITY;

  Consumer<byte[]> tapUplink = _ -> {};
  long streamBytesDown;
  long udpBytesDown;
  long mostQueuedBytes;

  Line(TestRealm realm, InetSocketAddress address, Peer peer) {
    this.realm = realm;
    this.time = realm.time;
    this.peer = peer;
    this.weather = realm.weather;
    moveTo(address);
  }

  /** Takes a new address, as when a NAT forgets the old one. */
  void moveTo(InetSocketAddress newAddress) {
    realm.receivers.remove(address);
    address = newAddress;
    realm.receivers.put(address, this::datagramDown);
  }

  /** Holds back what the client sends, and then releases it all together. */
  void holdUplink(double ms) {
    holding = true;
    time.after(
        ms,
        () -> {
          holding = false;
          held.forEach(Runnable::run);
          held.clear();
        });
  }

  void connect() {
    connect(realm.nodes.getFirst(), peer);
  }

  /** Opens a stream, beside any other. Its news goes to {@code end}, and datagrams to the peer. */
  Pipe connect(SimNode node, Peer end) {
    Pipe opening = new Pipe(node, end);
    open.add(opening);
    pipe = opening;
    if (node.dead) {
      time.after(2 * delayMs(), opening::refuse);
    } else {
      node.onDeath(() -> time.after(delayMs(), opening::refuse));
      opening.up(opening::accept);
    }
    return opening;
  }

  /** On the latest stream. */
  void sendFrame(byte[] frame) {
    pipe.send(frame);
  }

  void close() {
    pipe.abandon();
  }

  /** Breaks every stream so that both ends notice, losing whatever was on its way. */
  void reset() {
    var all = new LinkedHashSet<>(open);
    all.add(pipe);
    all.forEach(Pipe::reset);
  }

  void sendDatagram(byte[] datagram) {
    sendDatagram(pipe.node, datagram);
  }

  void sendDatagram(SimNode node, byte[] datagram) {
    InetSocketAddress from = address;
    tapUplink.accept(datagram);
    carry(0, () -> arrive(node, () -> node.receive(datagram, from)));
  }

  private void datagramDown(byte[] datagram) {
    if (datagram.length > DatagramCipher.MAX_DATAGRAM_BYTES) {
      throw new AssertionError("a datagram of " + datagram.length + " bytes");
    }
    udpBytesDown += datagram.length;
    downlinkFreeAtMs =
        Math.max(downlinkFreeAtMs, time.nowMs()) + datagram.length / downlinkBytesPerMs;
    carry(downlinkFreeAtMs - time.nowMs(), () -> peer.datagram(datagram));
  }

  private void carry(double queuedMs, Runnable arrival) {
    if (dead || blocksUdp || realm.random.nextDouble() < weather.loss()) {
      return;
    }
    time.after(queuedMs + delayMs(), arrival);
    if (realm.random.nextDouble() < weather.duplication()) {
      time.after(queuedMs + delayMs(), arrival);
    }
  }

  private void arrive(SimNode node, Runnable atServer) {
    if (holding) {
      held.add(atServer);
    } else {
      node.run(atServer);
    }
  }

  private double delayMs() {
    return weather.delayMs() + realm.random.nextDouble() * weather.jitterMs();
  }

  /** One stream. Loss shows as a retransmission, which holds up everything behind it. */
  final class Pipe implements Stream {
    final SimNode node;
    private final Peer peer;
    Connection connection;
    boolean abandoned;
    boolean severed;
    private long upAtNanos;
    private long downAtNanos;
    private long queuedBytes;

    private Pipe(SimNode node, Peer peer) {
      this.node = node;
      this.peer = peer;
    }

    void send(byte[] frame) {
      up(() -> node.switchboard.receive(connection, frame, frame.length));
    }

    /** The client closes it. */
    void abandon() {
      abandoned = true;
      open.remove(this);
      up(() -> node.switchboard.broke(connection));
    }

    private void reset() {
      severed = true;
      open.remove(this);
      if (connection != null) {
        node.switchboard.broke(connection);
      }
      if (!abandoned) {
        peer.closed();
      }
    }

    /** Its node's process has gone, so the kernel resets it. */
    private void refuse() {
      boolean news = !severed && !abandoned;
      severed = true;
      open.remove(this);
      if (news) {
        peer.closed();
      }
    }

    void accept() {
      connection = node.switchboard.accept(this, address.getAddress());
      severed = connection == null;
      time.after(
          delayMs(),
          () -> {
            if (!abandoned && severed) {
              peer.closed();
            } else if (!abandoned) {
              peer.opened();
            }
          });
    }

    void up(Runnable atServer) {
      severed |= dead;
      upAtNanos = Math.max(upAtNanos, arrivalNanos());
      time.atNanos(
          upAtNanos,
          () ->
              arrive(
                  node,
                  () -> {
                    if (!severed) {
                      atServer.run();
                    }
                  }));
    }

    private void down(Runnable atClient) {
      severed |= dead;
      downAtNanos = Math.max(downAtNanos, arrivalNanos());
      time.atNanos(
          downAtNanos,
          () -> {
            if (!severed && !abandoned && !deaf) {
              atClient.run();
            }
          });
    }

    private long arrivalNanos() {
      double ms = delayMs();
      while (realm.random.nextDouble() < weather.loss()) {
        ms += 2 * weather.delayMs();
      }
      return time.nanos() + Math.round(ms * 1e6);
    }

    @Override
    public Dialect dialect() {
      return dialect;
    }

    @Override
    public int write(byte[] frame, int offset, int length) {
      byte[] copy = Arrays.copyOfRange(frame, offset, offset + length);
      int size = dialect == Dialect.JSON ? JsonFrames.toJson(copy, 0, length).length() : length;
      streamBytesDown += size;
      queuedBytes += deaf ? size : 0;
      mostQueuedBytes = Math.max(mostQueuedBytes, queuedBytes);
      down(() -> peer.frame(copy));
      return size;
    }

    @Override
    public void flush() {}

    @Override
    public long queuedBytes() {
      return queuedBytes;
    }

    @Override
    public void close() {
      down(peer::closed);
    }
  }
}
