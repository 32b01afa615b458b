package dev.throng.engine.combat;

import static dev.throng.engine.combat.Agenda.NEVER;

import dev.throng.engine.map.Population;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Attribute;
import dev.throng.engine.rules.CharacterClass;
import dev.throng.engine.rules.Resource;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Cooldown;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Location;
import dev.throng.protocol.message.Sheet;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.movement.Position;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts combat into the protocol's words. */
final class Messages {
  private Messages() {}

  static Cue.Builder cue(Cue.Kind kind, @Nullable String cause) {
    return Cue.newBuilder().setKind(kind).setCause(Objects.requireNonNullElse(cause, ""));
  }

  /** One from which a client can draw an ability's flight and area. */
  static Cue.Builder aimed(Cue.Kind kind, Ability ability, @Nullable Position point, int ticks) {
    Cue.Builder cue = cue(kind, ability.id()).setTicks(ticks).setSchool(ability.onHit().school());
    if (point != null) {
      cue.setPoint(Location.newBuilder().setX(point.x()).setY(point.y()).setZ(point.z()));
    }
    Ability.Area area = ability.area();
    if (area == null) {
      return cue;
    }
    cue.setRadius(Units.millimetres(area.radius()));
    return switch (area.shape()) {
      case CIRCLE -> cue;
      case CONE -> cue.setDegrees((int) Math.round(area.angle()));
      case LINE -> cue.setWidth(Units.millimetres(area.width()));
    };
  }

  static Envelope cooldown(Fighter player, String ability) {
    return Envelope.newBuilder()
        .setCooldown(
            Cooldown.newBuilder()
                .setAbility(ability)
                .setReadyTick(player.readyTicks.getOrDefault(ability, 0L).intValue())
                .setGlobalReadyTick((int) player.globalReadyTick))
        .build();
  }

  static Status status(Fighter fighter, Rulebook rules) {
    Status.Builder status =
        Status.newBuilder()
            .setEntity(fighter.actor.id())
            .setInCombat(fighter.isInCombat())
            .setHidden(fighter.effects.stream().anyMatch(effect -> effect.rule.stealth()))
            .setRespawnTick((int) fighter.respawnTick);
    for (Resource rule : rules.resources().values()) {
      Pool pool = Fighters.poolOf(fighter, rule);
      if (pool.most > 0) {
        status.addPools(
            Status.Pool.newBuilder()
                .setResource(rule.id())
                .setPoints(pool.points)
                .setMax(pool.most));
      }
    }
    for (Bearing effect : fighter.effects) {
      status.addEffects(
          Status.Effect.newBuilder()
              .setId(effect.id)
              .setName(effect.rule.name())
              .setHarmful(effect.rule.harmful())
              .setStacks(effect.stacks)
              .setEndTick(effect.endTick == NEVER ? 0 : (int) effect.endTick));
    }
    Fighter.Cast cast = fighter.cast;
    if (cast != null) {
      String id = cast.intent().ability();
      status.setCast(
          Status.Cast.newBuilder()
              .setAbility(id)
              .setName(rules.abilities().getOrDefault(id, Ability.DEFAULT).name())
              .setStartTick((int) cast.startTick())
              .setEndTick((int) cast.endTick()));
    }
    return status.build();
  }

  static Envelope sheet(Fighter player, Rulebook rules, Sides sides) {
    CharacterClass own = rules.classes().get(player.actor.kind());
    Sheet.Builder sheet =
        Sheet.newBuilder().setClassName(own == null ? "" : own.name()).setPvp(pvp(sides.pvp()));
    rules.resources().forEach((id, rule) -> sheet.putResourceNames(id, rule.name()));
    for (Attribute rule : rules.attributes().values()) {
      sheet.addAttributes(
          Sheet.Attribute.newBuilder()
              .setId(rule.id())
              .setName(rule.name())
              .setValue(player.power.attribute(rule.id())));
    }
    for (String id : player.profile.abilities()) {
      Ability ability = rules.abilities().get(id);
      if (ability != null) {
        sheet.addAbilities(entry(ability).setHelpful(!sides.isAttack(ability)));
      }
    }
    for (String faction : rules.factions().keySet()) {
      if (sides.areHostile(player.side.faction(), faction)) {
        sheet.addEnemyFactions(faction);
      } else if (sides.areFriendly(player.side.faction(), faction)) {
        sheet.addFriendlyFactions(faction);
      }
    }
    return Envelope.newBuilder().setSheet(sheet).build();
  }

  static void describe(Fighter fighter, EntityDescriptor.Builder descriptor) {
    descriptor
        .setFaction(Objects.requireNonNullElse(fighter.side.faction(), ""))
        .setInvulnerable(fighter.isInvulnerable());
    for (Bearing effect : fighter.effects) {
      String look = effect.rule.look();
      if (look != null && !descriptor.getEffectLooksList().contains(look)) {
        descriptor.addEffectLooks(look);
      }
    }
  }

  private static Sheet.Ability.Builder entry(Ability ability) {
    Cue.Builder use = aimed(Cue.Kind.USED, ability, null, 0);
    return Sheet.Ability.newBuilder()
        .setId(ability.id())
        .setName(ability.name())
        .setDescription(ability.description())
        .setLevel(ability.level())
        .setAim(aim(ability.aim()))
        .setRange(Units.millimetres(ability.range()))
        .setRadius(use.getRadius())
        .setDegrees(use.getDegrees())
        .setWidth(use.getWidth())
        .putAllCost(ability.cost())
        .setCastTicks(Units.ticks(ability.castTime()))
        .setCooldownTicks(Units.ticks(ability.cooldown()))
        .setOffGlobalCooldown(ability.offGlobalCooldown());
  }

  private static Sheet.Aim aim(Ability.Aim aim) {
    return switch (aim) {
      case SELF -> Sheet.Aim.AIM_SELF;
      case TARGET -> Sheet.Aim.AIM_TARGET;
      case DIRECTION -> Sheet.Aim.AIM_DIRECTION;
      case GROUND -> Sheet.Aim.AIM_GROUND;
    };
  }

  private static Sheet.Pvp pvp(Population.Pvp pvp) {
    return switch (pvp) {
      case NONE -> Sheet.Pvp.PVP_NONE;
      case FACTIONS -> Sheet.Pvp.PVP_FACTIONS;
      case EVERYONE -> Sheet.Pvp.PVP_EVERYONE;
    };
  }
}
