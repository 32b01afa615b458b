package dev.throng.server.replication;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MovePacket;
import dev.throng.protocol.wire.Serial;
import java.util.List;

/** All that the server remembers of what one client has been shown. It outlives connections. */
public final class Viewer {
  /** A link that carries no more than this share gets half the snapshots, each twice the size. */
  private static final float HALF_RATE_SHARE = 0.25f;

  static final int LONGEST_PERIOD_TICKS = 6;

  /** No poor link cuts a budget below this, which about carries the nearest at half the rate. */
  private static final int LEAST_BYTES_PER_SECOND = 4_000;

  /** Kept back for heartbeats and for the error in guessing a snapshot's size. */
  private static final float RESERVE = 0.01f;

  public final int entityId;
  final int viewDistanceMm;
  final Subscriptions cells;
  final PageStream pages = new PageStream();
  final Briefing briefing = new Briefing();
  final LinkQuality link = new LinkQuality();
  final NearTier.Reach nearReach = new NearTier.Reach();
  final FarTier.Turn farTurn = new FarTier.Turn();

  /** Ids whose descriptors have been asked for and not yet packed. */
  final char[] wanted = new char[2 * MovePacket.MAX_WANTED];

  int wantedCount;
  long cuedUntilTick;

  /** For how many more snapshots it gets the far movers in slices. */
  int crowdedTurns;

  /** The latest tick in which it was sent a snapshot of several parts. */
  long splitAtTick = -1;

  /** Until its first turn it holds no descriptor that could have changed. */
  long redescribedUntilTick = Long.MAX_VALUE;

  private final int usualPeriodTicks;
  private long dueTick;
  private long paidUntilTick;
  private int creditBytes;
  private int extraTicks;
  private int turns;
  private int stuckAtPage = -1;
  private long stuckSinceMs;

  public Viewer(int entityId, int viewDistanceMm, int snapshotsPerSecond) {
    this.entityId = entityId;
    this.viewDistanceMm = viewDistanceMm;
    this.cells = new Subscriptions(viewDistanceMm);
    this.usualPeriodTicks = TICKS_PER_SECOND / snapshotsPerSecond;
  }

  /** It must be sent nothing more, unless the image is thrown away. */
  public ViewerImage image() {
    return new ViewerImage(
        pages.image(),
        cells.image(),
        briefing.watched(),
        briefing.notes(),
        briefing.hasLostMail(),
        redescribedUntilTick);
  }

  /** Makes a new viewer go on from one on another node. */
  public void inherit(ViewerImage image, Frame frame) {
    pages.inherit(image.pages());
    cells.inherit(image.sight());
    briefing.inherit(image, frame);
    redescribedUntilTick = image.redescribedUntilTick();
  }

  public void acknowledge(MovePacket move, long nowMs) {
    pages.acknowledge(move.nextPage, move.pageMask);
    link.acknowledge(move, nowMs);
    // A client asks again for any that do not fit.
    for (int i = 0; i < move.wantedCount && wantedCount < wanted.length; i++) {
      want((char) move.wanted[i]);
    }
  }

  /** Replaces the entities whose status it gets. Ids that name nobody do no harm. */
  public void watch(List<Integer> entityIds, Frame frame) {
    briefing.watch(entityIds, frame);
  }

  /** Sends the answer to an action that never reached the zone, as reliably as any other. */
  public void answer(ActionResult result) {
    post(Frames.encode(Envelope.newBuilder().setActionResult(result).build()));
  }

  /** Sends a frame that must arrive, which any number of viewers may share. */
  public void post(byte[] frame) {
    briefing.post(frame);
  }

  /** The same for one that is left out if the client is far behind. Says whether it will go. */
  public boolean offer(byte[] frame) {
    return briefing.offer(frame);
  }

  /** Whether frames that were posted or offered have yet to be put in pages. */
  public boolean hasNotes() {
    return briefing.hasNotes();
  }

  /** Whether it fell so far behind that something reliable was dropped, so that it cannot go on. */
  public boolean hasLostMail() {
    return briefing.hasLostMail();
  }

  /**
   * For how long it has held on to a large backlog without acknowledging a page of it. It goes by
   * earlier calls, so ask every second or oftener.
   */
  public long stuckMs(long nowMs) {
    int page = briefing.isOverdrawn() ? pages.oldest() : -1;
    if (page < 0 || page != stuckAtPage) {
      stuckAtPage = page;
      stuckSinceMs = nowMs;
    }
    return nowMs - stuckSinceMs;
  }

