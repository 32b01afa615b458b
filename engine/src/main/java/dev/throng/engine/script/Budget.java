package dev.throng.engine.script;

import dev.throng.engine.Stage;

/**
 * How much work scripts may cause in one tick. It is counted and not timed, so a replay cuts in the
 * same place. What follows from other events has an allowance of its own, so that a chain that runs
 * away takes nothing from the handlers of what players and NPCs do.
 */
final class Budget {
  /** A kill that completes a quest that gives a level that starts another is about six. */
  private static final int LONGEST_CHAIN = 32;

  private static final int BASE = 20_000;
  private static final int FOR_EACH_ENTITY = 10;

  private final Stage stage;
  private int spentFirstHand;
  private int spentInChains;

  Budget(Stage stage) {
    this.stage = stage;
  }

  /** Only a chain's calls are counted, since the world itself bounds the others. */
  boolean takeCall() {
    if (stage.causes() == 0) {
      return true;
    }
    boolean allowed = stage.causes() < LONGEST_CHAIN && left() > 0;
    spend(allowed ? 1 : 0);
    return allowed;
  }

  int left() {
    int spent = stage.causes() == 0 ? spentFirstHand : spentInChains;
    return BASE + FOR_EACH_ENTITY * stage.idLimit() - spent;
  }

  void spend(int work) {
    if (stage.causes() == 0) {
      spentFirstHand += work;
    } else {
      spentInChains += work;
    }
  }

  void renew() {
    spentFirstHand = 0;
    spentInChains = 0;
  }
}
