package dev.throng.client.play;

import dev.throng.protocol.message.Amount;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts of items and currencies, which the SDK keeps as maps by id. */
final class Amounts {
  private Amounts() {}

  static Amount of(String goods, long count) {
    return Amount.newBuilder().setGoods(goods).setCount(count).build();
  }

  /** What there is none of is left out. */
  static List<Amount> write(Map<String, Long> counts) {
    var amounts = new ArrayList<Amount>(counts.size());
    counts.forEach((goods, count) -> amounts.add(of(goods, count)));
    amounts.removeIf(amount -> amount.getCount() == 0);
    return amounts;
  }

  static Map<String, Long> read(List<Amount> amounts) {
    var counts = new LinkedHashMap<String, Long>();
    amounts.forEach(amount -> counts.merge(amount.getGoods(), amount.getCount(), Long::sum));
    return Collections.unmodifiableMap(counts);
  }
}
