package dev.throng.server.replication;

import dev.throng.protocol.snapshot.Cells;
import dev.throng.protocol.snapshot.EntryFormat;
import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.protocol.wire.DatagramCipher;

/** Puts together one viewer's snapshot at a time, from bytes that a frame already holds. */
public final class SnapshotAssembler {
  /**
   * Slices reach further than the view. So they go on this long after a crowd, or those at the edge
   * would come and go, and be asked for again each time.
   */
  private static final int CROWDED_TURNS = 20;

  /** A smaller slice of the far tier would be mostly headers. */
  private static final int LEAST_FAR_BYTES = 64;

  /** With no room for even that, a slice goes anyway, so that a crowd hides nobody. */
  private static final int OVERDRAWN_FAR_BYTES = 192;

  /** Leaves room, in the most parts that there can be, for a snapshot that overshoots. */
  private static final int MOST_BYTES = 50_000;

  /** A viewer with more pages waiting is told nothing new until it has caught up. */
  private static final int MOST_PAGES_BEHIND = 16;

  // However tight the budget, there is room for a few of each.
  private static final int LEAST_DESCRIPTOR_BYTES = 1_000;
  private static final int LEAST_CUE_BYTES = 96;

  private final SnapshotWriter out = new SnapshotWriter();
  private final PagePacker packer = new PagePacker();
  private final Surroundings around = new Surroundings();
  private final NearTier near = new NearTier(around);
  private final FarTier far = new FarTier(around);
  private final CueTier cues = new CueTier(around);
  private final Introductions introductions = new Introductions(around, packer);

  /**
   * Takes a due viewer's turn, and says whether it left a {@link #snapshot} to send and pay for.
   */
  public boolean assemble(Frame frame, Viewer viewer, Route route, Ration ration, long nowMs) {
    int allowed = viewer.takeTurn(frame.tick(), route.budgetBytesPerSecond(), ration, nowMs);
    if (allowed == 0) {
      return false;
    }
    int datagrams = Math.ceilDiv(allowed, DatagramCipher.MAX_DATAGRAM_BYTES);
    int limit = Math.min(allowed - datagrams * DatagramCipher.OVERHEAD_BYTES, MOST_BYTES);

    boolean upToDate = brief(frame, viewer, route);
    lookAround(viewer, upToDate, limit / 3);
    begin(viewer, route, viewer.pages.isPressing() ? 2 * limit / 3 : limit / 3, nowMs);
    if (viewer.isFarDue(ration)) {
      writeMovers(viewer, limit - SnapshotWriter.SWEEP_BYTES, upToDate);
    } else {
      writeNearest(viewer, limit);
    }
    end(viewer, nowMs);
    return true;
  }

  /** The same for a viewer that is not due, and gets only its own state and news. */
  public boolean assembleEarly(Frame frame, Viewer viewer, Route route, long nowMs) {
    if (!viewer.hasCredit(frame.tick(), route.budgetBytesPerSecond())
        || !brief(frame, viewer, route)) {
      return false;
    }
    packer.flush();
    begin(viewer, route, SnapshotWriter.MAX_PAGE_BYTES, nowMs);
    end(viewer, nowMs);
    return true;
  }

  /** The latest snapshot, until the next is assembled. */
  public SnapshotWriter snapshot() {
    return out;
  }

  /** Packs the player's own news ahead of all else, if it keeps up, and says whether it does. */
  private boolean brief(Frame frame, Viewer viewer, Route route) {
    around.begin(frame, viewer);
    packer.begin(viewer.pages, route.json());
    Dossier own = frame.entities.dossier(viewer.entityId);
    if (viewer.briefing.hasMail(own)) {
      viewer.pages.press();
    }
    if (viewer.pages.backlog() > MOST_PAGES_BEHIND) {
      return false;
    }
    viewer.briefing.tellOwn(own, packer);
    viewer.briefing.tellWatched(around, viewer.entityId, packer);
    return true;
  }

  /** Finds the viewer's cells, and if it keeps up, packs what has changed in them. */
  private void lookAround(Viewer viewer, boolean keepsUp, int descriptorBytes) {
    Frame frame = around.frame;
    Subscriptions cells = viewer.cells;
    cells.follow(around.x, around.z, frame.tick(), packer);
    if (keepsUp) {
      cells.catchUp(frame.rests, frame.tick(), packer);
      introductions.announceChanges(viewer);
    }
    // One batch of names waits at a time: a backlog neither starves them nor fills with repeats.
    if (viewer.wantedCount > 0 && viewer.pages.hasSentMarked()) {
      introductions.describeWanted(viewer, Math.max(descriptorBytes, LEAST_DESCRIPTOR_BYTES));
      packer.flush();
      viewer.pages.mark();
    }
    packer.flush();
  }

  private void begin(Viewer viewer, Route route, int pageBytes, long nowMs) {
    out.begin(around.frame.tick(), Cells.of(around.x), Cells.of(around.z));
    out.own(around.frame.own(viewer.entityId));
    long againAtMs = route.reliable() ? PageStream.NEVER : nowMs + viewer.link.resendAfterMs();
    viewer.pages.write(out, out.size() + Math.max(1, pageBytes), nowMs, againAtMs);
  }

  private void end(Viewer viewer, long nowMs) {
    out.end();
    if (out.parts() > 1) {
      viewer.splitAtTick = around.frame.tick();
    }
    viewer.link.sent(around.frame.tick(), out.parts(), nowMs);
  }

  /** A sweep would remove those who have come to rest unannounced, so it needs {@code upToDate}. */
  private void writeMovers(Viewer viewer, int limit, boolean upToDate) {
    int firstId = 0;
    int lastId = EntryFormat.ID_LIMIT - 1;
    boolean allFit =
        near.pickAll(Subscriptions.rangeMm(viewer.viewDistanceMm))
            && (near.count() <= NearTier.NEAREST || out.size() + near.bytes() <= limit);
    viewer.crowdedTurns = allFit ? Math.max(0, viewer.crowdedTurns - 1) : CROWDED_TURNS;
    if (viewer.crowdedTurns == 0) {
      near.write(out);
      writeCues(viewer, CueTier.RANGE_MM, limit);
    } else {
      writeNearest(viewer, limit);
      int room = limit - out.size();
      far.write(out, viewer, room >= LEAST_FAR_BYTES ? room : OVERDRAWN_FAR_BYTES);
      firstId = viewer.farTurn.firstId;
      lastId = viewer.farTurn.lastId;
    }
    if (upToDate) {
      out.sweep(firstId, lastId, viewer.pages.nextNumber());
    }
  }

  private void writeNearest(Viewer viewer, int limit) {
    near.pickNearest(viewer.nearReach, Subscriptions.rangeMm(viewer.viewDistanceMm));
    near.write(out);
    writeCues(
        viewer, Math.clamp(viewer.nearReach.mm, CueTier.LEAST_RANGE_MM, CueTier.RANGE_MM), limit);
  }

  private void writeCues(Viewer viewer, int rangeMm, int limit) {
    if (!around.frame.cues.isEmpty()) {
      int roomBytes = Math.max(limit / 6, LEAST_CUE_BYTES);
      cues.write(out, viewer, Math.min(rangeMm, viewer.viewDistanceMm), roomBytes);
    }
    viewer.cuedUntilTick = around.frame.tick();
  }
}
