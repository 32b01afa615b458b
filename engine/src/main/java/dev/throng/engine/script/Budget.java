package dev.throng.engine.script;

import dev.throng.engine.Stage;
import java.util.Arrays;

/**
 * How much work scripts may cause in one tick. It is counted and not timed, so a replay cuts in the
 * same place. What players and NPCs do, what soon follows from that, and the far links of chains
 * each have an allowance, so that a chain that runs away takes nobody's reward for a kill.
 */
final class Budget {
  /** A kill that completes a quest that gives a level that starts another is about six. */
  private static final int LONGEST_CHAIN = 32;

  /** A chain that triples at each link has spent only a few hundred by then. */
  private static final int NEAR_LINKS = 4;

  private static final int BASE = 20_000;
  private static final int FOR_EACH_ENTITY = 10;

  private final Stage stage;
  private final int[] spentByAllowance = new int[3];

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
    return BASE + FOR_EACH_ENTITY * stage.idLimit() - spentByAllowance[allowance()];
  }

  void spend(int work) {
    spentByAllowance[allowance()] += work;
  }

  int spent() {
    return spentByAllowance[0] + spentByAllowance[1] + spentByAllowance[2];
  }

  void renew() {
    Arrays.fill(spentByAllowance, 0);
  }

  private int allowance() {
    return stage.causes() == 0 ? 0 : stage.causes() <= NEAR_LINKS ? 1 : 2;
  }
}
