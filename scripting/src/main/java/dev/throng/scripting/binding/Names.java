package dev.throng.scripting.binding;

import java.util.Locale;
import java.util.Set;

/** How scripts spell the API's names. */
public final class Names {
  private static final Set<String> PYTHON_KEYWORDS =
      Set.of(
          "and",
          "as",
          "async",
          "await",
          "def",
          "del",
          "elif",
          "except",
          "from",
          "global",
          "in",
          "is",
          "lambda",
          "nonlocal",
          "not",
          "or",
          "pass",
          "raise",
          "with",
          "yield");

  private Names() {}

  public static String snake(String javaName) {
    return javaName.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
  }

  /** A name that Python reserves gets an underscore after it, as is usual there. */
  public static String python(String snakeName) {
    return PYTHON_KEYWORDS.contains(snakeName) ? snakeName + "_" : snakeName;
  }

  static String withArticle(String noun) {
    return ("AEIOU".indexOf(noun.charAt(0)) < 0 ? "a " : "an ") + noun;
  }
}
