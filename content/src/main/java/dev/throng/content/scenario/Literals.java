package dev.throng.content.scenario;

import dev.throng.engine.rules.ValueType;
import org.jspecify.annotations.Nullable;

/** Turns what a scenario writes into the values of properties, variables and messages. */
final class Literals {
  private Literals() {}

  /**
   * Of the declared type if it can be, and otherwise of the type that it looks like, so that a
   * scenario can send a wrong value on purpose.
   */
  static Object read(String text, @Nullable ValueType declared) {
    if (declared == ValueType.TEXT) {
      return text;
    } else if (text.equals("true") || text.equals("false")) {
      return Boolean.valueOf(text);
    } else if (declared != ValueType.NUMBER && text.matches("-?\\d{1,18}")) {
      return Long.valueOf(text);
    } else if (text.matches("-?\\d{1,18}(\\.\\d{1,18})?")) {
      return Double.valueOf(text);
    }
    return text;
  }
}
