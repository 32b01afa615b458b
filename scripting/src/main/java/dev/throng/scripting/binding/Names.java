package dev.throng.scripting.binding;

import java.util.Locale;

/** How scripts spell the API's names. */
public final class Names {
  private Names() {}

  public static String snake(String javaName) {
    return javaName.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
  }

  static String withArticle(String noun) {
    return ("AEIOU".indexOf(noun.charAt(0)) < 0 ? "a " : "an ") + noun;
  }
}
