package dev.throng.engine.state;

import com.google.protobuf.Message;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** What follows in a stream of state. */
enum Tag {
  NULL,
  FALSE,
  TRUE,
  INT,
  LONG,
  DOUBLE,
  TEXT,
  DURATION,
  ENUM,
  BITS,
  INTS,
  LONGS,
  DOUBLES,
  ARRAY,
  LIST,
  DEQUE,
  HEAP,
  ORDERED_SET,
  SORTED_SET,
  ORDERED_MAP,
  SORTED_MAP,
  MESSAGE,
  OBJECT;

  static final List<Tag> ALL = List.of(values());

  private static final ClassValue<Tag> BY_TYPE =
      new ClassValue<>() {
        @Override
        protected Tag computeValue(Class<?> type) {
          return of(type);
        }
      };

  /** Throws {@link StateException} for what would not come back the same. */
  static Tag of(@Nullable Object value) {
    return switch (value) {
      case null -> NULL;
      case Boolean flag -> flag ? TRUE : FALSE;
      case Set<?> set when !(set instanceof SequencedSet) ->
          unordered(set, set.size(), ORDERED_SET);
      case Map<?, ?> map when !(map instanceof SequencedMap) ->
          unordered(map, map.size(), ORDERED_MAP);
      case SortedSet<?> set when set.comparator() != null -> throw unnatural(set);
      case SortedMap<?, ?> map when map.comparator() != null -> throw unnatural(map);
      case PriorityQueue<?> heap when heap.comparator() != null -> throw unnatural(heap);
      default -> BY_TYPE.get(value.getClass());
    };
  }

  private static Tag of(Class<?> type) {
    List<Map.Entry<Class<?>, Tag>> kinds =
        List.of(
            Map.entry(Integer.class, INT),
            Map.entry(Long.class, LONG),
            Map.entry(Double.class, DOUBLE),
            Map.entry(String.class, TEXT),
            Map.entry(Duration.class, DURATION),
            Map.entry(Enum.class, ENUM),
            Map.entry(BitSet.class, BITS),
            Map.entry(int[].class, INTS),
            Map.entry(long[].class, LONGS),
            Map.entry(double[].class, DOUBLES),
            Map.entry(Object[].class, ARRAY),
            Map.entry(List.class, LIST),
            Map.entry(ArrayDeque.class, DEQUE),
            Map.entry(PriorityQueue.class, HEAP),
            Map.entry(SortedSet.class, SORTED_SET),
            Map.entry(Set.class, ORDERED_SET),
            Map.entry(SortedMap.class, SORTED_MAP),
            Map.entry(Map.class, ORDERED_MAP),
            Map.entry(Message.class, MESSAGE));
    return kinds.stream()
        .filter(kind -> kind.getKey().isAssignableFrom(type))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(OBJECT);
  }

  private static Tag unordered(Object collection, int size, Tag ifTiny) {
    if (size > 1 || collection instanceof HashMap || collection instanceof HashSet) {
      throw new StateException("a " + collection.getClass().getName() + " has no set order");
    }
    return ifTiny;
  }

  private static StateException unnatural(Object collection) {
    return new StateException("a " + collection.getClass().getName() + " has a comparator");
  }
}
