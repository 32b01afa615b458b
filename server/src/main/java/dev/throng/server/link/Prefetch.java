package dev.throng.server.link;

/**
 * Java has no prefetch instruction, so this stands in for one.
 *
 * <p>With thousands of players, each one's state has left the cache by its next packet, and waiting
 * for it piece by piece costs more than the work does. A short loop that only reads a field from
 * each piece, for a few dozen players, lets the processor wait for all of them at once. Methods
 * named {@code prefetch} do those reads, and return a number that means nothing.
 */
public final class Prefetch {
  @SuppressWarnings("UnusedVariable")
  private long sum;

  /** Uses the number, or the compiler would drop the reads. */
  public void keep(long number) {
    sum += number;
  }
}
