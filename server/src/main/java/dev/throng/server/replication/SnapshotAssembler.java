package dev.throng.server.replication;

import dev.throng.protocol.snapshot.Cells;
import dev.throng.protocol.snapshot.EntryFormat;
import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.protocol.wire.DatagramCipher;

/** Puts together one viewer's snapshot at a time, from bytes that a frame already holds. */
public final class SnapshotAssembler {
  /** With no more movers than this about, all are sent finely, if the budget allows. */
  private static final int FEW_MOVERS = 256;

  /** A smaller slice of the far tier would be mostly headers. */
  private static final int LEAST_FAR_BYTES = 64;

  /** With no room for even that, a slice goes anyway, so that a crowd hides nobody. */
  private static final int OVERDRAWN_FAR_BYTES = 192;

  /** Leaves room, in the most parts that there can be, for a snapshot that overshoots. */
  private static final int MOST_BYTES = 50_000;

  /** A viewer with more pages waiting is told nothing new until it has caught up. */
  private static final int MOST_PAGES_BEHIND = 16;

  private final SnapshotWriter out = new SnapshotWriter();
  private final PagePacker packer = new PagePacker();
  private final Surroundings around = new Surroundings();
  private final NearTier near = new NearTier(around);
  private final FarTier far = new FarTier(around);

  /**
   * Takes a due viewer's turn, and says whether it left a {@link #snapshot} to send and pay for.
   */
  public boolean assemble(Frame frame, Viewer viewer, Route route, long nowMs) {
    int allowed = viewer.takeTurn(frame.tick(), route.budgetBytesPerSecond(), nowMs);
    if (allowed == 0) {
      return false;
    }
    int datagrams = Math.ceilDiv(allowed, DatagramCipher.MAX_DATAGRAM_BYTES);
    int limit = Math.min(allowed - datagrams * DatagramCipher.OVERHEAD_BYTES, MOST_BYTES);

    boolean upToDate = lookAround(frame, viewer);
    out.begin(frame.tick(), viewer.cells.originX(), viewer.cells.originZ());
    out.own(frame.own(viewer.entityId));
    long againAtMs = route.reliable() ? PageStream.NEVER : nowMs + viewer.link.resendAfterMs();
    viewer.pages.write(out, out.size() + Math.max(1, limit / 3), nowMs, againAtMs);
    writeMovers(viewer, limit - SnapshotWriter.SWEEP_BYTES, upToDate);
    out.end();

    viewer.link.sent(frame.tick(), out.parts(), nowMs);
    return true;
  }

  /** The latest snapshot, until the next is assembled. */
  public SnapshotWriter snapshot() {
    return out;
  }

  /** Finds the viewer's cells, and says whether its pages now tell of all who rest in them. */
  private boolean lookAround(Frame frame, Viewer viewer) {
    Subscriptions cells = viewer.cells;
    boolean keepsUp = viewer.pages.backlog() <= MOST_PAGES_BEHIND;
    around.begin(frame, viewer.entityId);
    packer.begin(viewer.pages);
    cells.follow(around.x, around.z, frame.tick(), packer);
    for (int i = 0; i < cells.size(); i++) {
      Cell cell = frame.cell(Cells.x(cells.key(i)), Cells.z(cells.key(i)));
      if (keepsUp) {
        cells.catchUp(i, cell, frame.tick(), packer);
      }
      if (cell != null && cell.movers > 0) {
        around.add(cell);
      }
    }
    // One batch of names waits at a time: a backlog neither starves them nor fills with repeats.
    if (viewer.wantedCount > 0 && viewer.pages.hasSentMarked()) {
      describeWanted(frame.entities, viewer);
      packer.flush();
      viewer.pages.mark();
    }
    packer.flush();
    return keepsUp;
  }

  private void describeWanted(EntityTable entities, Viewer viewer) {
    long rangeMm = (long) viewer.viewDistanceMm + Subscriptions.MARGIN_MM;
    for (int i = 0; i < viewer.wantedCount; i++) {
      int id = viewer.wanted[i];
      byte[] descriptor = entities.descriptor(id);
      if (descriptor != null) {
        long dx = (long) entities.x(id) - around.x;
        long dz = (long) entities.z(id) - around.z;
        if (dx * dx + dz * dz <= rangeMm * rangeMm) {
          packer.accept(descriptor);
        }
      }
    }
    viewer.wantedCount = 0;
  }

  /** A sweep would remove those who have come to rest unannounced, so it needs {@code upToDate}. */
  private void writeMovers(Viewer viewer, int limit, boolean upToDate) {
    int rangeMm = viewer.viewDistanceMm + Subscriptions.STRAY_MM;
    int firstId = 0;
    int lastId = EntryFormat.ID_LIMIT - 1;
    if (around.movers <= FEW_MOVERS
        && (near.pickWithin(rangeMm) <= NearTier.NEAREST || out.size() + near.bytes() <= limit)) {
      near.write(out);
    } else {
      near.pickNearest(viewer.nearReach, rangeMm);
      near.write(out);
      int room = limit - out.size();
      far.write(out, viewer.farTurn, room >= LEAST_FAR_BYTES ? room : OVERDRAWN_FAR_BYTES);
      firstId = viewer.farTurn.firstId;
      lastId = viewer.farTurn.lastId;
    }
    if (upToDate) {
      out.sweep(firstId, lastId, viewer.pages.nextNumber());
    }
  }
}
