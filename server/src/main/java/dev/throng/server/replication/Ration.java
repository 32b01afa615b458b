package dev.throng.server.replication;

/**
 * How much of what is due an overloaded node sends.
 *
 * @param farEvery only one snapshot in so many has more than the nearest movers
 * @param extraTicks how much longer a viewer waits for each snapshot
 */
public record Ration(int farEvery, int extraTicks) {
  public static final Ration FULL = new Ration(1, 0);
}
