package dev.throng.server.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.SpoofChecker;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.ULocale;
import dev.throng.server.store.Roster;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a name may be, and the keys by which the store knows that two are the same to a reader. */
public final class Names {
  public static final int LONGEST_CHARACTER = 32;

  /** The rest of a sentence for one who has given what {@link #asCharacter} does not take. */
  public static final String SPELLING =
      "must be 1 to 32 letters, digits, spaces and _ - . ' and start with a letter or a digit.";

  /** Before cleaning, whose cost grows faster than the text. */
  private static final int LONGEST_RAW = 512;

  private static final Normalizer2 NFKC = Normalizer2.getNFKCInstance();
  private static final Normalizer2 FOLD = Normalizer2.getNFKCCasefoldInstance();
  private static final SpoofChecker LOOKS = new SpoofChecker.Builder().build();

  private static final UnicodeSet INVISIBLE =
      new UnicodeSet("[[:Default_Ignorable_Code_Point:]-[\\u200C]]").freeze();
  private static final UnicodeSet PRINTABLE =
      new UnicodeSet("[[^[:C:][:Zl:][:Zp:]\\uFFFD][\\u200C]]").freeze();
  private static final UnicodeSet IN_CHARACTER_NAME =
      new UnicodeSet("[[:L:][:Mn:][:Mc:][:Nd:]\\u0020_\\-.'\\u2019\\u00B7\\u30FB\\u200C]").freeze();

  /** Persian is spelled with the zero-width non-joiner; elsewhere it is only invisible. */
  private static final Pattern IDLE_NON_JOINER =
      Pattern.compile("(?<!\\p{IsArabic})\\u200C|\\u200C(?!\\p{IsArabic})");

  /** What skeletons keep and eyes miss: a dot on a dotted letter, and Arabic's stretching line. */
  private static final Pattern UNNOTICED = Pattern.compile("(?<=[ijl])\\u0307|\\u0640");

  private static final Pattern SPACES = Pattern.compile("\\p{Zs}+");
  private static final Pattern BAD_START_OR_TOWER = Pattern.compile("^[^\\p{L}\\p{Nd}]|\\p{M}{5}");

  private Names() {}

  public static Optional<String> asAccount(String raw) {
    return printable(raw, 4, 64);
  }

  public static Optional<String> asNickname(String raw) {
    return printable(raw, 1, 64);
  }

  /**
   * The name as it is stored and shown, if it can be one. Families and guilds are spelled so too.
   */
  public static Optional<String> asCharacter(String raw) {
    return printable(raw, 1, LONGEST_CHARACTER)
        .filter(IN_CHARACTER_NAME::containsAll)
        .filter(name -> !BAD_START_OR_TOWER.matcher(name).find());
  }

  /** As much of the text as can stand in a character's name of that length. */
  public static Optional<String> characterFrom(String text, int longest) {
    return asCharacter(
        text.codePoints()
            .filter(IN_CHARACTER_NAME::contains)
            .dropWhile(c -> !UCharacter.isLetterOrDigit(c))
            .limit(longest)
            .mapToObj(Character::toString)
            .collect(Collectors.joining()));
  }

  /** Ignores case and nothing more, so a look-alike does not log in. */
  public static String loginKey(String name) {
    return Roster.foldedKey(name);
  }

  /**
   * Two names clash if they share a key. One key would not do: {@code I} is {@code i} by case and
   * {@code l} by look, and merging all three would make Lia and Ila one name. So there is a key for
   * how the name looks as written, in lower case and in upper case, and for the lower case of how
   * it looks.
   */
  public static Set<String> keys(String name) {
    Set<String> keys = new HashSet<>(Set.of(loginKey(name)));
    Stream.of(
            name,
            FOLD.normalize(name),
            UCharacter.toUpperCase(ULocale.ROOT, name),
            FOLD.normalize(look(name)))
        .forEach(form -> keys.add("look1:" + look(form)));
    return keys;
  }

  private static String look(String name) {
    return UNNOTICED.matcher(LOOKS.getSkeleton(name)).replaceAll("");
  }

  /** Drops what cannot be seen, and gives each character and each gap one spelling. */
  private static Optional<String> printable(String raw, int shortest, int longest) {
    if (raw.length() > LONGEST_RAW) {
      return Optional.empty();
    }
    String visible =
        raw.codePoints()
            .filter(c -> !INVISIBLE.contains(c))
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    String joined = IDLE_NON_JOINER.matcher(visible).replaceAll("");
    String name = SPACES.matcher(NFKC.normalize(joined)).replaceAll(" ").strip();
    int length = name.codePointCount(0, name.length());
    boolean fits = length >= shortest && length <= longest;
    return fits && PRINTABLE.containsAll(name) ? Optional.of(name) : Optional.empty();
  }
}
