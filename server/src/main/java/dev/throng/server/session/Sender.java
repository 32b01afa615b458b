package dev.throng.server.session;

import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.server.link.Datagrams;
import dev.throng.server.link.Endpoint;
import dev.throng.server.link.Prefetch;
import dev.throng.server.link.Tally;
import dev.throng.server.link.Tally.Drop;
import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Ration;
import dev.throng.server.replication.Route;
import dev.throng.server.replication.SnapshotAssembler;
import dev.throng.server.replication.Viewer;

/**
 * One thread's means to assemble, seal and send snapshots by UDP. It changes only what belongs to
 * the sessions that it is given, so several work side by side while the network thread does nothing
 * else.
 */
final class Sender {
  private final SnapshotAssembler assembler = new SnapshotAssembler();
  private final Prefetch prefetch = new Prefetch();
  private final byte[] sealed =
      new byte[SnapshotWriter.MAX_PARTS * DatagramCipher.MAX_DATAGRAM_BYTES];
  private final Datagrams.Outbox outbox;
  private final Route route;
  private final Tally tally;
  private int bytesSent;

  Sender(Datagrams socket, int budgetBytesPerSecond, Tally tally) {
    this.tally = tally;
    outbox = socket.newOutbox(() -> tally.count(Drop.SOCKET_FULL));
    route = new Route(budgetBytesPerSecond, false, false);
  }

  /** Serves a few dozen turns, and notes in each what is still to do. */
  void serve(Turn[] turns, int from, int to, Ration ration, long nowMs) {
    for (int i = from; i < to; i++) {
      prefetch.keep(turns[i].session.prefetchPath());
    }
    for (int i = from; i < to; i++) {
      prefetch.keep(turns[i].viewer().prefetchForSnapshot(turns[i].frame()));
    }
    for (int i = from; i < to; i++) {
      try {
        turns[i].rest = serve(turns[i], ration, nowMs);
      } catch (RuntimeException e) {
        turns[i].rest = Turn.Rest.FAULT;
        turns[i].fault = e;
      }
    }
    outbox.flush();
    tally.sentByUdp(bytesSent);
    bytesSent = 0;
  }

  /** Says whether it has left a {@link #snapshot}. */
  boolean assemble(Frame frame, Viewer viewer, Route by, boolean early, Ration ration, long nowMs) {
    if (early) {
      return assembler.assembleEarly(frame, viewer, by, nowMs);
    }
    boolean assembled = assembler.assemble(frame, viewer, by, ration, nowMs);
    if (!assembled) {
      tally.count(Drop.SNAPSHOT_OVER_BUDGET);
    }
    return assembled;
  }

  SnapshotWriter snapshot() {
    return assembler.snapshot();
  }

  private Turn.Rest serve(Turn turn, Ration ration, long nowMs) {
    Connection connection = turn.session.connection;
    Frame frame = turn.frame();
    Viewer viewer = turn.viewer();
    if (connection == null || turn.session.ended || !frame.holds(viewer.entityId)) {
      return Turn.Rest.NOTHING;
    }
    turn.early = frame.tick() < viewer.dueTick();
    UdpPath path = connection.udp;
    Endpoint address = path == null ? null : path.destination(nowMs);
    if (path == null || address == null) {
      return Turn.Rest.STREAM;
    }
    if (assemble(frame, viewer, route, turn.early, ration, nowMs)) {
      if (!send(path.cipher, address, snapshot())) {
        return Turn.Rest.NEW_KEYS;
      }
      viewer.spend(sealedBytes(snapshot()));
    }
    turn.round.served(turn);
    return viewer.hasLostMail() || (!turn.early && Guide.owes(connection, frame, viewer))
        ? Turn.Rest.AFTERMATH
        : Turn.Rest.NOTHING;
  }

  /**
   * Sends every part but the last at the full size, so that the kernel can take them as one. False
   * if the key has too few sequences left.
   */
  boolean send(DatagramCipher cipher, Endpoint to, SnapshotWriter snapshot) {
    if (cipher.sequencesLeft() < snapshot.parts()) {
      return false;
    }
    int length = 0;
    for (int part = 0; part < snapshot.parts(); part++) {
      int offset = part * SnapshotWriter.PART_BYTES;
      int size = Math.min(SnapshotWriter.PART_BYTES, snapshot.size() - offset);
      length += cipher.seal(snapshot.bytes(), offset, size, sealed, length);
    }
    outbox.write(to, sealed, length);
    bytesSent += length;
    return true;
  }

  private static int sealedBytes(SnapshotWriter snapshot) {
    return snapshot.size() + snapshot.parts() * DatagramCipher.OVERHEAD_BYTES;
  }
}
