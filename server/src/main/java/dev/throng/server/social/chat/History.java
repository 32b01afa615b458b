package dev.throng.server.social.chat;

import static java.util.stream.Collectors.toSet;

import io.micrometer.core.instrument.Counter;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;

/** The latest lines under each key. A key that falls silent is forgotten, and leaves nothing. */
final class History<K> {
  /** About what a line takes beside its frame. */
  private static final int OVERHEAD_BYTES = 160;

  /** A line, and when it came by this node's own clock, since others' may differ by a minute. */
  record Kept(Line line, long atMs) {}

  private final int mostLines;
  private final long mostBytes;
  private final Counter evictions;

  /** The longest silent first. None is empty. */
  private final SequencedMap<K, ArrayDeque<Kept>> byKey = new LinkedHashMap<>();

  private long bytes;

  History(int mostLines, long mostBytes, Counter evictions) {
    this.mostLines = mostLines;
    this.mostBytes = mostBytes;
    this.evictions = evictions;
  }

  void add(K key, Kept kept) {
    ArrayDeque<Kept> lines =
        Objects.requireNonNullElseGet(byKey.get(key), () -> new ArrayDeque<>(2));
    byKey.putLast(key, lines);
    lines.addLast(kept);
    bytes += size(kept);
    if (lines.size() > mostLines) {
      bytes -= size(lines.removeFirst());
    }
    while (bytes > mostBytes) {
      evictions.increment();
      forgetQuietest();
    }
  }

  /** Puts another node's lines before those that it has, as far as there is room. */
  void inherit(K key, List<Kept> older) {
    ArrayDeque<Kept> lines = byKey.getOrDefault(key, new ArrayDeque<>(older.size()));
    Set<Long> known = lines.stream().map(kept -> kept.line().id()).collect(toSet());
    for (Kept kept : older.reversed()) {
      if (lines.size() < mostLines
          && bytes + size(kept) <= mostBytes
          && known.add(kept.line().id())) {
        lines.addFirst(kept);
        bytes += size(kept);
      }
    }
    if (!lines.isEmpty() && !byKey.containsKey(key)) {
      byKey.putFirst(key, lines);
    }
  }

  /** Oldest first. */
  List<Kept> of(K key) {
    ArrayDeque<Kept> lines = byKey.get(key);
    return lines == null ? List.of() : List.copyOf(lines);
  }

  /** Key by key, the longest silent first. */
  List<List<Kept>> all() {
    return byKey.values().stream().map(List::copyOf).toList();
  }

  /** Forgets the keys that have had no line since a time. */
  void expire(long beforeMs) {
    while (!byKey.isEmpty() && byKey.firstEntry().getValue().getLast().atMs() < beforeMs) {
      forgetQuietest();
    }
  }

  long bytes() {
    return bytes;
  }

  private void forgetQuietest() {
    byKey.pollFirstEntry().getValue().forEach(kept -> bytes -= size(kept));
  }

  private static int size(Kept kept) {
    return kept.line().frame().length + OVERHEAD_BYTES;
  }
}
