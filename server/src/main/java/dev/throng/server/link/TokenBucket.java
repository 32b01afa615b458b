package dev.throng.server.link;

/** Allows a steady rate and a burst. It starts full. */
public final class TokenBucket {
  // A token is worth one period's milliseconds, so that refilling needs no division.
  private final long tokensPerPeriod;
  private final long periodMs;
  private final long capacity;
  private long balance;
  private long asOfMs;

  public TokenBucket(long tokensPerPeriod, long periodMs, long burst, long nowMs) {
    this.tokensPerPeriod = tokensPerPeriod;
    this.periodMs = periodMs;
    this.capacity = burst * periodMs;
    this.balance = capacity;
    this.asOfMs = nowMs;
  }

  public boolean take(long nowMs) {
    refill(nowMs);
    if (balance < periodMs) {
      return false;
    }
    balance -= periodMs;
    return true;
  }

  /** See {@link Prefetch}. */
  public long prefetch() {
    return balance;
  }

  public void giveBack() {
    balance = Math.min(capacity, balance + periodMs);
  }

  public boolean isFull(long nowMs) {
    refill(nowMs);
    return balance == capacity;
  }

  /** How long until {@link #take} would succeed. */
  public long waitMs(long nowMs) {
    refill(nowMs);
    return Math.max(0, Math.ceilDiv(periodMs - balance, tokensPerPeriod));
  }

  private void refill(long nowMs) {
    balance = Math.min(capacity, balance + (nowMs - asOfMs) * tokensPerPeriod);
    asOfMs = nowMs;
  }
}
