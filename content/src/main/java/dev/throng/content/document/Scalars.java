package dev.throng.content.document;

import static dev.throng.content.document.Fault.quote;

import dev.throng.engine.schema.Durations;
import dev.throng.engine.schema.Spelling;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Gives a single value the type that its component has. */
final class Scalars {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+(_\\d{3})*(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d{1,2})?");
  private static final Pattern LEADING_ZERO = Pattern.compile("[-+]?0[\\d_].*");
  private static final Pattern DOT_FOR_THOUSANDS = Pattern.compile("[-+]?\\d{1,3}\\.\\d{3}");
  private static final int MAX_NUMBER_CHARS = 40;

  /** The value does not fit. The message is the rest of a sentence that starts with its key. */
  static final class Misfit extends Exception {
    private static final long serialVersionUID = 1;

    Misfit(String problem) {
      super(problem, null, false, false);
    }
  }

  private Scalars() {}

  static Object convert(Node.Scalar scalar, Class<?> type) throws Misfit {
    if (scalar.text().indexOf(TextFile.UNDECODABLE) >= 0) {
      throw new Misfit("has bytes that are not UTF-8; save the file as UTF-8");
    }
    if (type == String.class) {
      return scalar.text();
    }
    String text = scalar.text().strip();
    if (type == Object.class) {
      return scalar.quoted() ? scalar.text() : guess(text);
    }
    if (type == int.class || type == Integer.class) {
      return (int) whole(text, Integer.MAX_VALUE);
    }
    if (type == long.class || type == Long.class) {
      return whole(text, Long.MAX_VALUE);
    }
    if (type == double.class || type == Double.class) {
      return number(text, "a number such as 12 or 0.5").doubleValue();
    }
    if (type == boolean.class || type == Boolean.class) {
      return truth(text);
    }
    if (type == Duration.class) {
      if (text.startsWith("-")) {
        throw mustBe("a time that is not negative", text);
      }
      return Durations.parse(text)
          .orElseThrow(() -> mustBe("a time with a unit (ms, s, m, h or d), such as 5s", text));
    }
    if (type == Path.class) {
      return path(scalar);
    }
    if (type.isEnum()) {
      return constant(text, Shape.constantsOf(type));
    }
    throw new IllegalStateException("a document cannot hold a " + type.getName());
  }

  /** A flag, a number or else text, for a value whose type only a script knows. */
  private static Object guess(String text) throws Misfit {
    if (text.matches("(?i)true|false")) {
      return truth(text);
    } else if (!NUMBER.matcher(text).matches()) {
      return text;
    } else if (text.matches("[-+]?[\\d_]+")) {
      return whole(text, Long.MAX_VALUE);
    }
    return number(text, "a number such as 12 or 0.5").doubleValue();
  }

  private static long whole(String text, long most) throws Misfit {
    BigDecimal number = number(text, "a whole number");
    if (number.stripTrailingZeros().scale() > 0 || DOT_FOR_THOUSANDS.matcher(text).matches()) {
      throw mustBe("a whole number", text);
    }
    if (number.abs().compareTo(BigDecimal.valueOf(most)) > 0) {
      throw new Misfit("is too large: " + quote(text));
    }
    return number.longValueExact();
  }

  private static BigDecimal number(String text, String expected) throws Misfit {
    if (text.length() > MAX_NUMBER_CHARS || !NUMBER.matcher(text).matches()) {
      throw mustBe(expected, text);
    }
    if (LEADING_ZERO.matcher(text).matches()) {
      throw new Misfit("has a leading zero, which could mean octal: " + quote(text));
    }
    return new BigDecimal(text.replace("_", ""));
  }

  private static boolean truth(String text) throws Misfit {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw mustBe("true or false", text);
    };
  }

  // A path in a file means the same whichever folder the program was started in.
  private static Path path(Node.Scalar scalar) throws Misfit {
    if (scalar.text().isBlank()) {
      throw new Misfit("must not be empty");
    }
    try {
      return scalar.place() instanceof Place.InFile place
          ? place.file().resolveSibling(scalar.text())
          : Path.of(scalar.text());
    } catch (InvalidPathException e) {
      throw mustBe("a path", scalar.text());
    }
  }

  private static Object constant(String text, List<Enum<?>> constants) throws Misfit {
    List<String> names = constants.stream().map(Shape::nameOf).toList();
    for (int i = 0; i < constants.size(); i++) {
      if (Spelling.fold(names.get(i)).equals(Spelling.fold(text))) {
        return constants.get(i);
      }
    }
    throw new Misfit(
        "must be one of %s, not %s%s"
            .formatted(String.join(", ", names), quote(text), Spelling.suggest(text, names)));
  }

  private static Misfit mustBe(String expected, String text) {
    return new Misfit("must be " + expected + ", not " + quote(text));
  }
}
