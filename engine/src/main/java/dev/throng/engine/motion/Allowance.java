package dev.throng.engine.motion;

/**
 * Movement that a player has earned by the server's clock and not yet used. It lets a client catch
 * up after lag, and its cap is all that a cheat can gain.
 */
final class Allowance {
  private final int capTicks;
  private long perTick;
  private long balance;
  private long asOfTick;

  Allowance(long perTick, int capTicks, long tick) {
    this.perTick = perTick;
    this.capTicks = capTicks;
    this.balance = perTick * capTicks;
    this.asOfTick = tick;
  }

  /** Takes the amount if it is all there. */
  boolean spend(long amount, long tick) {
    settle(tick);
    if (amount > balance) {
      return false;
    }
    balance -= amount;
    return true;
  }

  void earnFromNow(long newPerTick, long tick) {
    settle(tick);
    perTick = newPerTick;
  }

  private void settle(long tick) {
    balance = Math.min(perTick * capTicks, balance + (tick - asOfTick) * perTick);
    asOfTick = tick;
  }
}
