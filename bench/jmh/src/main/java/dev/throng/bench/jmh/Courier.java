package dev.throng.bench.jmh;

import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.server.link.Prefetch;
import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Ration;
import dev.throng.server.replication.Route;
import dev.throng.server.replication.SnapshotAssembler;
import java.util.List;

/** One thread's means to serve turns, in batches as the server's {@code Sender} does. */
final class Courier {
  static final int BATCH = 32;

  private static final Route ROUTE = new Route(Workload.BUDGET_BYTES_PER_SECOND, false, false);

  /** What becomes of snapshots. */
  interface Delivery {
    Delivery NONE = (_, _) -> {};

    void deliver(Client client, SnapshotWriter snapshot);

    /** See {@link Prefetch}. */
    default int prefetch(Client client) {
      return 0;
    }

    /** Ends a batch. */
    default void flush() {}
  }

  private final SnapshotAssembler assembler = new SnapshotAssembler();
  private final Prefetch prefetch = new Prefetch();
  private final Audience audience;
  private final Delivery delivery;

  Courier(Audience audience, Delivery delivery) {
    this.audience = audience;
    this.delivery = delivery;
  }

  void serveAll() {
    for (int from = 0; from < audience.due().size(); from += BATCH) {
      serveBatch(from);
    }
  }

  void serveBatch(int from) {
    List<Client> due = audience.due();
    Frame frame = audience.frame();
    int to = Math.min(due.size(), from + BATCH);
    for (int i = from; i < to; i++) {
      prefetch.keep(delivery.prefetch(due.get(i)));
    }
    for (int i = from; i < to; i++) {
      prefetch.keep(due.get(i).viewer.prefetchForSnapshot(frame));
    }
    for (int i = from; i < to; i++) {
      serve(due.get(i), frame);
    }
    delivery.flush();
  }

  private void serve(Client client, Frame frame) {
    if (!assembler.assemble(frame, client.viewer, ROUTE, Ration.FULL, audience.nowMs())) {
      throw new IllegalStateException("a viewer went over its budget, and missed a turn");
    }
    SnapshotWriter snapshot = assembler.snapshot();
    delivery.deliver(client, snapshot);
    client.viewer.spend(snapshot.size() + snapshot.parts() * DatagramCipher.OVERHEAD_BYTES);
    client.receive(snapshot);
  }
}
