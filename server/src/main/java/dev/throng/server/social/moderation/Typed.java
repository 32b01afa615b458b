package dev.throng.server.social.moderation;

import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import dev.throng.engine.schema.Durations;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import dev.throng.server.store.social.moderation.Labels;
import dev.throng.server.store.social.moderation.Whom;
import dev.throng.server.text.NameKeys;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads what staff and operators type, in the game and in the admin API alike. Any thread. */
public final class Typed {
  public static final int LONGEST_REMARK = 200;

  /** For one that has no end. */
  public static final String FOREVER = "forever";

  private static final Duration SHORTEST = Duration.ofSeconds(1);
  private static final Duration LONGEST = Duration.ofDays(3_650);
  private static final int LONGEST_RAW = 1_000;
  private static final Normalizer2 NFKC = Normalizer2.getNFKCInstance();
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\uFEFF\\u200B]+");
  private static final Pattern PREFIXED = Pattern.compile("(?is)(account|id) ?: ?(.*)");
  private static final Pattern PART = Pattern.compile(" ?(\\d{1,6}(?:\\.\\d{1,2})?) ?([A-Za-z]+)");

  /** What could steer a terminal, turn a line round, or pass for a link. */
  private static final UnicodeSet UNFIT =
      new UnicodeSet(
              "[[:Cc:][:Cs:][:Noncharacter_Code_Point:]\\u202A-\\u202E\\u2066-\\u2069\\uFFFC]")
          .freeze();

  private static final Map<Pattern, Duration> UNITS =
      Map.of(
          Pattern.compile("(?i)s|secs?|seconds?"), Duration.ofSeconds(1),
          // A lone M may be meant for a month.
          Pattern.compile("m|(?i)mins?|minutes?"), Duration.ofMinutes(1),
          Pattern.compile("(?i)h|hrs?|hours?"), Duration.ofHours(1),
          Pattern.compile("(?i)d|days?"), Duration.ofDays(1),
          Pattern.compile("(?i)w|weeks?"), Duration.ofDays(7));

  /** How long a sanction lasts; null for ever. */
  public record Term(@Nullable Duration length) {
    @Override
    public String toString() {
      return length == null ? FOREVER : Durations.format(length);
    }
  }

  private Typed() {}

  /** A character's name, {@code account:NAME} or {@code id:NUMBER}. No character's has a colon. */
  public static Checked<Whom> whom(String raw, @Nullable String realm) {
    String typed = tidy(raw);
    Matcher prefixed = PREFIXED.matcher(typed);
    if (typed.isEmpty() || typed.length() > LONGEST_REMARK) {
      return invalid("Name a character, or write account:NAME or id:NUMBER.");
    } else if (!prefixed.matches()) {
      return new Checked.Passed<>(new Whom.CharacterName(typed, NameKeys.of(typed), realm));
    } else if (prefixed.group(1).equalsIgnoreCase("id")) {
      return prefixed.group(2).matches("[0-9]{1,18}")
          ? new Checked.Passed<>(new Whom.AccountId(Long.parseLong(prefixed.group(2))))
          : invalid("An account's id is a whole number, as in id:42.");
    }
    String name = prefixed.group(2);
    return new Checked.Passed<>(new Whom.AccountName("account:" + name, NameKeys.ofAccount(name)));
  }

  /** Such as {@code 30m}, {@code 1.5h}, {@code 1d12h}, {@code 2 weeks} or {@code forever}. */
  public static Checked<Term> term(String raw) {
    String typed = raw.length() > LONGEST_REMARK ? "" : tidy(NFKC.normalize(raw));
    if (typed.equalsIgnoreCase(FOREVER)) {
      return new Checked.Passed<>(new Term(null));
    }
    Duration length = Duration.ZERO;
    Matcher part = PART.matcher(typed);
    do {
      Optional<Duration> unit = part.lookingAt() ? unit(part.group(2)) : Optional.empty();
      if (unit.isEmpty()) {
        return invalid("A duration is like 90s, 30m, 1.5h, 7d or 2w, or else is forever.");
      }
      long hundredths = new BigDecimal(part.group(1)).movePointRight(2).longValueExact();
      length = length.plus(unit.get().multipliedBy(hundredths).dividedBy(100));
      part.region(part.end(), typed.length());
    } while (part.regionStart() < typed.length());
    return length.compareTo(SHORTEST) >= 0 && length.compareTo(LONGEST) <= 0
        ? new Checked.Passed<>(new Term(length))
        : invalid("A duration is from 1s to 3650d, or else is forever.");
  }

  /** One that the player will read, and that must not be empty. */
  public static Checked<String> reason(String raw) {
    return remark("reason", raw)
        .and(text -> text.isEmpty() ? invalid("Give a reason.") : new Checked.Passed<>(text));
  }

  /** One line of text, which may be empty. */
  public static Checked<String> remark(String what, String raw) {
    String text = raw.length() > LONGEST_RAW ? raw : tidy(raw);
    if (text.codePointCount(0, text.length()) > LONGEST_REMARK) {
      return invalid("The %s has more than %d characters.".formatted(what, LONGEST_REMARK));
    }
    return UNFIT.containsSome(text)
        ? invalid("The " + what + " has a control character.")
        : new Checked.Passed<>(text);
  }

  /** One of some constants, in any letter case. */
  public static <E extends Enum<E>> Checked<E> oneOf(String what, String raw, List<E> choices) {
    String typed = tidy(raw);
    for (E choice : choices) {
      if (choice.name().equalsIgnoreCase(typed)) {
        return new Checked.Passed<>(choice);
      }
    }
    String labels = choices.stream().map(Labels::of).collect(Collectors.joining(", "));
    return invalid("The " + what + " must be one of: " + labels + ".");
  }

  private static Optional<Duration> unit(String name) {
    return UNITS.entrySet().stream()
        .filter(unit -> unit.getKey().matcher(name).matches())
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static String tidy(String raw) {
    return SPACES.matcher(raw).replaceAll(" ").strip();
  }

  private static <T> Checked<T> invalid(String message) {
    return Checked.failed(Verdict.INVALID, message);
  }
}
