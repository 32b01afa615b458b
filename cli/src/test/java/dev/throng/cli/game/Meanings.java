package dev.throng.cli.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the tables of some manuals say that each key means. */
final class Meanings {
  /** A row that starts with keys, each in backticks, and ends with their meaning. */
  private static final Pattern ROW = Pattern.compile("\\| (`[^|]+`) \\|(?:.*\\|)?([^|]*)\\|");

  private final Map<String, String> byPath = new HashMap<>();

  /** The keys that one table gives for one record, without the path to them. */
  private final List<Map<String, String>> groups = new ArrayList<>();

  Meanings(List<Path> manuals) throws IOException {
    for (Path manual : manuals) {
      for (String paragraph : Files.readString(manual).split("\n\n", -1)) {
        addTable(paragraph);
      }
    }
  }

  /** For a manual that writes each key with its whole path. */
  @Nullable String ofPath(String path) {
    // It may describe the keys of a list's entries in the list's own row.
    int list = path.lastIndexOf("[]");
    return byPath.getOrDefault(path, list < 0 ? null : byPath.get(path.substring(0, list)));
  }

  /** For one with a table for each record: the table that is most like the record speaks for it. */
  @Nullable String ofKey(String key, List<String> siblings) {
    return groups.stream()
        .filter(group -> group.containsKey(key))
        .max(Comparator.comparingDouble(group -> likeness(group.keySet(), siblings)))
        .map(group -> group.get(key))
        .orElse(null);
  }

  private void addTable(String paragraph) {
    Map<String, Map<String, String>> byPrefix = new LinkedHashMap<>();
    for (String line : paragraph.lines().toList()) {
      Matcher row = ROW.matcher(line);
      if (row.matches() && !row.group(2).isBlank()) {
        String meaning = sentence(paragraph, row.group(2).strip());
        // A key may be shown with a value, as in `kill: NPC`.
        for (String path : row.group(1).replaceAll("(: [^`]*)?`", "").split(", ", -1)) {
          int start = path.lastIndexOf('.') + 1;
          byPath.put(path, meaning);
          byPrefix
              .computeIfAbsent(path.substring(0, start), _ -> new HashMap<>())
              .put(path.substring(start), meaning);
        }
      }
    }
    groups.addAll(byPrefix.values());
  }

  /** A cell that starts in lower case goes on from its column's heading, unless that is a label. */
  private static String sentence(String table, String cell) {
    String heading =
        table.lines().findFirst().orElseThrow().replaceAll(".*\\|([^|]*)\\|", "$1").strip();
    String plain = cell.replaceAll("\\[([^]]+)]\\([^)]+\\)", "$1");
    return Character.isLowerCase(plain.charAt(0)) && heading.contains(" ")
        ? Character.toUpperCase(heading.charAt(0)) + heading.substring(1) + " " + plain + "."
        : plain;
  }

  private static double likeness(Set<String> table, List<String> record) {
    long shared = record.stream().filter(table::contains).count();
    return (double) shared / (table.size() + record.size() - shared);
  }
}
