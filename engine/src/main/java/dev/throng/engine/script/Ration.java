package dev.throng.engine.script;

import dev.throng.engine.Stage;

/** Lets so many lines through in a tick, and counts the rest. No rule may depend on it. */
final class Ration {
  private final Stage stage;
  private final int inEachTick;
  private final String droppedTally;
  private long tick;
  private int taken;

  Ration(Stage stage, int inEachTick, String droppedTally) {
    this.stage = stage;
    this.inEachTick = inEachTick;
    this.droppedTally = droppedTally;
  }

  boolean take() {
    if (tick != stage.now()) {
      tick = stage.now();
      taken = 0;
    }
    if (taken == inEachTick) {
      stage.tallies().count(droppedTally);
      return false;
    }
    taken++;
    return true;
  }
}
