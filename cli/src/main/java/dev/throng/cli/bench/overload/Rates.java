package dev.throng.cli.bench.overload;

/** How often the movers near some players, and those far from them, have been updated. */
public final class Rates {
  long nearUpdates;
  long farUpdates;

  // For each mover, the time that it has spent at that distance.
  double nearSeconds;
  double farSeconds;

  public double nearHz() {
    return nearUpdates / nearSeconds;
  }

  public double farHz() {
    return farUpdates / farSeconds;
  }
}
