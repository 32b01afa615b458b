package dev.throng.server.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Counts every finding, and words only the first few of each kind. */
final class Findings {
  private final int mostOfEachKind;
  private final Map<Finding.Kind, Long> counts = new EnumMap<>(Finding.Kind.class);
  private final List<Finding> worded = new ArrayList<>();

  Findings(int mostOfEachKind) {
    this.mostOfEachKind = mostOfEachKind;
  }

  void add(Finding.Kind kind, Supplier<Finding> wording) {
    if (counts.merge(kind, 1L, Long::sum) <= mostOfEachKind) {
      worded.add(wording.get());
    }
  }

  Map<Finding.Kind, Long> counts() {
    return counts;
  }

  List<Finding> worded() {
    return worded.stream().sorted(Comparator.comparing(Finding::kind)).toList();
  }
}
