package dev.throng.engine.schema;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Lets a record's constructor check all of its components before it refuses, so that the binder can
 * report each one at its own line.
 *
 * {@snippet :
 * new Checks().range("port", port, 0, 65_535).that("name", !name.isBlank(), "is empty").done();
 * }
 */
public final class Checks {
  private final Map<String, String> problems = new LinkedHashMap<>();

  /** Thrown by {@link #done}. */
  public static final class Failed extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public final transient Map<String, String> problemsByKey;

    private Failed(Map<String, String> problemsByKey) {
      super(
          problemsByKey.entrySet().stream()
              .map(problem -> problem.getKey() + " " + problem.getValue())
              .collect(joining("; ")));
      this.problemsByKey = problemsByKey;
    }
  }

  /**
   * Notes a problem unless the condition holds. Only the first for each key is kept.
   *
   * @param key a component, or a dotted path into one
   * @param problem the rest of a sentence that starts with the key
   */
  public Checks that(String key, boolean holds, String problem) {
    if (!holds) {
      problems.putIfAbsent(key, problem);
    }
    return this;
  }

  public Checks range(String key, double value, double least, double most) {
    return that(key, value >= least && value <= most, outside(value, least, most));
  }

  public Checks range(String key, Duration value, Duration least, Duration most) {
    return that(
        key,
        value.compareTo(least) >= 0 && value.compareTo(most) <= 0,
        outside(Durations.format(value), Durations.format(least), Durations.format(most)));
  }

  /** A TCP or UDP port, where 0 asks for any that is free. */
  public Checks port(String key, int value) {
    return range(key, value, 0, 65_535);
  }

  /** One line of text that people will see. */
  public Checks label(String key, String value, int mostCharacters) {
    return that(key, !value.isBlank(), "must not be empty")
        .that(key, value.chars().noneMatch(Character::isISOControl), "must be one line of text")
        .that(
            key,
            value.codePointCount(0, value.length()) <= mostCharacters,
            "must be at most " + mostCharacters + " characters");
  }

  /** For a caller that reports the problems itself. */
  public Map<String, String> problemsByKey() {
    return Collections.unmodifiableMap(problems);
  }

  /** Throws {@link IllegalArgumentException} if any check failed. */
  public void done() {
    if (!problems.isEmpty()) {
      throw new Failed(problems);
    }
  }

  public static String outside(double value, double least, double most) {
    return outside(plain(value), plain(least), plain(most));
  }

  private static String outside(String value, String least, String most) {
    return "must be from %s to %s, not %s".formatted(least, most, value);
  }

  private static String plain(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : Double.toString(value);
  }
}
