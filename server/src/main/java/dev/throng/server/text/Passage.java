package dev.throng.server.text;

import dev.throng.server.text.Glyph.Kind;
import java.util.List;

/** A text as the word filter reads it: where its words begin, and which disguises it may wear. */
final class Passage {
  private final List<Glyph> glyphs;
  private final boolean name;

  /** For each digit or separator, where its run of them starts and ends. */
  private final int[] runFrom;

  private final int[] runTo;

  /** A name is judged more strictly, since it is short, it stays, and another is easily chosen. */
  Passage(String text, boolean name) {
    this.name = name;
    glyphs = Glyph.split(text);
    runFrom = new int[size()];
    runTo = new int[size()];
    for (int at = 0, back = size() - 1; at < size(); at++, back--) {
      runFrom[at] = continuesRun(at) ? runFrom[at - 1] : at;
      runTo[back] = continuesRun(back + 1) ? runTo[back + 1] : back + 1;
    }
  }

  int size() {
    return glyphs.size();
  }

  Glyph at(int index) {
    return glyphs.get(index);
  }

  /** Whether a word may end, and another begin, just before a glyph. */
  boolean breaksAt(int index) {
    Kind before = kind(index - 1);
    Kind after = kind(index);
    if (before == Kind.LETTER && after == Kind.LETTER) {
      return name && isHump(index);
    } else if (before == Kind.DIGIT && after == Kind.DIGIT) {
      return false;
    }
    return name || !(isInsideWord(index - 1) || isInsideWord(index));
  }

  /** The letters that a glyph may stand for, where it is. */
  List<String> likenessesAt(int index) {
    Glyph glyph = at(index);
    boolean honest =
        switch (glyph.kind()) {
          // "b00b" and "5hip" are words in disguise, but "455" and "45s" are numbers.
          case DIGIT ->
              kind(runFrom[index] - 1) != Kind.LETTER
                  && !(runFrom[index] == index && kind(index + 1) == Kind.LETTER);
          // An l passes for an I only among capitals.
          case LETTER ->
              glyph.text().equals("l") && (isLowerCase(index - 1) || isLowerCase(index + 1));
          default -> false;
        };
    return honest ? List.of() : glyph.likenesses();
  }

  /** Whether it repeats the last, in a run that is longer than any word has. */
  boolean isDrawnOut(int index) {
    return repeats(index) && (repeats(index - 1) || repeats(index + 1));
  }

  boolean isSeparator(int index) {
    return kind(index) == Kind.GAP || kind(index) == Kind.FILLER;
  }

  /**
   * Whether a word may be read across a separator. Across a space it may only if it is spelled out,
   * or "the pen is mine" would be masked.
   */
  boolean isSpannable(int index) {
    if (name || kind(index) != Kind.GAP) {
      return isSeparator(index) || (name && kind(index) == Kind.STOP);
    }
    return isSeparator(runFrom[index] - 2) && isSeparator(runTo[index] + 1);
  }

  private boolean continuesRun(int index) {
    if (index == 0 || index == size()) {
      return false;
    }
    return kind(index) == Kind.DIGIT
        ? kind(index - 1) == Kind.DIGIT
        : isSeparator(index) && isSeparator(index - 1);
  }

  /** As in "BigBad" and "GMBob". */
  private boolean isHump(int index) {
    return at(index).isUpperCase() && (isLowerCase(index - 1) || isLowerCase(index + 1));
  }

  /** Whether it is of a number that has letters on both sides. */
  private boolean isInsideWord(int index) {
    return kind(index) == Kind.DIGIT
        && kind(runFrom[index] - 1) == Kind.LETTER
        && kind(runTo[index]) == Kind.LETTER;
  }

  private boolean repeats(int index) {
    return index > 0
        && kind(index) == Kind.LETTER
        && at(index).spelling().equals(at(index - 1).spelling());
  }

  private boolean isLowerCase(int index) {
    return kind(index) == Kind.LETTER && at(index).isLowerCase();
  }

  /** There is space all round the text. */
  private Kind kind(int index) {
    return index < 0 || index >= size() ? Kind.GAP : at(index).kind();
  }
}
