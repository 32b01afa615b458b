package dev.throng.content.rules;

import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds definitions that depend on themselves. */
final class Cycles {
  private Cycles() {}

  /**
   * A depth-first search with a stack of its own, as a chain may be long.
   *
   * @param cycle is shown where each cycle starts, and the ids round it and back there
   * @param finished is shown each definition after all that it depends on, but for cycles
   */
  static <T> void search(
      Map<String, T> definitions,
      Function<T, Stream<String>> dependencies,
      BiConsumer<T, List<String>> cycle,
      Consumer<T> finished) {
    Set<String> seen = new HashSet<>();
    SequencedMap<String, Iterator<String>> trail = new LinkedHashMap<>();
    Iterator<String> roots = definitions.keySet().iterator();
    while (roots.hasNext() || !trail.isEmpty()) {
      Iterator<String> rest = trail.isEmpty() ? roots : trail.lastEntry().getValue();
      if (!rest.hasNext()) {
        finished.accept(definitions.get(trail.pollLastEntry().getKey()));
        continue;
      }
      String id = rest.next();
      T next = definitions.get(id);
      if (next != null && trail.containsKey(id)) {
        Stream<String> round = trail.keySet().stream().dropWhile(each -> !each.equals(id));
        cycle.accept(next, Stream.concat(round, Stream.of(id)).toList());
      } else if (next != null && seen.add(id)) {
        trail.put(id, dependencies.apply(next).iterator());
      }
    }
  }
}
