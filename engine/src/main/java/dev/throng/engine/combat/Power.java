package dev.throng.engine.combat;

import dev.throng.engine.rules.Amount;
import dev.throng.engine.rules.Attribute;
import dev.throng.engine.rules.Profile;
import dev.throng.engine.rules.Rulebook;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Someone's level and attributes at one moment, which is all that an amount depends on. */
record Power(int level, Map<String, Double> attributes) {
  /** That of nobody: every amount is its base. */
  static final Power NONE = new Power(1, Map.of());

  static Power of(
      Rulebook rules,
      Profile profile,
      int level,
      Map<String, Double> gear,
      Collection<Bearing> effects) {
    var bare = new Power(level, Map.of());
    if (rules.attributes().isEmpty()) {
      return bare;
    }
    var attributes = new LinkedHashMap<String, Double>();
    for (Attribute attribute : rules.attributes().values()) {
      Amount own = profile.attributes().get(attribute.id());
      double value = own == null ? attribute.base() : bare.workOut(own);
      value += gear.getOrDefault(attribute.id(), 0.0);
      for (Bearing effect : effects) {
        value += effect.stacks * effect.rule.attributes().getOrDefault(attribute.id(), 0.0);
      }
      attributes.put(attribute.id(), bounded(value));
    }
    return new Power(level, attributes);
  }

  /** Within what a file may give. Not a number is nothing. */
  static double bounded(double amount) {
    return Double.isNaN(amount) ? 0 : Math.clamp(amount, -Amount.MOST, Amount.MOST);
  }

  /** The nearest count of points, which is never less than 0. */
  static int points(double amount) {
    return (int) Math.max(0, Math.round(bounded(amount)));
  }

  double attribute(@Nullable String id) {
    return id == null ? 0 : attributes.getOrDefault(id, 0.0);
  }

  double workOut(Amount amount) {
    double value = amount.base() + amount.perLevel() * (level - 1);
    for (Map.Entry<String, Double> share : amount.per().entrySet()) {
      value += share.getValue() * attribute(share.getKey());
    }
    return bounded(value);
  }
}
