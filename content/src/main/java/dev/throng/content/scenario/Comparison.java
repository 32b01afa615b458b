package dev.throng.content.scenario;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a number should be: {@code 5}, {@code below 5}, {@code above 5}, {@code at least 5}, {@code
 * at most 5} or {@code 5 to 9}. They are words because YAML gives {@code >} a meaning of its own.
 *
 * @param percent whether it is of a maximum, as in {@code below 50%}
 */
record Comparison(DoublePredicate test, boolean percent) {
  static final String FORMS = "5, below 5, above 5, at least 5, at most 5 or 5 to 9";

  private static final String NUMBER = "(-?\\d{1,18}(?:\\.\\d{1,18})?)";
  private static final Pattern BOUND =
      Pattern.compile("(below |above |at least |at most |)" + NUMBER + " ?(%?)");
  private static final Pattern SPAN = Pattern.compile(NUMBER + " ?%? to " + NUMBER + " ?(%?)");

  /** Sums of decimal fractions are not exact. */
  private static final double TOLERANCE = 1e-9;

  static Optional<Comparison> parse(String text) {
    String plain = text.strip().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
    Matcher span = SPAN.matcher(plain);
    if (span.matches()) {
      double least = Double.parseDouble(span.group(1));
      double most = Double.parseDouble(span.group(2));
      return Optional.of(new Comparison(n -> n >= least && n <= most, plain.contains("%")));
    }
    Matcher bound = BOUND.matcher(plain);
    if (!bound.matches()) {
      return Optional.empty();
    }
    double limit = Double.parseDouble(bound.group(2));
    DoublePredicate test =
        switch (bound.group(1).strip()) {
          case "below" -> n -> n < limit;
          case "above" -> n -> n > limit;
          case "at least" -> n -> n >= limit;
          case "at most" -> n -> n <= limit;
          default -> n -> Math.abs(n - limit) < TOLERANCE;
        };
    return Optional.of(new Comparison(test, plain.contains("%")));
  }

  /** Whether a value of any type is what some text says. Text is only ever equal or not. */
  static boolean matches(String expected, @Nullable Object actual) {
    return actual instanceof Number number
        ? parse(expected)
            .filter(it -> !it.percent && it.test.test(number.doubleValue()))
            .isPresent()
        : expected.equals(show(actual));
  }

  static String show(@Nullable Object value) {
    return switch (value) {
      case null -> Expectation.NONE;
      case Double number when Double.isFinite(number) ->
          BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
      default -> value.toString();
    };
  }

  boolean holdsFor(int points, int most) {
    return test.test(percent ? 100.0 * points / most : points);
  }
}
