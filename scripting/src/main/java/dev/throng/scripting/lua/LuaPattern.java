package dev.throng.scripting.lua;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.throng.api.ScriptException;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;

/** A Lua pattern, parsed. Classes are ASCII's, whatever the locale. */
final class LuaPattern {
  sealed interface Item {}

  /** From {@code least} to {@code most} bytes of a set. */
  record Run(IntPredicate set, int least, int most, boolean lazy) implements Item {}

  record Open(int capture) implements Item {}

  record Close(int capture) implements Item {}

  record Position(int capture) implements Item {}

  record Again(int capture) implements Item {}

  record Balanced(int opener, int closer) implements Item {}

  record Frontier(IntPredicate set) implements Item {}

  record End() implements Item {}

  private static final int MAX_CAPTURES = 32;
  private static final int MANY = Integer.MAX_VALUE;

  final List<Item> items = new ArrayList<>();
  int captures;
  boolean anchored;

  private final byte[] text;
  private final Deque<Integer> unclosed = new ArrayDeque<>();
  private int at;

  /** In {@code gmatch}, a leading caret is no anchor. */
  LuaPattern(MemorySegment source, boolean mayAnchor) {
    text = source.toArray(JAVA_BYTE);
    anchored = mayAnchor && skip('^');
    while (at < text.length) {
      items.add(item());
    }
    if (!unclosed.isEmpty()) {
      throw new ScriptException("unfinished capture in pattern");
    }
  }

  private Item item() {
    int first = next("");
    if (first == '(') {
      return capture();
    } else if (first == ')') {
      if (unclosed.isEmpty()) {
        throw new ScriptException("invalid pattern capture");
      }
      return new Close(unclosed.pop());
    } else if (first == '$' && at == text.length) {
      return new End();
    } else if (first == '%') {
      return escape(next("ends with '%'"));
    }
    return run(first == '[' ? set() : first == '.' ? _ -> true : c -> c == first);
  }

  private Item capture() {
    if (captures == MAX_CAPTURES) {
      throw new ScriptException("too many captures");
    } else if (skip(')')) {
      return new Position(captures++);
    }
    unclosed.push(captures);
    return new Open(captures++);
  }

  private Item escape(int letter) {
    if (letter == 'b') {
      return new Balanced(next("missing arguments to '%b'"), next("missing arguments to '%b'"));
    } else if (letter == 'f') {
      if (!skip('[')) {
        throw new ScriptException("malformed pattern (a frontier needs a set in brackets)");
      }
      return new Frontier(set());
    } else if (within(letter, '0', '9')) {
      int capture = letter - '1';
      if (capture < 0 || capture >= captures || unclosed.contains(capture)) {
        throw new ScriptException("invalid capture index %%%d in pattern".formatted(capture + 1));
      }
      return new Again(capture);
    }
    return run(named(letter));
  }

  private Run run(IntPredicate set) {
    if (skip('*')) {
      return new Run(set, 0, MANY, false);
    } else if (skip('+')) {
      return new Run(set, 1, MANY, false);
    } else if (skip('-')) {
      return new Run(set, 0, MANY, true);
    }
    return new Run(set, skip('?') ? 0 : 1, 1, false);
  }

  private IntPredicate set() {
    var members = new BitSet(256);
    boolean negated = skip('^');
    do {
      int first = next("missing ']'");
      if (first == '%') {
        IntPredicate named = named(next("missing ']'"));
        for (int c = 0; c < 256; c++) {
          members.set(c, members.get(c) || named.test(c));
        }
      } else if (at + 1 < text.length && text[at + 1] != ']' && skip('-')) {
        members.set(first, Math.max(first, next("") + 1));
      } else {
        members.set(first);
      }
    } while (!skip(']'));
    return c -> members.get(c) != negated;
  }

  /** What a percent sign and a letter stand for. */
  private static IntPredicate named(int letter) {
    if (within(letter, 'A', 'Z') && "ACDGLPSUWX".indexOf(letter) >= 0) {
      return named(letter - 'A' + 'a').negate();
    }
    return switch (letter) {
      case 'a' -> LuaPattern::isLetter;
      case 'c' -> c -> c < ' ' || c == 0x7F;
      case 'd' -> c -> within(c, '0', '9');
      case 'g' -> c -> within(c, '!', '~');
      case 'l' -> c -> within(c, 'a', 'z');
      case 'p' -> c -> within(c, '!', '~') && !isLetter(c) && !within(c, '0', '9');
      case 's' -> c -> c == ' ' || within(c, '\t', '\r');
      case 'u' -> c -> within(c, 'A', 'Z');
      case 'w' -> c -> isLetter(c) || within(c, '0', '9');
      case 'x' -> c -> within(c, '0', '9') || within(c, 'a', 'f') || within(c, 'A', 'F');
      default -> c -> c == letter;
    };
  }

  private static boolean isLetter(int c) {
    return within(c, 'a', 'z') || within(c, 'A', 'Z');
  }

  private static boolean within(int c, char least, char most) {
    return c >= least && c <= most;
  }

  private boolean skip(char wanted) {
    boolean found = at < text.length && text[at] == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private int next(String orElse) {
    if (at == text.length) {
      throw new ScriptException("malformed pattern (" + orElse + ")");
    }
    return Byte.toUnsignedInt(text[at++]);
  }
}