  /** Reads what {@link #acknowledge} will, only to bring it into the processor's cache. */
  public int prefetchForMove() {
    return pages.prefetch() + link.prefetch((int) dueTick - usualPeriodTicks) + wanted[0];
  }

  /** The same for its next snapshot. */
  public int prefetchForSnapshot(Frame frame) {
    return (frame.holds(entityId) ? frame.entities.dossier(entityId).letters() : 0)
        + pages.prefetch()
        + link.prefetch((int) dueTick)
        + wanted[0]
        + cells.prefetch(crowdedTurns > 0)
        + briefing.prefetch();
  }

  /** Takes note of a postscript, and gives the first tick whose frame may carry it. */
  @SuppressWarnings("ReferenceEquality") // Another mailbox is another entity's.
  public long expect(Postscript postscript, Frame frame) {
    if (!frame.holds(entityId)
        || frame.entities.dossier(entityId).mailbox() != postscript.dossier.mailbox()) {
      return dueTick;
    }
    briefing.expect(postscript.dossier);
    // A client would take a second snapshot's parts for those that it lacks of the first.
    return Math.max(frame.tick(), splitAtTick + 1);
  }

  /** The page after those that hold all its messages up to a frame; -1 if some are in none yet. */
  public int pageAfterMail(Frame frame) {
    return frame.holds(entityId) && briefing.hasMail(frame.entities.dossier(entityId))
        ? -1
        : pages.nextNumber();
  }

  /** Whether the client has acknowledged every page before this one. */
  public boolean hasReached(int page) {
    return Serial.distance(page, pages.oldest()) >= 0;
  }

  /** The tick of its next turn for a snapshot. */
  public long dueTick() {
    return dueTick;
  }

  /** How long ago its turn last came, on a good link. */
  public int ticksSinceTurn(long tick) {
    return (int) ((tick + entityId) % usualPeriodTicks);
  }

  /** Passes up a turn because the last snapshot is still waiting to leave. */
  public void skip(Frame frame, long nowMs) {
    link.backedUp();
    endTurn(frame.tick(), nowMs);
  }

  public void reconnected() {
    stuckAtPage = -1;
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
  int takeTurn(long tick, int budgetBytesPerSecond, Ration ration, long nowMs) {
    extraTicks = ration.extraTicks();
    float perTick = bytesPerTick(budgetBytesPerSecond);
    // A little of what goes unused carries over, but never enough for a burst.
    float most = 1.25f * perTick * periodTicks();
    creditBytes = (int) Math.min(most, creditBytes + perTick * (tick - paidUntilTick));
    paidUntilTick = tick;
    endTurn(tick, nowMs);
    return Math.max(0, creditBytes);
  }

  /** Counts a snapshot, and says whether it is one of those that have more than the nearest. */
  boolean isFarDue(Ration ration) {
    turns = (turns + 1) & Short.MAX_VALUE;
    return ration.farEvery() == 1 || (turns + entityId) % ration.farEvery() == 0;
  }

  /** Whether it has earned anything since its last turn, to spend before its next. */
  boolean hasCredit(long tick, int budgetBytesPerSecond) {
    return creditBytes + bytesPerTick(budgetBytesPerSecond) * (tick - paidUntilTick) > 0;
  }

  /** Pays for a snapshot, in the units of its {@link Route}'s budget. */
  public void spend(int bytes) {
    creditBytes -= bytes;
  }

  private void want(char id) {
    for (int i = 0; i < wantedCount; i++) {
      if (wanted[i] == id) {
        return;
      }
    }
    wanted[wantedCount++] = id;
  }

  private float bytesPerTick(int budgetBytesPerSecond) {
    float least = Math.min(budgetBytesPerSecond, LEAST_BYTES_PER_SECOND);
    return Math.max(least, budgetBytesPerSecond * link.share()) * (1 - RESERVE) / TICKS_PER_SECOND;
  }

  private void endTurn(long tick, long nowMs) {
    link.review(nowMs);
    // Turns go by id, so that each tick serves an equal part of the viewers.
    int period = periodTicks();
    dueTick = tick + period - (tick + entityId) % period;
  }

  private int periodTicks() {
    int onLink = link.share() > HALF_RATE_SHARE ? usualPeriodTicks : 2 * usualPeriodTicks;
    return Math.min(Math.max(onLink, usualPeriodTicks + extraTicks), LONGEST_PERIOD_TICKS);
  }
}
