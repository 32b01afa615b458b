package dev.throng.server.shared;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.LongConsumer;

/** Members, each until a moment. Not safe for threads. */
final class Deadlines {
  private final Map<Long, Deadline> byMember = new HashMap<>();
  private final NavigableSet<Deadline> soonestFirst =
      new TreeSet<>(Comparator.comparingLong(Deadline::atMs).thenComparingLong(Deadline::member));

  private record Deadline(long member, long atMs) {}

  boolean has(long member) {
    return byMember.containsKey(member);
  }

  int size() {
    return byMember.size();
  }

  /** Adds a member, or puts off its deadline. */
  void extend(long member, long untilMs) {
    Deadline old = byMember.get(member);
    if (old == null || old.atMs() < untilMs) {
      remove(member);
      Deadline deadline = new Deadline(member, untilMs);
      byMember.put(member, deadline);
      soonestFirst.add(deadline);
    }
  }

  void remove(long member) {
    Deadline deadline = byMember.remove(member);
    if (deadline != null) {
      soonestFirst.remove(deadline);
    }
  }

  void removeLapsed(long nowMs, LongConsumer removed) {
    while (!soonestFirst.isEmpty() && soonestFirst.first().atMs() <= nowMs) {
      long member = soonestFirst.first().member();
      remove(member);
      removed.accept(member);
    }
  }
}
