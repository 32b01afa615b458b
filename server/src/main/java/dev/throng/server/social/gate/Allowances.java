package dev.throng.server.social.gate;

import dev.throng.server.peers.Peers;
import dev.throng.server.social.Society;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Holds each account to a rate, with room for a burst. What it has spent follows it to every node,
 * so neither travel nor another character gives it a fresh start.
 */
public final class Allowances {
  private static final int MOST_IN_A_NOTICE = 2_000;
  private static final int TIDY_EVERY_MS = 10_000;

  /** It is a length of time, as nodes' clocks differ. */
  record Debt(long accountId, long ms) {}

  record Debts(List<Debt> debts) {}

  private final Society society;
  private final Peers.Topic<Debts> topic;

  /** When each account will have its whole burst again. Those that have it are left out. */
  private final Map<Long, Long> wholeAtMs = new HashMap<>();

  private final List<Debt> untold = new ArrayList<>();
  private long tidyAtMs;

  /** Those of one name, on all nodes, are one budget. */
  public Allowances(Society society, String name) {
    this.society = society;
    topic = new Peers.Topic<>("allowance-" + name, Debts.class);
    society.means().peers().hear(topic, notice -> society.thread().execute(() -> heed(notice)));
  }

  /** Spends one and gives 0, or gives how many milliseconds it is until one could be spent. */
  public long take(long accountId, double perSecond, int burst) {
    long costMs = Math.round(1_000 / perSecond);
    long debtMs = debtMs(accountId) + costMs;
    long waitMs = Math.max(0, debtMs - burst * costMs);
    if (waitMs == 0) {
      wholeAtMs.put(accountId, society.nowMs() + debtMs);
    }
    return waitMs;
  }

  /** Tells the other nodes what an account that has left this one has spent. */
  public void left(long accountId) {
    long debtMs = debtMs(accountId);
    if (debtMs > 0) {
      untold.add(new Debt(accountId, debtMs));
      if (untold.size() == 1) {
        society.thread().execute(this::tell); // By then a whole zone may have left.
      } else if (untold.size() == MOST_IN_A_NOTICE) {
        tell();
      }
    }
  }

  public void tick(long nowMs) {
    if (nowMs >= tidyAtMs) {
      tidyAtMs = nowMs + TIDY_EVERY_MS;
      wholeAtMs.values().removeIf(atMs -> atMs <= nowMs);
    }
  }

  /** The end of a refusal. */
  public static String advice(long waitMs) {
    long seconds = Math.ceilDiv(waitMs, 1_000);
    return seconds == 1 ? "Wait a second." : "Wait " + seconds + " seconds.";
  }

  private long debtMs(long accountId) {
    long nowMs = society.nowMs();
    return Math.max(0, wholeAtMs.getOrDefault(accountId, nowMs) - nowMs);
  }

  private void tell() {
    if (!untold.isEmpty()) {
      society.means().peers().announce(topic, new Debts(List.copyOf(untold)));
      untold.clear();
    }
  }

  private void heed(Debts notice) {
    for (Debt debt : notice.debts()) {
      wholeAtMs.merge(debt.accountId(), society.nowMs() + debt.ms(), Math::max);
    }
  }
}
