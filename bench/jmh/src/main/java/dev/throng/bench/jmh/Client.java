package dev.throng.bench.jmh;

import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.protocol.wire.MovePacket;
import dev.throng.protocol.wire.Serial;
import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Viewer;
import java.util.Objects;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/** A viewer, and as much of the client at its far end as the server can tell. It loses nothing. */
final class Client {
  final int index;
  final Viewer viewer;

  /** Null if nobody reads what this client is sent. */
  private final @Nullable Snapshot latest;

  private final IntArrayList inView = new IntArrayList();
  private int partsReceived;

  Client(int index, int entityId, boolean reads) {
    this.index = index;
    viewer = new Viewer(entityId, Workload.VIEW_MM, Workload.SNAPSHOTS_PER_SECOND);
    latest = reads ? new Snapshot() : null;
  }

  void receive(SnapshotWriter snapshot) {
    partsReceived = Serial.plus(partsReceived, snapshot.parts());
    if (latest != null) {
      latest.copy(snapshot);
    }
  }

  Snapshot latest() {
    return Objects.requireNonNull(latest);
  }

  /** Who was in the last snapshot that it has looked for strangers in. */
  IntArrayList inView() {
    return inView;
  }

  /** Answers the snapshot of a frame, with a packet whose wanted ids have been filled in. */
  void acknowledge(Frame frame, MovePacket move, long nowMs) {
    move.newestTick = (int) frame.tick() & 0xFFFF;
    move.heldMs = 0;
    move.partsReceived = partsReceived;
    // The viewer ignores this while it has pages left to send, and takes a later one.
    move.nextPage = viewer.pageAfterMail(frame);
    viewer.acknowledge(move, nowMs);
  }
}
