package dev.throng.server.store.sql;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Any string as the value of a {@code text} column, which can hold neither U+0000 nor half of a
 * surrogate pair. Those are written as the noncharacter U+FFFF and four hex digits, as is U+FFFF
 * itself. Ordinary text stays as it is.
 */
public final class StoredText {
  private static final char ESCAPE = '\uFFFF';
  private static final Pattern ESCAPED = Pattern.compile(ESCAPE + "(\\p{XDigit}{4})");

  private StoredText() {}

  public static String write(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (isUnfit(text.charAt(i))) {
        return escape(text);
      }
    }
    return text;
  }

  public static String read(String stored) {
    return ESCAPED
        .matcher(stored)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    Character.toString(HexFormat.fromHexDigits(found.group(1)))));
  }

  private static String escape(String text) {
    var out = new StringBuilder();
    text.codePoints()
        .forEach(
            c -> {
              if (isUnfit(c)) {
                out.append(ESCAPE).append(HexFormat.of().toHexDigits((char) c));
              } else {
                out.appendCodePoint(c);
              }
            });
    return out.toString();
  }

  private static boolean isUnfit(int c) {
    return c == 0 || c == ESCAPE || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE);
  }
}
