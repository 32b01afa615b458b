package dev.throng.server.replication;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.wire.MovePacket;

/** All that the server remembers of what one client has been shown. It outlives connections. */
public final class Viewer {
  /** A link that carries no more than this share gets half the snapshots, each twice the size. */
  private static final float HALF_RATE_SHARE = 0.25f;

  private static final int LONGEST_PERIOD_TICKS = 6;

  /** No poor link cuts a budget below this, which about carries the nearest at half the rate. */
  private static final int LEAST_BYTES_PER_SECOND = 4_000;

  /** Kept back for heartbeats and for the error in guessing a snapshot's size. */
  private static final float RESERVE = 0.01f;

  public final int entityId;
  final int viewDistanceMm;
  final Subscriptions cells;
  final PageStream pages = new PageStream();
  final LinkQuality link = new LinkQuality();
  final NearTier.Reach nearReach = new NearTier.Reach();
  final FarTier.Turn farTurn = new FarTier.Turn();

  /** Ids whose descriptors have been asked for since the last snapshot. */
  final char[] wanted = new char[2 * MovePacket.MAX_WANTED];

  int wantedCount;

  private final int usualPeriodTicks;
  private long dueTick;
  private long paidUntilTick;
  private int creditBytes;

  public Viewer(int entityId, int viewDistanceMm, int snapshotsPerSecond) {
    this.entityId = entityId;
    this.viewDistanceMm = viewDistanceMm;
    this.cells = new Subscriptions(viewDistanceMm);
    this.usualPeriodTicks = TICKS_PER_SECOND / snapshotsPerSecond;
  }

  public void acknowledge(MovePacket move, long nowMs) {
    pages.acknowledge(move.nextPage, move.pageMask);
    link.acknowledge(move, nowMs);
    // A client asks again for any that do not fit.
    for (int i = 0; i < move.wantedCount && wantedCount < wanted.length; i++) {
      wanted[wantedCount++] = (char) move.wanted[i];
    }
  }

  /** Reads what {@link #acknowledge} will, only to bring it into the processor's cache. */
  public int prefetchForMove() {
    return pages.prefetch() + link.prefetch((int) dueTick - usualPeriodTicks) + wanted[0];
  }

  /** The same for its next snapshot. */
  public int prefetchForSnapshot() {
    return pages.prefetch() + link.prefetch((int) dueTick) + wanted[0] + cells.prefetch();
  }

  /** The tick of its next turn for a snapshot. */
  public long dueTick() {
    return dueTick;
  }

  /** Passes up a turn because the last snapshot is still waiting to leave. */
  public void skip(Frame frame, long nowMs) {
    link.backedUp();
    endTurn(frame.tick(), nowMs);
  }

  public void reconnected() {
    pages.resendAll();
    link.reconnected();
  }

  /** Whether a poor link is holding it below the full budget. */
  public boolean isThrottled() {
    return link.share() < 1;
  }

  /** The part of its budgets that its link is trusted with. */
  public float linkShare() {
    return link.share();
  }

  /** Takes a turn, and gives the bytes that it may use: none while it is paying off an excess. */
  int takeTurn(long tick, int budgetBytesPerSecond, long nowMs) {
    float least = Math.min(budgetBytesPerSecond, LEAST_BYTES_PER_SECOND);
    float perSecond = Math.max(least, budgetBytesPerSecond * link.share());
    float perTick = perSecond * (1 - RESERVE) / TICKS_PER_SECOND;
    // A little of what goes unused carries over, but never enough for a burst.
    float most = 1.25f * perTick * periodTicks();
    creditBytes = (int) Math.min(most, creditBytes + perTick * (tick - paidUntilTick));
    paidUntilTick = tick;
    endTurn(tick, nowMs);
    return Math.max(0, creditBytes);
  }

  /** Pays for a snapshot, in the units of its {@link Route}'s budget. */
  public void spend(int bytes) {
    creditBytes -= bytes;
  }

  private void endTurn(long tick, long nowMs) {
    link.review(nowMs);
    // Turns go by id, so that each tick serves an equal part of the viewers.
    int period = periodTicks();
    dueTick = tick + period - (tick + entityId) % period;
  }

  private int periodTicks() {
    return link.share() > HALF_RATE_SHARE
        ? usualPeriodTicks
        : Math.min(2 * usualPeriodTicks, LONGEST_PERIOD_TICKS);
  }
}
