package dev.throng.server.audit;

import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Stack;
import dev.throng.server.store.rows.HoldingJson;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;

/**
 * What the ledger keeps count of: a currency, an item that stacks, or one unique item.
 *
 * @param uniqueId 0 for the first two
 */
record Good(String item, long uniqueId) implements Comparable<Good> {
  private static final Comparator<Good> ORDER =
      Comparator.comparing(Good::item).thenComparingLong(Good::uniqueId);

  /** What a receipt names has been burned, and does not count. */
  static SortedMap<Good, BigInteger> countIn(Holding holding) {
    var counts = new TreeMap<Good, BigInteger>();
    holding.purse().forEach((id, sum) -> counts.put(new Good(id, 0), BigInteger.valueOf(sum)));
    for (Stack stack : holding.stacks().values()) {
      counts.merge(
          new Good(stack.item(), stack.id()), BigInteger.valueOf(stack.count()), BigInteger::add);
    }
    return counts;
  }

  /** Throws {@link HoldingJson.Damaged} if the holder's row cannot be read. */
  static SortedMap<Good, BigInteger> countIn(Handle sql, long holder) {
    String contents =
        sql.select("select contents from holdings where holder = ?", holder)
            .mapTo(String.class)
            .findOne()
            .orElse(null);
    return countIn(HoldingJson.read(contents));
  }

  String describe() {
    return Printable.word(item) + (uniqueId == 0 ? "" : " #" + uniqueId);
  }

  @Override
  public int compareTo(Good other) {
    return ORDER.compare(this, other);
  }
}
