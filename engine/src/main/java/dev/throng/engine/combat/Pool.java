package dev.throng.engine.combat;

import dev.throng.engine.rules.Amount;
import dev.throng.engine.rules.Profile;
import dev.throng.engine.rules.Resource;

/** What someone has of one resource. */
final class Pool {
  int points;
  int most;
  private double regenPerSecond;
  private double regenPerSecondInCombat;

  /** The part of a point that has been regenerated, or drained. */
  private double carry;

  /** One that has been stored, and has yet to learn its maximum. */
  static Pool holding(int points) {
    var pool = new Pool();
    pool.points = points;
    pool.most = Integer.MAX_VALUE;
    return pool;
  }

  static boolean startsEmpty(Resource rule) {
    return rule.startsEmpty() && !isHealth(rule);
  }

  void fit(Resource rule, Profile profile, Power power) {
    Amount max = profile.resources().getOrDefault(rule.id(), rule.max());
    most = Math.max(Power.points(power.workOut(max)), isHealth(rule) ? 1 : 0);
    points = Math.min(points, most);
    regenPerSecond = power.workOut(rule.regen());
    regenPerSecondInCombat = power.workOut(rule.regenInCombat());
  }

  int startingPoints(Resource rule) {
    return startsEmpty(rule) ? 0 : most;
  }

  /** Stops at empty and at full, and gives the change that was made. */
  int add(long change) {
    int before = points;
    points = Math.clamp(points + change, 0, most);
    return points - before;
  }

  boolean isRegenerating(boolean inCombat) {
    double rate = rate(inCombat);
    return rate > 0 ? points < most : rate < 0 && points > 0;
  }

  /** Says whether a whole point has come or gone. */
  boolean regenerate(boolean inCombat, long seconds) {
    carry += rate(inCombat) * (double) seconds;
    // Ten tenths add up to a hair under one.
    long whole = (long) (carry + Math.copySign(1e-9, carry));
    boolean changed = add(whole) != 0;
    carry = isRegenerating(inCombat) ? carry - (double) whole : 0;
    return changed;
  }

  private double rate(boolean inCombat) {
    return inCombat ? regenPerSecondInCombat : regenPerSecond;
  }

  private static boolean isHealth(Resource rule) {
    return rule.id().equals(Resource.HEALTH);
  }
}
