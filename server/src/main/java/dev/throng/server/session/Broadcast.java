package dev.throng.server.session;

import dev.throng.server.link.Farewells;
import dev.throng.server.link.Tally;
import dev.throng.server.link.Tally.Drop;
import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Route;
import dev.throng.server.replication.SnapshotAssembler;
import dev.throng.server.replication.Viewer;
import java.net.InetSocketAddress;
import java.util.Collection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends each player who is due a snapshot or awaits an answer, by the best path that it has. */
final class Broadcast {
  private static final Logger LOG = LoggerFactory.getLogger(Broadcast.class);

  /** Between two slices the sockets are read, so a long round overflows no receive buffer. */
  private static final int VIEWERS_PER_SLICE = 128;

  /** The most that TLS and WebSocket add to a frame. */
  private static final int STREAM_OVERHEAD_BYTES = 42;

  private final Wiring wiring;
  private final Collection<Hosted> zones;
  private final UdpExchange udp;
  private final Guide guide;
  private final Tally tally;
  private final Farewells farewells;
  private final SnapshotAssembler assembler = new SnapshotAssembler();
  private final Route udpRoute;
  private long nowMs;

  Broadcast(
      Wiring wiring,
      Collection<Hosted> zones,
      UdpExchange udp,
      Guide guide,
      Tally tally,
      Farewells farewells) {
    this.guide = guide;
    this.wiring = wiring;
    this.zones = zones;
    this.udp = udp;
    this.tally = tally;
    this.farewells = farewells;
    udpRoute = new Route(wiring.settings().budgetBytesPerSecond(), false, false);
  }

  /** Serves a slice of each zone, and says whether there is more to do. */
  boolean sendSlice() {
    boolean more = false;
    for (Hosted zone : zones) {
      nowMs = wiring.clock().millis();
      more |= zone.owned && !zone.isSealed() && zone.round.serve(VIEWERS_PER_SLICE, this::serve);
    }
    udp.flush();
    return more;
  }

  /** Out of its turn, on a new stream. What waits there is only its welcome, and no backlog. */
  void serveFirst(Session session, Connection connection) {
    nowMs = wiring.clock().millis();
    Frame frame = session.home().round.frame();
    try {
      if (frame.holds(session.entityId())) {
        sendOnStream(frame, session.arrival().viewer(), connection, false);
      }
    } catch (RuntimeException e) {
      fail(connection, e);
    }
  }

  private void serve(Session session) {
    Connection connection = session.connection;
    if (connection == null) {
      return;
    }
    try {
      Frame frame = session.home().round.frame();
      Viewer viewer = session.arrival().viewer();
      boolean early = frame.tick() < viewer.dueTick();
      send(frame, viewer, connection, early);
      if (viewer.hasLostMail()) {
        tally.count(Drop.MAILBOX_FULL);
        connection.close(Farewells.TOO_SLOW);
      } else if (!early) {
        guide.serve(connection, frame, viewer, nowMs);
      }
    } catch (RuntimeException e) {
      fail(connection, e);
    }
  }

  private void fail(Connection connection, RuntimeException fault) {
    LOG.error("A snapshot failed, and its player is disconnected", fault);
    connection.close(farewells.fault());
  }

  private void send(Frame frame, Viewer viewer, Connection connection, boolean early) {
    UdpPath path = connection.udp;
    InetSocketAddress address = path == null ? null : path.destination(nowMs);
    if (path != null && address != null) {
      if (assemble(frame, viewer, udpRoute, early)) {
        int bytes = udp.send(path, address, assembler.snapshot());
        viewer.spend(bytes);
        tally.sentByUdp(bytes);
      }
    } else if (connection.isBackedUp(nowMs)) {
      if (!early) {
        viewer.skip(frame, nowMs);
        tally.count(Drop.SNAPSHOT_BEHIND_BACKLOG);
      }
    } else {
      sendOnStream(frame, viewer, connection, early);
    }
  }

  private void sendOnStream(Frame frame, Viewer viewer, Connection connection, boolean early) {
    if (assemble(frame, viewer, connection.streamRoute(), early)) {
      int bytes = connection.send(assembler.snapshot());
      int headers = assembler.snapshot().parts() * STREAM_OVERHEAD_BYTES;
      viewer.spend(Math.ceilDiv(bytes + headers, connection.bytesPerPackedByte()));
      tally.sentOnStream(bytes);
    }
  }

  private boolean assemble(Frame frame, Viewer viewer, Route route, boolean early) {
    if (early) {
      return assembler.assembleEarly(frame, viewer, route, nowMs);
    }
    boolean assembled = assembler.assemble(frame, viewer, route, nowMs);
    if (!assembled) {
      tally.count(Drop.SNAPSHOT_OVER_BUDGET);
    }
    return assembled;
  }
}
