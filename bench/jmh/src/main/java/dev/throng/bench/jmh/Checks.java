package dev.throng.bench.jmh;

/** Fails a benchmark whose figure would mean nothing. */
final class Checks {
  private Checks() {}

  static void within(String what, double found, double least, double most) {
    if (!(found >= least && found <= most)) {
      throw new IllegalStateException(
          "%s: %.2f, but %.2f to %.2f was expected".formatted(what, found, least, most));
    }
  }

  static void exactly(String what, long found, long expected) {
    if (found != expected) {
      throw new IllegalStateException(what + ": " + found + ", but " + expected + " was expected");
    }
  }
}
