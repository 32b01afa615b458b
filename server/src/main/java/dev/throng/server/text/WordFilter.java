package dev.throng.server.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the entries of a list in a text. They lie in a trie, and one pass follows every way of
 * reading the text that still leads somewhere, so the cost does not grow with the list.
 */
final class WordFilter {
  private static final char BETWEEN_WORDS = ' ';
  private static final Pattern PARTING = Pattern.compile("\\s+|(?<=\\p{L})[-_](?=\\p{L})");

  /**
   * One line of the list, which is written {@code [!][*]words[*]}.
   *
   * @param allows whether it is an exception to the others
   * @param openStart whether it may begin inside a word; and so {@code openEnd}
   */
  private record Entry(String words, boolean allows, boolean openStart, boolean openEnd) {
    static Entry of(String line) {
      boolean allows = line.startsWith("!");
      String rest = line.substring(allows ? 1 : 0);
      boolean openStart = rest.startsWith("*");
      rest = rest.substring(openStart ? 1 : 0);
      boolean openEnd = rest.endsWith("*");
      return new Entry(
          rest.substring(0, rest.length() - (openEnd ? 1 : 0)).strip(), allows, openStart, openEnd);
    }
  }

  private static final class Node {
    final Map<Character, Node> next = new HashMap<>(2);
    final List<Entry> ends = new ArrayList<>(0);

    @Nullable Node after(String letters) {
      Node node = this;
      for (int i = 0; i < letters.length() && node != null; i++) {
        node = node.next.get(letters.charAt(i));
      }
      return node;
    }
  }

  /**
   * One way of reading the text so far.
   *
   * @param opens whether it began where a word does
   * @param spread whether it has passed over a separator
   */
  private record Trail(Node node, int from, boolean opens, boolean spread) {
    Trail to(Node next) {
      return new Trail(next, from, opens, spread);
    }

    boolean isLike(Trail other) {
      return node.equals(other.node) && opens == other.opens && spread == other.spread;
    }
  }

  /** Its ends are counted in glyphs. */
  private record Match(Entry entry, int from, int to) {}

  private final Node root = new Node();

  WordFilter(List<String> lines) {
    for (String line : lines) {
      Entry entry = Entry.of(line.strip());
      Node node = root;
      for (char unit : PARTING.matcher(Glyph.fold(entry.words())).replaceAll(" ").toCharArray()) {
        node = node.next.computeIfAbsent(unit, _ -> new Node());
      }
      node.ends.add(entry);
    }
  }

  /** With an asterisk for each character of what it finds. */
  String mask(String text) {
    if (root.next.isEmpty()) {
      return text;
    }
    var passage = new Passage(text, false);
    var found = new BitSet();
    find(passage).forEach(match -> found.set(match.from(), match.to()));
    var masked = new StringBuilder(text.length());
    for (int i = 0; i < passage.size(); i++) {
      String glyph = passage.at(i).text();
      masked.append(found.get(i) && !glyph.isBlank() ? "*" : glyph);
    }
    return masked.toString();
  }

  /** The first entry that is in a name, as the list spells it. */
  Optional<String> findInName(String name) {
    return find(new Passage(name, true)).stream().findFirst().map(match -> match.entry().words());
  }

  private List<Match> find(Passage passage) {
    List<Match> matches = new ArrayList<>();
    List<Trail> trails = new ArrayList<>();
    for (int at = 0; at < passage.size(); at++) {
      List<Trail> onward = new ArrayList<>();
      for (Trail trail : trails) {
        read(passage, at, trail, onward);
        if (passage.isDrawnOut(at)) {
          add(trail, onward);
        }
      }
      read(passage, at, new Trail(root, at, passage.breaksAt(at), false), onward);
      for (Trail trail : onward) {
        collect(trail, at + 1, passage, matches);
      }
      pass(passage, at, trails, onward);
      trails = onward;
    }
    return withoutAllowed(matches, passage.size());
  }

  /** Takes a glyph as a letter of an entry, whose words may also be run together. */
  private static void read(Passage passage, int at, Trail trail, List<Trail> onward) {
    Node nextWord = trail.node().next.get(BETWEEN_WORDS);
    if (nextWord != null) {
      read(passage, at, trail.to(nextWord), onward);
    }
    follow(trail, passage.at(at).readings(), onward);
    follow(trail, passage.likenessesAt(at), onward);
  }

  private static void follow(Trail trail, List<String> readings, List<Trail> onward) {
    for (String reading : readings) {
      Node next = reading.isBlank() ? null : trail.node().after(reading);
      if (next != null) {
        add(trail.to(next), onward);
      }
    }
  }

  /** Takes a glyph as what parts the words of an entry, or as a disguise inside one. */
  private static void pass(Passage passage, int at, List<Trail> trails, List<Trail> onward) {
    boolean spannable = !trails.isEmpty() && passage.isSpannable(at);
    for (Trail trail : trails) {
      if (passage.isSeparator(at) && trail.node().next.containsKey(BETWEEN_WORDS)) {
        add(trail, onward);
      }
      if (spannable && trail.opens()) {
        add(new Trail(trail.node(), trail.from(), true, true), onward);
      }
    }
  }

  /** Two that have come to the same place go on alike, so the text cannot make them multiply. */
  private static void add(Trail trail, List<Trail> trails) {
    for (int i = 0; i < trails.size(); i++) {
      if (trails.get(i).isLike(trail)) {
        if (trail.from() < trails.get(i).from()) {
          trails.set(i, trail);
        }
        return;
      }
    }
    trails.add(trail);
  }

  /** What is spread out must be whole words, or the ends of two honest ones could make it. */
  private static void collect(Trail trail, int to, Passage passage, List<Match> matches) {
    for (Entry entry : trail.node().ends) {
      if ((trail.opens() || entry.openStart())
          && (passage.breaksAt(to) || (entry.openEnd() && !trail.spread()))) {
        matches.add(new Match(entry, trail.from(), to));
      }
    }
  }

  private static List<Match> withoutAllowed(List<Match> matches, int size) {
    var allowed = new BitSet(size);
    matches.stream()
        .filter(match -> match.entry().allows())
        .forEach(match -> allowed.set(match.from(), match.to()));
    return matches.stream()
        .filter(match -> allowed.nextClearBit(match.from()) < match.to())
        .toList();
  }
}
