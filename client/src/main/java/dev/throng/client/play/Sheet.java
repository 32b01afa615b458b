package dev.throng.client.play;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * What the player's character is and can do.
 *
 * @param resourceNames by the ids in a {@link Status}
 * @param abilities those of its class, learnt or not
 * @param enemyFactions those whose NPCs attack it on sight
 * @param friendlyFactions those whose NPCs it cannot attack
 */
public record Sheet(
    String className,
    Map<String, String> resourceNames,
    List<Attribute> attributes,
    List<Ability> abilities,
    List<String> enemyFactions,
    List<String> friendlyFactions,
    Pvp pvp) {

  /** Which other players it may attack on this map. */
  public enum Pvp {
    NONE,
    FACTIONS,
    EVERYONE
  }

  /** What an ability needs to be given: nothing, a target, or for the last two, a point. */
  public enum Aim {
    SELF,
    TARGET,
    DIRECTION,
    GROUND
  }

  /** With every effect counted. */
  public record Attribute(String id, String name, double value) {}

  /**
   * Something to {@link Combat#use}.
   *
   * @param level at which it is learnt
   * @param helpful whether it is meant for friends
   * @param cost by the id of the resource
   * @param radius of its area, as in a {@link Cue}; 0 if it has none
   */
  public record Ability(
      String id,
      String name,
      String description,
      int level,
      Aim aim,
      boolean helpful,
      double range,
      Map<String, Integer> cost,
      Duration castTime,
      Duration cooldown,
      boolean offGlobalCooldown,
      double radius,
      int degrees,
      double width) {}

  static Sheet of(dev.throng.protocol.message.Sheet it) {
    return new Sheet(
        it.getClassName(),
        it.getResourceNamesMap(),
        it.getAttributesList().stream()
            .map(one -> new Attribute(one.getId(), one.getName(), one.getValue()))
            .toList(),
        it.getAbilitiesList().stream().map(Sheet::of).toList(),
        List.copyOf(it.getEnemyFactionsList()),
        List.copyOf(it.getFriendlyFactionsList()),
        switch (it.getPvp()) {
          case PVP_NONE, UNRECOGNIZED -> Pvp.NONE;
          case PVP_FACTIONS -> Pvp.FACTIONS;
          case PVP_EVERYONE -> Pvp.EVERYONE;
        });
  }

  private static Ability of(dev.throng.protocol.message.Sheet.Ability it) {
    return new Ability(
        it.getId(),
        it.getName(),
        it.getDescription(),
        it.getLevel(),
        switch (it.getAim()) {
          case AIM_SELF, UNRECOGNIZED -> Aim.SELF;
          case AIM_TARGET -> Aim.TARGET;
          case AIM_DIRECTION -> Aim.DIRECTION;
          case AIM_GROUND -> Aim.GROUND;
        },
        it.getHelpful(),
        it.getRange() / 1000.0,
        it.getCostMap(),
        Moment.span(it.getCastTicks()),
        Moment.span(it.getCooldownTicks()),
        it.getOffGlobalCooldown(),
        it.getRadius() / 1000.0,
        it.getDegrees(),
        it.getWidth() / 1000.0);
  }
}
