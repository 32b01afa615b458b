package dev.throng.engine.npc;

/** The built-in states. They are text, since scripts name them and add their own. */
final class States {
  static final String IDLE = "idle";
  static final String PATROL = "patrol";
  static final String CHASE = "chase";
  static final String ATTACK = "attack";
  static final String FLEE = "flee";
  static final String RETURN = "return";
  static final String DEAD = "dead";

  private States() {}

  static boolean isBuiltIn(String state) {
    return isCalm(state) || needsEnemy(state) || state.equals(RETURN) || state.equals(DEAD);
  }

  static boolean isCalm(String state) {
    return state.equals(IDLE) || state.equals(PATROL);
  }

  static boolean needsEnemy(String state) {
    return state.equals(CHASE) || state.equals(ATTACK) || state.equals(FLEE);
  }
}
