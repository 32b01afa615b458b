package dev.throng.content.rules;

import dev.throng.content.document.Findings;
import dev.throng.content.document.Shape;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Refers;
import java.lang.reflect.RecordComponent;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks that each count of goods is one that somebody could hold. */
public final class Counts {
  private final Rulebook rules;
  private final Findings findings;

  public Counts(Rulebook rules, Findings findings) {
    this.rules = rules;
    this.findings = findings;
  }

  /** Every price, cost, reward and the like in the record that the findings are about. */
  public void check(Record document) {
    Keys.walk(document, this::check);
  }

  void check(Record owner, String key, String id, long count) {
    String problem = problem(id, count);
    if (problem != null) {
      findings.blame(owner, key, problem);
    }
  }

  @Nullable String problem(String id, long count) {
    Goods goods = rules.goods(id);
    if (count < 1) {
      return "must be at least 1, not %d; leave it out for none".formatted(count);
    } else if (goods instanceof Currency currency && count > currency.max()) {
      return "must be at most %d, the max of %s, not %d".formatted(currency.max(), id, count);
    } else if (goods instanceof Item item && findings.isSound(item, "stack")) {
      long most = (long) item.stack() * EconomyRules.Space.MOST;
      if (count > most) {
        return "must be at most %d, not %d, since no bag has more than %d slots and %s has a stack of %d"
            .formatted(most, count, EconomyRules.Space.MOST, id, item.stack());
      }
    }
    return null;
  }

  private void check(Record owner, RecordComponent key, Object value) {
    Refers refers = key.getAnnotation(Refers.class);
    if (refers != null
        && Goods.class.isAssignableFrom(refers.value())
        && value instanceof Map<?, ?> counts) {
      counts.forEach(
          (id, held) -> {
            if (held instanceof Long count) {
              check(owner, Shape.keyOf(key) + "." + id, (String) id, count);
            }
          });
    }
  }
}
