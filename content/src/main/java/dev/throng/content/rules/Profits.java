package dev.throng.content.rules;

import dev.throng.content.document.Findings;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.rules.Vendor;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a round of {@link Deal}s that leaves a player richer for nothing. For each currency in
 * turn it finds the cheapest way to all that this currency alone can get, and looks for a deal
 * whose goods sell for more. Costs are rounded up and a by-product lowers none, so whatever it
 * reports is real.
 */
final class Profits {
  private static final MathContext UPWARD = new MathContext(40, RoundingMode.CEILING);

  /** Each pass makes the ways at least a deal longer. */
  private static final int MAX_PASSES = 16;

  private static final int MAX_DEEDS_SHOWN = 8;

  /** What something costs by the cheapest way so far, and the first deeds of that way. */
  private record Way(BigDecimal cost, Set<String> deeds) {}

  private final Findings findings;
  private final List<Deal> deals;
  private final Map<String, Deal> salesByItem = new HashMap<>();

  private Profits(List<Deal> all, Findings findings) {
    this.findings = findings;
    deals = new ArrayList<>(all);
    for (Deal deal : all) {
      if (deal.owner() == null) {
        deal.takes().keySet().forEach(item -> salesByItem.put(item, deal));
      }
    }
  }

  static void check(Rulebook rules, Findings findings) {
    var profits = new Profits(Deal.allOf(rules, findings), findings);
    profits.deals.removeIf(deal -> profits.blameIfItPaysForItself(deal) || deal.rationed());
    rules.currencies().keySet().stream().limit(GoodsSizes.MAX_CURRENCIES).forEach(profits::search);
  }

  /** Whether it gives back all that it takes and more, as it is or once its one item is sold. */
  private boolean blameIfItPaysForItself(Deal deal) {
    Record owner = deal.owner();
    if (owner instanceof Vendor.Ware) {
      Deal sale = salesByItem.get(deal.gives().keySet().iterator().next());
      if (sale != null && exceeds(sale.gives(), deal.takes())) {
        findings.blame(
            owner,
            deal.key(),
            "is less than the item's value of %s, so buying it and selling it back makes a profit; raise the price or lower the value"
                .formatted(show(sale.gives())));
        return true;
      }
    } else if (owner != null && !deal.rationed() && exceeds(deal.gives(), deal.takes())) {
      findings.blame(
          owner,
          deal.key(),
          "gives back all that goes into it and more, so it makes goods out of nothing");
      return true;
    }
    return false;
  }

  private void search(String currency) {
    Map<String, Way> ways = new HashMap<>();
    ways.put(currency, new Way(BigDecimal.ONE, Set.of()));
    boolean improved = true;
    for (int pass = 0; improved && pass < MAX_PASSES; pass++) {
      improved = false;
      for (Iterator<Deal> rest = deals.iterator(); rest.hasNext(); ) {
        Deal deal = rest.next();
        Way way = wayThrough(deal, ways);
        if (way != null && blameIfItGains(deal, way, currency)) {
          rest.remove(); // Or every round that goes through it would be blamed too.
        } else if (way != null) {
          improved |= shorten(ways, deal, way, currency);
        }
      }
    }
  }

  /** Null if there is no way yet to something that it takes. */
  private static @Nullable Way wayThrough(Deal deal, Map<String, Way> ways) {
    BigDecimal cost = BigDecimal.ZERO;
    Set<String> deeds = new LinkedHashSet<>();
    for (Map.Entry<String, Long> taken : deal.takes().entrySet()) {
      Way way = ways.get(taken.getKey());
      if (way == null) {
        return null;
      }
      cost = cost.add(way.cost.multiply(BigDecimal.valueOf(taken.getValue())), UPWARD);
      way.deeds.stream().limit(MAX_DEEDS_SHOWN).forEach(deeds::add);
    }
    deeds.add(deal.deed());
    return new Way(cost, deeds);
  }

  private static boolean shorten(Map<String, Way> ways, Deal deal, Way way, String currency) {
    boolean improved = false;
    for (Map.Entry<String, Long> given : deal.gives().entrySet()) {
      BigDecimal each = way.cost.divide(BigDecimal.valueOf(given.getValue()), UPWARD);
      Way known = ways.get(given.getKey());
      if (!given.getKey().equals(currency) && (known == null || each.compareTo(known.cost) < 0)) {
        ways.put(given.getKey(), new Way(each, way.deeds));
        improved = true;
      }
    }
    return improved;
  }

  private boolean blameIfItGains(Deal deal, Way way, String currency) {
    BigDecimal proceeds = BigDecimal.ZERO;
    List<String> deeds = new ArrayList<>(way.deeds);
    for (Map.Entry<String, Long> given : deal.gives().entrySet()) {
      long each = given.getKey().equals(currency) ? 1 : 0;
      Deal sale = salesByItem.get(given.getKey());
      if (sale != null && sale.gives().containsKey(currency)) {
        each = sale.gives().get(currency);
        deeds.add(sale.deed());
      }
      proceeds =
          proceeds.add(BigDecimal.valueOf(each).multiply(BigDecimal.valueOf(given.getValue())));
    }
    Record owner = deal.owner();
    if (owner == null || proceeds.compareTo(way.cost) <= 0) {
      return false;
    }
    findings.blame(
        owner,
        deal.key(),
        "lets players make %s without end: %s turns %s into %s; raise a price or lower a value"
            .formatted(currency, String.join(", then ", deeds), show(way.cost), show(proceeds)));
    return true;
  }

  private static boolean exceeds(Map<String, Long> more, Map<String, Long> less) {
    return !more.equals(less)
        && less.entrySet().stream()
            .allMatch(each -> more.getOrDefault(each.getKey(), 0L) >= each.getValue());
  }

  private static String show(BigDecimal amount) {
    return amount.setScale(2, RoundingMode.DOWN).stripTrailingZeros().toPlainString();
  }

  private static String show(Map<String, Long> goods) {
    return goods.entrySet().stream()
        .map(each -> each.getValue() + " " + each.getKey())
        .collect(Collectors.joining(" and "));
  }
}
