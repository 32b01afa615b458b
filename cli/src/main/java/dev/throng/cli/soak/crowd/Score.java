package dev.throng.cli.soak.crowd;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What has happened to all the bots so far. Any thread. */
public final class Score {
  private static final int LINES_SAID = 50;

  /**
   * The totals at one moment.
   *
   * @param applied how many of the unanswered turned out to have been done
   * @param lost in items, coins and letters, like {@code duplicated}
   */
  public record Totals(
      long acknowledged,
      long refused,
      long unanswered,
      long applied,
      long comparisons,
      long lost,
      long duplicated,
      long doubleLogins,
      Duration longestAway,
      Map<String, Long> operations,
      Map<Event, Long> events,
      List<String> troubles) {
    /** The kinds of operation that have never been acknowledged. */
    public List<String> untried() {
      return operations.entrySet().stream()
          .filter(count -> count.getValue() == 0)
          .map(Map.Entry::getKey)
          .toList();
    }
  }

  private final Consumer<String> progress;
  private final Map<String, Long> operations = new LinkedHashMap<>();
  private final Map<Event, Long> events = new EnumMap<>(Event.class);
  private final List<String> troubles = new ArrayList<>();
  private long acknowledged;
  private long refused;
  private long unanswered;
  private long applied;
  private long comparisons;
  private long lost;
  private long duplicated;
  private long doubleLogins;
  private Duration longestAway = Duration.ZERO;
  private long faults;

  /** {@code progress} is told of the first faults as they are found. */
  public Score(Consumer<String> progress) {
    this.progress = progress;
    for (Operation operation : Operation.values()) {
      operations.put(operation.word(), 0L);
    }
    for (Event event : Event.values()) {
      events.put(event, 0L);
    }
  }

  synchronized void count(Operation operation, Fate fate) {
    switch (fate) {
      case ACKNOWLEDGED -> {
        acknowledged++;
        operations.merge(operation.word(), 1L, Long::sum);
      }
      case REFUSED -> refused++;
      case UNANSWERED -> unanswered++;
    }
  }

  synchronized void count(Memory.Verdict verdict) {
    comparisons++;
    applied += verdict.applied();
    verdict.surplus().counts().forEach(this::countFault);
  }

  synchronized void count(Event event) {
    events.merge(event, 1L, Long::sum);
  }

  /** A player of a node that was killed is back. */
  synchronized void away(Duration time) {
    longestAway = Collections.max(List.of(longestAway, time));
  }

  synchronized void doubleLogin(String evidence) {
    doubleLogins++;
    if (++faults <= LINES_SAID) {
      progress.accept("DOUBLE LOGIN: " + evidence + ", after a later session had entered");
    }
  }

  public synchronized long timesOf(Event event) {
    return events.getOrDefault(event, 0L);
  }

  /** Something that spoils the run, though no goods need be wrong. */
  public synchronized void trouble(String what) {
    if (troubles.size() < LINES_SAID && !troubles.contains(what)) {
      troubles.add(what);
    }
  }

  public synchronized long acknowledged() {
    return acknowledged;
  }

  public synchronized Totals totals() {
    return new Totals(
        acknowledged,
        refused,
        unanswered,
        applied,
        comparisons,
        lost,
        duplicated,
        doubleLogins,
        longestAway,
        new LinkedHashMap<>(operations),
        new EnumMap<>(events),
        List.copyOf(troubles));
  }

  private void countFault(Tally.Thing thing, long surplus) {
    duplicated += Math.max(0, surplus);
    lost += Math.max(0, -surplus);
    if (++faults <= LINES_SAID) {
      String word = surplus > 0 ? "DUPLICATED: " : "LOST: ";
      progress.accept(word + Math.abs(surplus) + " of " + thing.describe());
    }
  }
}
