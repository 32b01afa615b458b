package dev.throng.server.audit;

/** Makes stored text safe to print: it cannot break a line, steer a terminal or end its quotes. */
public final class Printable {
  private static final int LONGEST = 200;

  private Printable() {}

  /** An id as it is, and anything else in quotes. */
  public static String word(String text) {
    return text.length() <= LONGEST && text.matches("[\\w-]+") ? text : quoted(text);
  }

  public static String quoted(String text) {
    return quoted(text, LONGEST);
  }

  /** Cuts it short after so many code points. */
  public static String quoted(String text, int longest) {
    var out = new StringBuilder("\"");
    text.codePoints().limit(longest).forEach(c -> escape(c, out));
    return out.append(text.codePointCount(0, text.length()) > longest ? "...\"" : "\"").toString();
  }

  private static void escape(int c, StringBuilder out) {
    switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          out.append("\\u%04x".formatted(c));
      default -> out.append(c == '"' || c == '\\' ? "\\" : "").appendCodePoint(c);
    }
  }
}
