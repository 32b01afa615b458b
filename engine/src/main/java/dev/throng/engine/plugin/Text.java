package dev.throng.engine.plugin;

import dev.throng.api.ScriptException;
import org.jspecify.annotations.Nullable;

/** Checks the text that scripts and clients give. Lengths are UTF-16 units. */
public final class Text {
  public static final int LONGEST_NAME = 64;

  private static final int LONGEST_QUOTE = 80;

  private Text() {}

  /** The name of a variable or a timer. */
  public static String name(String what, @Nullable String name) {
    String checked = shown(what, name, LONGEST_NAME);
    if (checked.isEmpty()) {
      throw new ScriptException(what + " must not be empty");
    }
    return checked;
  }

  /** What people may see, in which the only control characters are line feeds and tabs. */
  public static String shown(String what, @Nullable String text, int longest) {
    String checked = storable(what, text, longest);
    for (int i = 0; i < checked.length(); i++) {
      char unit = checked.charAt(i);
      if (Character.isISOControl(unit) && unit != '\n' && unit != '\t') {
        throw new ScriptException(what + " must not hold the control character " + code(unit));
      }
    }
    return checked;
  }

  /** What UTF-8 and PostgreSQL can hold: no NUL, and no half of a surrogate pair. */
  public static String storable(String what, @Nullable String text, int longest) {
    if (text == null) {
      throw new ScriptException(what + " is missing");
    } else if (text.length() > longest) {
      throw new ScriptException(
          what + " must be at most " + longest + " characters, not " + text.length());
    }
    for (int i = 0; i < text.length(); ) {
      int point = text.codePointAt(i);
      if (point == 0 || isHalf(point)) {
        throw new ScriptException(what + " must not hold " + code(point) + ", which is not text");
      }
      i += Character.charCount(point);
    }
    return text;
  }

  /** Any text as one line for a log, so that it cannot pass for another. */
  public static String line(String text, int longest) {
    var line = new StringBuilder();
    cut(text, longest)
        .codePoints()
        .forEach(point -> line.appendCodePoint(breaksLine(point) || isHalf(point) ? ' ' : point));
    return text.length() > longest ? line + "..." : line.toString();
  }

  public static String quote(@Nullable String text) {
    return text == null ? "null" : "'" + line(text, LONGEST_QUOTE) + "'";
  }

  /** Its start, which never ends between the halves of a pair. */
  public static String cut(String text, int longest) {
    if (text.length() <= longest) {
      return text;
    }
    return text.substring(
        0, Character.isHighSurrogate(text.charAt(longest - 1)) ? longest - 1 : longest);
  }

  private static boolean breaksLine(int point) {
    return Character.isISOControl(point) || point == 0x2028 || point == 0x2029;
  }

  private static boolean isHalf(int point) {
    return point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE;
  }

  private static String code(int point) {
    return "U+%04X".formatted(point);
  }
}
