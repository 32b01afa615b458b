package dev.throng.engine.goods;

import dev.throng.engine.rules.Goods;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a character may do with its guild's bank. The zone and the store both judge by this, each
 * with what it has read.
 *
 * <p>A {@code currency} is all the ids that one has had, the present one first, so that a rename
 * neither takes an allowance away nor renews it. An empty list stands for items.
 *
 * @param limit what it may take in a day; null for the leader, who has none
 * @param day on which it last took anything, counted from 1970 in UTC
 * @param taken on that day
 */
public record BankAccess(
    long guild, boolean deposits, boolean withdraws, @Nullable Quota limit, long day, Quota taken) {
  private static final long DAY_MS = 86_400_000;

  /** How much more it may take. */
  public long left(List<String> currency, long atMs) {
    if (!withdraws || limit == null) {
      return withdraws ? Goods.MOST : 0;
    }
    Quota used = takenOn(atMs);
    if (currency.isEmpty()) {
      return Math.max(0, limit.items() - used.items());
    }
    long most =
        currency.stream()
            .map(id -> limit.money().get(id))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(0L);
    long gone = currency.stream().mapToLong(id -> used.money().getOrDefault(id, 0L)).sum();
    return Math.max(0, most - gone);
  }

  public boolean allows(BankChange change) {
    BankEntry entry = change.entry();
    return guild == change.guild()
        && (entry.isDeposit()
            ? deposits
            : -entry.change() <= left(change.currency(), entry.atMs()));
  }

  /** A deposit gives no allowance back. */
  public BankAccess after(BankChange change) {
    BankEntry entry = change.entry();
    if (entry.isDeposit()) {
      return this;
    }
    Quota used = takenOn(entry.atMs());
    long items = used.items();
    var money = new TreeMap<>(used.money());
    if (change.currency().isEmpty()) {
      items = sum(items, -entry.change());
    } else {
      money.merge(change.currency().getFirst(), -entry.change(), BankAccess::sum);
    }
    long latest = Math.max(day, entry.atMs() / DAY_MS);
    return new BankAccess(guild, deposits, withdraws, limit, latest, new Quota(items, money));
  }

  /** A node whose clock is behind counts towards the later day, so a day never starts twice. */
  private Quota takenOn(long atMs) {
    return atMs / DAY_MS > day ? Quota.NONE : taken;
  }

  private static long sum(long a, long b) {
    return Math.min(Goods.MOST, a + b);
  }
}
