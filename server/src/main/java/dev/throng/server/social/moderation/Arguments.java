package dev.throng.server.social.moderation;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a command's line into words. One that has spaces goes in double quotes. */
final class Arguments {
  /** Phones curl their quotes. */
  private static final Pattern WORD =
      Pattern.compile("(?U)\\s*(?:[\"“„]([^\"“”]*)[\"“”]|([^\"“„\\s]\\S*))(?=\\s|$)\\s*");

  /**
   * The shape of a line.
   *
   * @param prose whether the last of {@code most} is the rest of the line, as it was written
   */
  record Shape(int least, int most, boolean prose) {
    static Shape words(int least, int most) {
      return new Shape(least, most, false);
    }

    static Shape prose(int least, int most) {
      return new Shape(least, most, true);
    }
  }

  private Arguments() {}

  /** Empty if it has too few or too many, or a quote that is not closed. */
  static Optional<List<String>> split(String line, Shape shape) {
    List<String> words = new ArrayList<>();
    String rest = line.strip();
    while (!rest.isEmpty()) {
      Matcher word = WORD.matcher(rest);
      if (shape.prose() && words.size() == shape.most() - 1) {
        words.add(rest);
        break;
      } else if (words.size() == shape.most() || !word.lookingAt()) {
        return Optional.empty();
      }
      words.add(Objects.requireNonNullElse(word.group(1), word.group(2)));
      rest = rest.substring(word.end());
    }
    return words.size() < shape.least() ? Optional.empty() : Optional.of(words);
  }
}
