package dev.throng.engine.rules;

import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Refers;
import java.util.Map;

/**
 * A number that depends on someone: the base, plus so much for each level after the first, plus a
 * share of some attributes.
 */
public record Amount(
    double base, double perLevel, @Refers(Attribute.class) Map<String, Double> per) {

  /** No amount that a file or a script gives is larger, or smaller than its negative. */
  public static final double MOST = 1e9;

  public static final Amount DEFAULT = of(0);

  public Amount {
    var checks =
        new Checks().range("base", base, -MOST, MOST).range("perLevel", perLevel, -MOST, MOST);
    per.forEach((attribute, share) -> checks.range("per." + attribute, share, -MOST, MOST));
    checks.done();
  }

  public static Amount of(double base) {
    return new Amount(base, 0, Map.of());
  }
}
