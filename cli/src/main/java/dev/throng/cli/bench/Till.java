package dev.throng.cli.bench;

import dev.throng.cli.bench.Takings.Operation;
import java.util.ArrayList;
import java.util.List;

/** Counts the shoppers' operations in and out, and stops them. Any thread may call it. */
final class Till {
  private final List<Takings> periods = new ArrayList<>(List.of(new Takings()));
  private int inFlight;
  private boolean closed;

  /** Says whether an action that may commit can still be sent, and if so expects its result. */
  synchronized boolean admit() {
    inFlight += closed ? 0 : 1;
    return !closed;
  }

  synchronized void answered() {
    inFlight--;
  }

  synchronized void committed(Operation operation, double latencyMs) {
    periods.getLast().committed(operation, latencyMs);
  }

  synchronized void refused(String code) {
    periods.getLast().refused(code);
  }

  /** Ends a period, and starts the next. */
  synchronized Takings take() {
    Takings taken = periods.getLast();
    periods.add(new Takings());
    return taken;
  }

  /** Admits nothing more, and gives the number of actions that still await their results. */
  synchronized int close() {
    closed = true;
    return inFlight;
  }

  /** Over all periods. */
  synchronized long count(Operation operation) {
    return periods.stream().mapToLong(period -> period.count(operation)).sum();
  }
}
