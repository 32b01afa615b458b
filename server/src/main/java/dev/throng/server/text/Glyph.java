package dev.throng.server.text;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.SpoofChecker;
import com.ibm.icu.text.UnicodeSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A character with the marks on it, and what a reader could take it for.
 *
 * @param spelling what it is, {@linkplain #fold folded}
 * @param readings that, and the same without its accents
 * @param likenesses the letters that it only resembles
 */
record Glyph(
    String text, Kind kind, String spelling, List<String> readings, List<String> likenesses) {

  /** What part it can play in a word. */
  enum Kind {
    LETTER,
    DIGIT,
    /** It may be a word by itself: an emoji, or a letter of a script that is written unspaced. */
    SIGN,
    /** What may be put inside a word to disguise it, such as a full stop. */
    FILLER,
    /** A space, or the end of a clause. */
    GAP,
    /** No word goes on past it, or "he'll" would be a curse. */
    STOP
  }

  private static final Normalizer2 FOLD = Normalizer2.getNFKCCasefoldInstance();
  private static final Normalizer2 NFD = Normalizer2.getNFDInstance();
  private static final Normalizer2 NFKD = Normalizer2.getNFKDInstance();
  private static final SpoofChecker LOOKS = new SpoofChecker.Builder().build();

  private static final UnicodeSet CLINGING =
      set("[[:M:][:Grapheme_Extend:][:Default_Ignorable_Code_Point:]\\u0640]");

  /** Not the vowels of Hindi or Thai, nor the voicing of kana, which make another word. */
  private static final UnicodeSet ACCENTS =
      set("[[[[:sc=Inherited:][:sc=Hebr:][:sc=Arab:][:sc=Cyrl:]]&[:M:]-[\\u3099\\u309A]]\\u0640]");

  private static final UnicodeSet LETTERS = set("[:L:]");
  private static final UnicodeSet DIGITS = set("[:Nd:]");
  private static final UnicodeSet SIGNS =
      set("[[:sc=Han:][:sc=Hira:][:sc=Kana:][:sc=Hang:][:lb=SA:][:Extended_Pictographic:]\\u30FC]");
  private static final UnicodeSet GAPS = set("[[:White_Space:][[:Terminal_Punctuation:]-[.]]]");
  private static final UnicodeSet STOPS = set("['\\u2019\\uFFFC]");

  /** Unicode's data on confusables lacks small capitals and letters with strokes or in squares. */
  private static final Pattern LATIN =
      Pattern.compile(".*LATIN .*LETTER (?:SMALL CAPITAL |DOTLESS )?([A-Z])(?: WITH .*)?");

  /** By how something looks, the letters that look so in either case. */
  private static final Map<String, List<String>> LETTERS_BY_LOOK = lettersByLook();

  private static final List<Glyph> ASCII =
      IntStream.range(0, 128).mapToObj(point -> make(Character.toString(point))).toList();
  private static final LoadingCache<String, Glyph> KNOWN =
      Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build(Glyph::make);

  static List<Glyph> split(String text) {
    var glyphs = new ArrayList<Glyph>(text.length());
    for (int from = 0, to; from < text.length(); from = to) {
      to = CLINGING.span(text, text.offsetByCodePoints(from, 1), UnicodeSet.SpanCondition.SIMPLE);
      boolean plain = to == from + 1 && text.charAt(from) < ASCII.size();
      glyphs.add(plain ? ASCII.get(text.charAt(from)) : KNOWN.get(text.substring(from, to)));
    }
    return glyphs;
  }

  /** One spelling for every case and width, and for both kinds of kana. */
  static String fold(String text) {
    var folded = new StringBuilder(text.length());
    NFD.normalize(FOLD.normalize(text))
        .codePoints()
        .map(point -> point >= 'ァ' && point <= 'ヶ' ? point - 'ァ' + 'ぁ' : point)
        .forEach(folded::appendCodePoint);
    return folded.toString();
  }

  boolean isUpperCase() {
    return UCharacter.isUUppercase(text.codePointAt(0));
  }

  boolean isLowerCase() {
    return UCharacter.isULowercase(text.codePointAt(0));
  }

  private static Glyph make(String text) {
    String spelling = fold(text);
    String bare = without(spelling, ACCENTS::contains);
    int base = NFKD.normalize(text).codePointAt(0);
    Set<String> likenesses =
        new LinkedHashSet<>(LETTERS_BY_LOOK.getOrDefault(look(base), List.of()));
    standsFor(base).codePoints().mapToObj(Character::toString).forEach(likenesses::add);
    Matcher latin = LATIN.matcher(base < 128 ? "" : Objects.toString(Character.getName(base)));
    if (latin.matches()) {
      likenesses.add(fold(latin.group(1)));
    }
    List<String> readings = bare.equals(spelling) ? List.of(bare) : List.of(spelling, bare);
    readings.forEach(likenesses::remove);
    return new Glyph(
        text,
        latin.matches() ? Kind.LETTER : kindOf(base),
        spelling,
        readings,
        List.copyOf(likenesses));
  }

  private static Kind kindOf(int point) {
    if (SIGNS.contains(point)) {
      return Kind.SIGN;
    } else if (LETTERS.contains(point)) {
      return Kind.LETTER;
    } else if (DIGITS.contains(point)) {
      return Kind.DIGIT;
    }
    return GAPS.contains(point) ? Kind.GAP : STOPS.contains(point) ? Kind.STOP : Kind.FILLER;
  }

  private static String standsFor(int point) {
    return switch (point) {
      case '4', '@' -> "a";
      case '3', '€' -> "e";
      case '!' -> "i";
      case '5', '$' -> "s";
      case '7', '+' -> "t";
      case 'к', 'κ' -> "k";
      default -> "";
    };
  }

  private static Map<String, List<String>> lettersByLook() {
    Map<String, List<String>> letters = new HashMap<>();
    for (int letter :
        "abcdefghijklmnopqrstuvwxyzабвгдежзиклмнопрстухαβεζηικμνορτυχ".chars().toArray()) {
      for (int form : new int[] {letter, UCharacter.toUpperCase(letter)}) {
        letters
            .computeIfAbsent(look(form), _ -> new ArrayList<>())
            .add(fold(Character.toString(letter)));
      }
    }
    return letters;
  }

  private static String look(int point) {
    return LOOKS.getSkeleton(Character.toString(point));
  }

  private static String without(String text, IntPredicate unwanted) {
    var left = new StringBuilder();
    text.codePoints().filter(unwanted.negate()).forEach(left::appendCodePoint);
    return left.toString();
  }

  private static UnicodeSet set(String pattern) {
    return new UnicodeSet(pattern).freeze();
  }
}
