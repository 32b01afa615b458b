package dev.throng.content.rules;

import static dev.throng.content.document.Fault.quote;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;

import dev.throng.content.document.Findings;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.Recipe;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.rules.Vendor;
import dev.throng.engine.schema.Checks;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;

/** Refuses bags, shops and recipes that are well formed and yet make no sense. */
final class MarketChecks {
  private final Rulebook rules;
  private final Findings findings;

  MarketChecks(Rulebook rules, Findings findings) {
    this.rules = rules;
    this.findings = findings;
  }

  void check() {
    check(rules.economy());
    for (Vendor vendor : rules.vendors().values()) {
      vendor.sells().values().forEach(ware -> requireSome(ware, "price", ware.price()));
    }
    for (Recipe recipe : rules.recipes().values()) {
      requireSome(recipe, "needs", recipe.needs());
      requireSome(recipe, "makes", recipe.makes());
    }
    rules.vendors().values().stream()
        .filter(vendor -> vendor.repairs() != null)
        .max(Comparator.comparing(Vendor::repairs))
        .ifPresent(dearest -> rules.items().values().forEach(item -> checkRepair(dearest, item)));
  }

  private void check(EconomyRules economy) {
    findings.blame(
        economy,
        new Checks()
            .range("drops.reserved", economy.drops().reserved(), ZERO, ofDays(1))
            .range("drops.expires", economy.drops().expires(), ofSeconds(1), ofDays(1))
            .range("mail.expires", economy.mail().expires(), ofSeconds(1), FightChecks.LONGEST));
    check(economy.bag());
    check(economy.bank());
  }

  private void check(EconomyRules.Space space) {
    int slots = space.slotsAfter(space.expansions().size());
    if (slots > EconomyRules.Space.MOST) {
      findings.blame(
          space,
          "expansions",
          "bring it to %d slots, and the limit is %d; have fewer or smaller ones"
              .formatted(slots, EconomyRules.Space.MOST));
    }
  }

  private void requireSome(Record owner, String key, Map<String, Long> goods) {
    if (goods.isEmpty() && findings.isSound(owner, key)) {
      findings.blame(owner, key, "must name an item or a currency, with a count");
    }
  }

  private void checkRepair(Vendor vendor, Item item) {
    BigInteger percent = BigInteger.valueOf(Objects.requireNonNull(vendor.repairs()));
    item.value()
        .forEach(
            (id, value) -> {
              Currency currency = rules.currencies().get(id);
              if (currency != null
                  && item.durability() > 0
                  && value <= currency.max()
                  && percent
                          .multiply(BigInteger.valueOf(value))
                          .compareTo(BigInteger.valueOf(100 * currency.max()))
                      > 0) {
                findings.blame(
                    vendor,
                    "repairs",
                    "makes a full repair of %s cost more than the max of %s; lower it, or the item's value"
                        .formatted(quote(item.id()), id));
              }
            });
  }
}
