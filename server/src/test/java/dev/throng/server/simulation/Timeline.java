package dev.throng.server.simulation;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.Executor;

/** The fake clock, and the one thread on which the server, the network and the clients all run. */
final class Timeline implements Executor {
  private record Event(long atNanos, long order, Runnable action) {}

  private final PriorityQueue<Event> events =
      new PriorityQueue<>(Comparator.comparingLong(Event::atNanos).thenComparingLong(Event::order));
  private long nanos;
  private long added;

  long nanos() {
    return nanos;
  }

  double nowMs() {
    return nanos / 1e6;
  }

  @Override
  public void execute(Runnable action) {
    after(0, action);
  }

  void after(double ms, Runnable action) {
    atNanos(nanos + Math.round(ms * 1e6), action);
  }

  void atNanos(long atNanos, Runnable action) {
    events.add(new Event(Math.max(nanos, atNanos), added++, action));
  }

  void every(double ms, Runnable action) {
    after(
        ms,
        () -> {
          action.run();
          every(ms, action);
        });
  }

  void run(double ms) {
    long until = nanos + Math.round(ms * 1e6);
    while (!events.isEmpty() && events.peek().atNanos() <= until) {
      Event next = events.poll();
      nanos = next.atNanos();
      next.action().run();
    }
    nanos = until;
  }
}
