package dev.throng.server.social.gate;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** {@link Allowances} at a fixed rate: a burst, and then one in each period. */
public final class Pace {
  private final Allowances allowances;
  private final int burst;
  private final double perSecond;

  public Pace(Society society, String name, int burst, int periodMs) {
    allowances = new Allowances(society, name);
    this.burst = burst;
    perSecond = 1_000.0 / periodMs;
  }

  /** Does a deed for a guest, or says how long it must wait. */
  public CompletableFuture<Answer> allow(Guest guest, Supplier<CompletableFuture<Answer>> deed) {
    long waitMs = allowances.take(guest.accountId, perSecond, burst);
    return waitMs == 0
        ? deed.get()
        : new Answer(
                Verdict.TOO_OFTEN, "You are doing that too often. " + Allowances.advice(waitMs))
            .now();
  }

  public void left(Guest guest) {
    allowances.left(guest.accountId);
  }

  public void tick(long nowMs) {
    allowances.tick(nowMs);
  }
}
