package dev.throng.server.session;

import dev.throng.protocol.message.ChunkRequest;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Layers;
import dev.throng.protocol.message.PathRequest;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import dev.throng.protocol.snapshot.Own;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.MapMessages;
import dev.throng.server.link.Tally;
import dev.throng.server.link.Tally.Drop;
import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Viewer;
import dev.throng.server.terrain.ChunkFeed;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Tells clients about the map: its chunks, its layers, and the way from one place to another. */
final class Guide {
  /** Counting asks Redis about each layer, and clients may ask as often as they like. */
  private static final int COUNT_LASTS_MS = 1_000;

  private final Wiring wiring;
  private final Tally tally;
  private final int bytesPerTurn;
  private final Set<Connection> listing = new HashSet<>();

  Guide(Wiring wiring, Tally tally) {
    this.wiring = wiring;
    this.tally = tally;
    bytesPerTurn =
        Math.min(
            wiring.settings().chunks().bytesPerSecond() / wiring.settings().snapshotsPerSecond(),
            wiring.settings().limits().queuedBytes() / 4);
  }

  /**
   * Starts a connection's feed from nothing, since its last may have ended anywhere. The first
   * offers leave with {@code Entered}, or a client on a bare map would step before it knew of the
   * object that it stands on.
   */
  void welcome(Connection connection, Ground ground, Own own, Frame frame) {
    ChunkFeed feed = open(connection, ground);
    feed.follow(own.x(), own.z(), frame.objects());
    write(connection, feed, bytesPerTurn);
  }

  /**
   * The same in a move's pause. A client keeps its chunks, so most offers can wait for its turn.
   */
  void welcomeBack(Connection connection, Ground ground, Own own, Frame frame) {
    MapLayout layout = ground.chunks().map().layout();
    var underfoot = new ChunkKey(layout.chunkOf(own.x()), layout.chunkOf(own.z()));
    if (layout.bare() && !frame.objects().near(underfoot).isEmpty()) {
      welcome(connection, ground, own, frame);
    } else {
      open(connection, ground);
    }
  }

  /** Follows a snapshot with whatever of the map is owed, unless something else is waiting. */
  void serve(Connection connection, Frame frame, Viewer viewer, long nowMs) {
    ChunkFeed feed = connection.feed;
    if (feed != null
        && owes(connection, frame, viewer)
        && !connection.isBackedUp(nowMs)
        && write(connection, feed, (int) (bytesPerTurn * viewer.linkShare()))) {
      connection.flush();
    }
  }

  /** Whether {@link #serve} may have anything to send. A sender's thread may ask. */
  static boolean owes(Connection connection, Frame frame, Viewer viewer) {
    ChunkFeed feed = connection.feed;
    return feed != null
        && feed.follow(frame.x(viewer.entityId), frame.z(viewer.entityId), frame.objects());
  }

  void request(Connection connection, ChunkRequest request) throws MalformedException {
    if (connection.feed == null || request.getChunksCount() > MapMessages.MAX_REQUESTED) {
      throw new MalformedException("a request for chunks is too early or too long");
    }
    for (int ignored = connection.feed.request(request); ignored > 0; ignored--) {
      tally.count(Drop.CHUNK_NOT_ON_OFFER);
    }
  }

  void request(Connection connection, PathRequest request) throws MalformedException {
    Session session = connection.session;
    if (session == null || !session.hasEntered()) {
      throw new MalformedException("a path was asked for before Entered");
    }
    // A goal off the map still has a nearest point.
    Bounds bounds = session.home().ground.bounds();
    var to =
        new Position(
            Math.clamp(request.getX(), bounds.minX(), bounds.maxX()),
            Math.clamp(request.getY(), -Bounds.VERTICAL_LIMIT_MM, Bounds.VERTICAL_LIMIT_MM),
            Math.clamp(request.getZ(), bounds.minZ(), bounds.maxZ()));
    Own own = session.own(session.home().round.frame());
    var _ =
        session
            .home()
            .paths
            .find(session.entityId(), new Position(own.x(), own.y(), own.z()), to)
            .thenAcceptAsync(way -> answer(connection, request.getId(), way), wiring.thread());
  }

  /** Requests that come while one is being answered share its answer. */
  void listLayers(Connection connection) throws MalformedException {
    Session session = connection.session;
    if (session == null || !session.hasEntered()) {
      throw new MalformedException("layers were asked for before Entered");
    }
    if (listing.add(connection)) {
      var _ =
          layersOf(session.home())
              .thenAcceptAsync(layers -> answer(connection, layers), wiring.thread());
    }
  }

  private static ChunkFeed open(Connection connection, Ground ground) {
    var feed = new ChunkFeed(ground.chunks(), ground.outlook());
    connection.feed = feed;
    return feed;
  }

  private CompletableFuture<Layers> layersOf(Hosted home) {
    long nowMs = wiring.clock().millis();
    if (home.layers == null
        || (home.layers.isDone() && nowMs - home.layersCountedAtMs >= COUNT_LASTS_MS)) {
      home.layersCountedAtMs = nowMs;
      home.layers =
          wiring.cluster().layers(home.id).exceptionally(_ -> Layers.getDefaultInstance());
    }
    return home.layers;
  }

  /** Says whether there is anything to flush. */
  private boolean write(Connection connection, ChunkFeed feed, int budgetBytes) {
    int credit = Math.min(connection.chunkCreditBytes, 0) + budgetBytes;
    int spent = feed.send(credit, connection::write);
    connection.chunkCreditBytes = credit - spent;
    tally.sentChunks(spent);
    return spent > 0;
  }

  private void answer(Connection connection, Layers layers) {
    listing.remove(connection);
    if (!connection.isClosed()) {
      connection.send(Envelope.newBuilder().setLayers(layers));
    }
  }

  private static void answer(Connection connection, int id, Waypoints way) {
    if (!connection.isClosed()) {
      connection.send(Envelope.newBuilder().setPathFound(MapMessages.of(way).setId(id)));
    }
  }
}
