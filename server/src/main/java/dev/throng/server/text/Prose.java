package dev.throng.server.text;

import com.ibm.icu.text.UnicodeSet;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes a player's text safe to show. What its author could not see is dropped, since they could
 * not mend it either; what is no text at all is for the caller to refuse. Nothing grows longer.
 */
public final class Prose {
  /** Tibetan and pointed Hebrew need this many on one letter. */
  private static final int MOST_MARKS = 4;

  private static final int NON_JOINER = 0x200C;
  private static final int JOINER = 0x200D;
  private static final int WORD_BREAK = 0x200B;
  private static final int BLACK_FLAG = 0x1F3F4;

  private static final UnicodeSet LINE_BREAKS = set("[\\n\\r\\u000B\\u000C\\u0085\\u2028\\u2029]");
  private static final UnicodeSet SPACES = set("[[:Zs:]\\t\\u2800\\U0001D159]");
  private static final UnicodeSet INVISIBLE =
      set("[[:Default_Ignorable_Code_Point:]\\uFFF9-\\uFFFB]");
  private static final UnicodeSet STACKING = set("[[:Mn:][:Me:]]");

  /** A game may draw its badges from the private use areas. */
  private static final UnicodeSet NO_TEXT =
      set("[[[:Cc:]-[:White_Space:]][:Cs:][:Co:][:Noncharacter_Code_Point:]\\uFFFD]");

  private static final UnicodeSet EMOJI = set("[:Emoji:]");
  private static final UnicodeSet PICTURES = set("[:Extended_Pictographic:]");
  private static final UnicodeSet ENDS_PICTURE =
      set("[[:Extended_Pictographic:][:Emoji_Modifier:]\\uFE0F]");
  private static final UnicodeSet PRESENTATIONS = set("[\\uFE0E\\uFE0F]");
  private static final UnicodeSet VARIATIONS = set("[[:Variation_Selector:]\\u180E]");
  private static final UnicodeSet VARIED = set("[[[:sc=Han:][:sc=Mong:][:sc=Mymr:]]&[:L:]]");
  private static final UnicodeSet UNSPACED = set("[:lb=SA:]");
  private static final UnicodeSet DIRECTION_MARKS = set("[\\u200E\\u200F\\u061C]");
  private static final UnicodeSet RIGHT_TO_LEFT = set("[[[:bc=R:][:bc=AL:]]&[:L:]]");

  /** The letters of Arabic and the scripts of India, whose shapes the two joiners choose. */
  private static final UnicodeSet SHAPED =
      set("[[[:jt=D:][:jt=R:][:scx=Arab:][:^InSC=Other:]]&[[:L:][:M:]]]");

  /** What makes a black flag that of Wales. */
  private static final Pattern REGION =
      Pattern.compile("[\\x{E0030}-\\x{E0039}\\x{E0061}-\\x{E007A}]{3,7}\\x{E007F}");

  private static final Pattern BLANK_LINES = Pattern.compile("\n{3,}");
  private static final Pattern SPACES_ENDING_LINE = Pattern.compile("(?<! ) ++\n");

  private final String raw;
  private final boolean lines;
  private final StringBuilder kept;
  private final boolean rightToLeft;
  private int last = ' ';
  private int marks;

  private Prose(String raw, boolean lines) {
    this.raw = raw;
    this.lines = lines;
    kept = new StringBuilder(raw.length());
    rightToLeft = RIGHT_TO_LEFT.containsSome(raw);
  }

  /** The first code point that no text may hold. */
  public static OptionalInt flawIn(String raw) {
    return raw.codePoints().filter(NO_TEXT::contains).findFirst();
  }

  /** With one space for each gap, so that no part of it can be pushed on to a line of its own. */
  public static String line(String raw) {
    return new Prose(raw, false).clean();
  }

  /** With line feeds for all line breaks, and never two empty lines together. */
  public static String lines(String raw) {
    String text = new Prose(raw.replace("\r\n", "\n"), true).clean();
    return BLANK_LINES
        .matcher(SPACES_ENDING_LINE.matcher(text).replaceAll("\n"))
        .replaceAll("\n\n");
  }

  private String clean() {
    for (int at = 0; at < raw.length(); ) {
      int point = raw.codePointAt(at);
      at += Character.charCount(point);
      if (LINE_BREAKS.contains(point) || SPACES.contains(point)) {
        gap(point);
      } else if (INVISIBLE.contains(point)) {
        if (isNeeded(point, at < raw.length() ? raw.codePointAt(at) : ' ')) {
          keep(point);
        }
      } else if (!STACKING.contains(point)) {
        marks = 0;
        keep(point);
        at = point == BLACK_FLAG ? keepRegion(at) : at;
      } else if (point != last && marks++ < MOST_MARKS) {
        keep(point);
      }
    }
    return kept.toString().strip();
  }

  private void gap(int point) {
    if (lines && LINE_BREAKS.contains(point)) {
      keep('\n');
    } else if (lines || !SPACES.contains(last)) {
      keep(point == 0x3000 ? point : ' '); // Japanese is set with its own, wide space.
    }
  }

  /**
   * Whether an invisible character does honest work between the last that was kept and the next.
   */
  private boolean isNeeded(int point, int next) {
    return switch (point) {
      case JOINER ->
          SHAPED.contains(last) || (ENDS_PICTURE.contains(last) && PICTURES.contains(next));
      case NON_JOINER -> SHAPED.contains(last);
      case WORD_BREAK -> UNSPACED.contains(last) && UNSPACED.contains(next);
      default -> {
        if (PRESENTATIONS.contains(point)) {
          yield EMOJI.contains(last) || PICTURES.contains(last);
        }
        yield VARIATIONS.contains(point)
            ? VARIED.contains(last)
            : DIRECTION_MARKS.contains(point)
                && rightToLeft
                && !DIRECTION_MARKS.contains(last)
                && isVisible(next);
      }
    };
  }

  /** Whether it is sure to be kept and seen. A mark before any other could hold two gaps apart. */
  private static boolean isVisible(int point) {
    return !SPACES.contains(point)
        && !LINE_BREAKS.contains(point)
        && !INVISIBLE.contains(point)
        && !STACKING.contains(point);
  }

  private int keepRegion(int from) {
    Matcher region = REGION.matcher(raw).region(from, raw.length());
    if (!region.lookingAt()) {
      return from;
    }
    region.group().codePoints().forEach(this::keep);
    return region.end();
  }

  private void keep(int point) {
    kept.appendCodePoint(point);
    last = point;
  }

  private static UnicodeSet set(String pattern) {
    return new UnicodeSet(pattern).freeze();
  }
}
