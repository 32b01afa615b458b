package dev.throng.engine.schema;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lengths of time as documents write them: {@code 250ms}, {@code 1.5s}, {@code 60m}, {@code 7d}.
 */
public final class Durations {
  private record Unit(String suffix, long millis) {}

  private static final List<Unit> LARGEST_FIRST =
      List.of(
          new Unit("d", 86_400_000),
          new Unit("h", 3_600_000),
          new Unit("m", 60_000),
          new Unit("s", 1_000),
          new Unit("ms", 1));
  private static final Pattern FORM = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,3})?) ?([a-z]+)");

  private Durations() {}

  /** Writes the duration in the largest unit that keeps it whole. */
  public static String format(Duration duration) {
    long millis = duration.toMillis();
    for (Unit unit : LARGEST_FIRST) {
      if (millis != 0 && millis % unit.millis() == 0) {
        return millis / unit.millis() + unit.suffix();
      }
    }
    return "0s";
  }

  public static Optional<Duration> parse(String text) {
    Matcher form = FORM.matcher(text);
    if (!form.matches()) {
      return Optional.empty();
    }
    return LARGEST_FIRST.stream()
        .filter(unit -> unit.suffix().equals(form.group(2)))
        .map(unit -> new BigDecimal(form.group(1)).multiply(BigDecimal.valueOf(unit.millis())))
        .filter(millis -> millis.stripTrailingZeros().scale() <= 0)
        .map(millis -> Duration.ofMillis(millis.longValueExact()))
        .findFirst();
  }
}
