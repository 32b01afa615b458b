package dev.throng.engine;

/**
 * Movement that a player has earned by the server's clock and not yet used. It lets a client catch
 * up after lag, and its cap is all that a cheat can gain.
 */
final class Allowance {
  private final long perTick;
  private final long cap;
  private long balance;
  private long asOfTick;

  Allowance(long perTick, int capTicks, long tick) {
    this.perTick = perTick;
    this.cap = perTick * capTicks;
    this.balance = cap;
    this.asOfTick = tick;
  }

  /** Takes the amount if it is all there. */
  boolean spend(long amount, long tick) {
    balance = Math.min(cap, balance + (tick - asOfTick) * perTick);
    asOfTick = tick;
    if (amount > balance) {
      return false;
    }
    balance -= amount;
    return true;
  }
}
