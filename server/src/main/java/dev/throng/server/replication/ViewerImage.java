package dev.throng.server.replication;

import java.util.List;

/**
 * What a {@link Viewer} takes along to another node.
 *
 * @param notes frames that are in no page yet
 */
public record ViewerImage(
    Pages pages,
    Sight sight,
    List<Integer> watched,
    List<byte[]> notes,
    boolean lostMail,
    long redescribedUntilTick) {
  /** A page in flight is empty once it has arrived. */
  public record Pages(int oldest, List<byte[]> inFlight, List<byte[]> unsent) {}

  /** The cells that it watches, and for each the tick of the log that it was told of, or -1. */
  @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
  public record Sight(int anchorX, int anchorZ, int[] cells, long[] toldTicks) {}
}
