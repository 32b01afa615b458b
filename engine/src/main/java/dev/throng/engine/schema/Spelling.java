package dev.throng.engine.schema;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Finds the valid name that someone most likely meant. */
public final class Spelling {
  private static final int MAX_COMPARED_CHARS = 100;

  private Spelling() {}

  /** The end of a message about a wrong name: the nearest valid one. */
  public static String suggest(String wrong, Collection<String> valid) {
    return nearest(wrong, valid).map(name -> "; the nearest valid name is " + name).orElse("");
  }

  public static Optional<String> nearest(String wrong, Collection<String> valid) {
    return valid.stream()
        .map(name -> Map.entry(name, unlikeness(wrong, name)))
        .min(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  /** From 0, for names that differ only in case and separators, to 1, for nothing in common. */
  public static double unlikeness(String wrong, String valid) {
    String a = fold(wrong);
    String b = fold(valid);
    double edited = (double) edits(a, b) / Math.max(1, Math.max(a.length(), b.length()));
    // "budget" is many edits from "budgetBytesPerSecond", yet plainly means it.
    boolean part = Math.min(a.length(), b.length()) >= 3 && (a.contains(b) || b.contains(a));
    return part ? edited / 2 : edited;
  }

  public static String fold(String name) {
    return name.substring(0, Math.min(name.length(), MAX_COMPARED_CHARS))
        .toLowerCase(Locale.ROOT)
        .replace("-", "")
        .replace("_", "")
        .replace(" ", "");
  }

  /** Insertions, deletions, replacements and swaps of neighbours. */
  private static int edits(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
