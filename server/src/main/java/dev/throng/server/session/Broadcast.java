package dev.throng.server.session;

import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.server.link.Datagrams;
import dev.throng.server.link.Farewells;
import dev.throng.server.link.Tally;
import dev.throng.server.link.Tally.Drop;
import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Viewer;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends each player who is due a snapshot or awaits an answer, by the best path that it has. */
final class Broadcast {
  private static final Logger LOG = LoggerFactory.getLogger(Broadcast.class);

  /** Between two slices the sockets are read, so a long round overflows no receive buffer. */
  private static final int TURNS_PER_SLICE_AND_SENDER = 256;

  /** The most that TLS and WebSocket add to a frame. */
  private static final int STREAM_OVERHEAD_BYTES = 42;

  private final Wiring wiring;
  private final Rota rota;
  private final Governor governor;
  private final Guide guide;
  private final Tally tally;
  private final Farewells farewells;
  private final Sender own;
  private final Crew crew;
  private final Turn[] turns;
  private long nowMs;

  Broadcast(
      Wiring wiring,
      Rota rota,
      Governor governor,
      Datagrams socket,
      Guide guide,
      Tally tally,
      Farewells farewells) {
    this.wiring = wiring;
    this.rota = rota;
    this.governor = governor;
    this.guide = guide;
    this.tally = tally;
    this.farewells = farewells;
    List<Sender> senders =
        Stream.generate(() -> new Sender(socket, wiring.settings().budgetBytesPerSecond(), tally))
            .limit(wiring.settings().senders())
            .toList();
    own = senders.getFirst();
    crew = new Crew(senders, wiring.senders());
    turns =
        Stream.generate(Turn::new)
            .limit((long) TURNS_PER_SLICE_AND_SENDER * senders.size())
            .toArray(Turn[]::new);
  }

  /** Serves some of those who are due, and says whether there may be more. */
  boolean sendSlice() {
    nowMs = wiring.clock().millis();
    int count = rota.collect(turns, governor);
    crew.serve(turns, count, governor.ration(), nowMs);
    for (int i = 0; i < count; i++) {
      if (turns[i].rest != Turn.Rest.NOTHING) {
        finish(turns[i]);
      }
      turns[i].clear();
    }
    return !rota.isEmpty();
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

  private void finish(Turn turn) {
    Connection connection = turn.session.connection;
    if (connection == null || turn.session.ended) {
      return;
    }
    try {
      switch (turn.rest) {
        case NOTHING -> {}
        case NEW_KEYS -> connection.close(Farewells.KEYS_SPENT);
        case FAULT -> fail(connection, turn.fault);
        case AFTERMATH -> followUp(turn, connection);
        case STREAM -> {
          offerToStream(turn, connection);
          turn.round.served(turn);
          followUp(turn, connection);
        }
      }
    } catch (RuntimeException e) {
      fail(connection, e);
    }
  }

  private void followUp(Turn turn, Connection connection) {
    if (turn.viewer().hasLostMail()) {
      tally.count(Drop.MAILBOX_FULL);
      connection.close(Farewells.TOO_SLOW);
    } else if (!turn.early) {
      guide.serve(connection, turn.frame(), turn.viewer(), nowMs);
    }
  }

  private void fail(Connection connection, @Nullable RuntimeException fault) {
    LOG.error("A snapshot failed, and its player is disconnected", fault);
    connection.close(farewells.fault());
  }

  private void offerToStream(Turn turn, Connection connection) {
    if (!connection.isBackedUp(nowMs)) {
      sendOnStream(turn.frame(), turn.viewer(), connection, turn.early);
    } else if (!turn.early) {
      turn.viewer().skip(turn.frame(), nowMs);
      tally.count(Drop.SNAPSHOT_BEHIND_BACKLOG);
    }
  }

  private void sendOnStream(Frame frame, Viewer viewer, Connection connection, boolean early) {
    if (own.assemble(frame, viewer, connection.streamRoute(), early, governor.ration(), nowMs)) {
      SnapshotWriter snapshot = own.snapshot();
      int bytes = connection.send(snapshot);
      int headers = snapshot.parts() * STREAM_OVERHEAD_BYTES;
      viewer.spend(Math.ceilDiv(bytes + headers, connection.bytesPerPackedByte()));
      tally.sentOnStream(bytes);
    }
  }
}
