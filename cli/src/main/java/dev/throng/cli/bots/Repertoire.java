package dev.throng.cli.bots;

import dev.throng.client.core.Knowledge;
import dev.throng.protocol.message.Growth;
import dev.throng.protocol.message.Sheet;
import dev.throng.protocol.message.Sheet.Ability;
import dev.throng.protocol.message.Status;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** What a character's sheet and status let it do at one tick. */
record Repertoire(Knowledge known, Sheet sheet, Status status, long tick) {
  /** For an ability that is used on oneself and has no area, whose reach no sheet gives. */
  private static final int CLOSE_MM = 2_500;

  List<Ability> remedies() {
    return usable(it -> it.getHelpful() && it.getAim() != Sheet.Aim.AIM_DIRECTION);
  }

  List<Ability> attacksAt(double distanceMm) {
    return usable(it -> !it.getHelpful() && reachMm(it) >= distanceMm);
  }

  /** The reach of the attack that it can use most often; 0 if it has none. */
  int standOffMm() {
    return learnt().stream()
        .filter(it -> !it.getHelpful())
        .min(Comparator.comparingInt(Ability::getCooldownTicks))
        .map(Repertoire::reachMm)
        .orElse(0);
  }

  private List<Ability> usable(Predicate<Ability> fitting) {
    return learnt().stream()
        .filter(it -> fitting.test(it) && known.readyTick(it) <= tick && canPay(it))
        .toList();
  }

  private List<Ability> learnt() {
    int level = known.growth().map(Growth::getLevel).orElse(1);
    return sheet.getAbilitiesList().stream().filter(it -> it.getLevel() <= level).toList();
  }

  private boolean canPay(Ability ability) {
    return status.getPoolsList().stream()
        .allMatch(pool -> pool.getPoints() >= ability.getCostOrDefault(pool.getResource(), 0));
  }

  static int reachMm(Ability ability) {
    if (ability.getAim() != Sheet.Aim.AIM_SELF) {
      return Math.max(ability.getRange(), 1_000);
    }
    return ability.getRadius() > 0 ? ability.getRadius() : CLOSE_MM;
  }
}
