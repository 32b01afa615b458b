package dev.throng.engine.combat;

import static dev.throng.engine.combat.Agenda.NEVER;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Stage;
import dev.throng.engine.Stored;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Effect;
import dev.throng.engine.rules.Levels;
import dev.throng.engine.rules.Resource;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Units;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Carries a fighter across a relog or a reload. What is as it would be for a new character is not
 * stored, and what the rules do not know is kept.
 *
 * <pre>
 * version: 1
 * experience: since the level was reached
 * pools: {RESOURCE: points}
 * cooldowns: {ABILITY: when it is ready}
 * globalCooldown, respawn: when each is; like the above, in milliseconds since 1970
 * effects: [{id, stacks, leftMs, pulseMs, shield, level, attributes: {ATTRIBUTE: value}}]
 * </pre>
 */
final class Keeping {
  private static final int VERSION = 1;

  /** No time in a rule is longer. */
  private static final long LONGEST_MS = millis(Integer.MAX_VALUE);

  private final Stage stage;
  private final Fighters fighters;

  Keeping(Stage stage, Fighters fighters) {
    this.stage = stage;
    this.fighters = fighters;
  }

  Map<String, ?> save(Fighter player) {
    var saved = new TreeMap<String, Object>();
    if (player.experience > 0) {
      saved.put("experience", player.experience);
    }
    putTime(saved, "globalCooldown", player.globalReadyTick);
    putTime(saved, "respawn", player.respawnTick);
    var cooldowns = new TreeMap<String, Object>();
    player.readyTicks.forEach((ability, tick) -> putTime(cooldowns, ability, tick));
    putTable(saved, "cooldowns", cooldowns);
    putTable(saved, "pools", pools(player));
    var effects = new ArrayList<Map<String, ?>>();
    player.effects.forEach(effect -> effects.add(write(effect)));
    player.shelvedEffects.values().forEach(effect -> effects.add(effect.fields()));
    if (!effects.isEmpty()) {
      saved.put("effects", effects);
    }
    if (!saved.isEmpty()) {
      saved.put("version", VERSION);
    }
    return saved;
  }

  void load(Fighter fighter, Stored saved) {
    fighter.experience = Math.clamp(saved.integer("experience", 0), 0, Progress.MOST_EXPERIENCE);
    fighter.globalReadyTick = tickOf(saved, "globalCooldown");
    fighter.respawnTick = tickOf(saved, "respawn");
    Stored cooldowns = saved.table("cooldowns");
    cooldowns.fields().keySet().forEach(id -> fighter.readyTicks.put(id, tickOf(cooldowns, id)));
    Stored pools = saved.table("pools");
    for (String id : pools.fields().keySet()) {
      double points = pools.number(id, -1);
      if (points >= 0) {
        fighter.pools.put(id, Pool.holding(Power.points(points)));
      }
    }
    saved.tables("effects").forEach(effect -> takeUp(fighter, effect));
    fit(fighter);
  }

  void reloaded(Fighter fighter) {
    List<Stored> shelved = List.copyOf(fighter.shelvedEffects.values());
    fighter.shelvedEffects.clear();
    shelved.forEach(effect -> takeUp(fighter, effect));
    for (Bearing effect : List.copyOf(fighter.effects)) {
      if (!stage.rules().effects().containsKey(effect.id)) {
        fighter.effects.remove(effect);
        fighter.shelvedEffects.put(effect.id, Stored.of(write(effect)));
      }
    }
    fit(fighter);
  }

  /** Nothing has longer to run than the present rules give it. */
  private void fit(Fighter fighter) {
    long now = stage.now();
    Rulebook rules = stage.rules();
    if (fighter.pools.containsKey(Resource.HEALTH) && !fighter.isAlive()) {
      // It may have died while the rules lacked one.
      fighter.effects.removeIf(effect -> !effect.rule.survivesDeath());
    }
    fighter.effects.forEach(effect -> effect.fit(now));
    fighter.readyTicks.values().removeIf(tick -> tick <= now);
    fighter.readyTicks.replaceAll((id, tick) -> Math.min(tick, now + longestCooldownTicks(id)));
    fighter.globalReadyTick =
        Math.min(fighter.globalReadyTick, now + Units.ticks(rules.combat().globalCooldown()));
    fighters.fit(fighter);
    fighter.respawnTick =
        fighter.isAlive() || !fighter.actor.isPlayer()
            ? 0
            : Math.min(fighter.respawnTick, now + Units.ticks(rules.combat().respawnDelay()));
  }

  /** One at least, so that a client is told of a cooldown that a reload has done away with. */
  private int longestCooldownTicks(String id) {
    Ability ability = stage.rules().abilities().get(id);
    return ability == null ? Integer.MAX_VALUE : Math.max(1, Units.ticks(ability.cooldown()));
  }

  /** A full pool that is left out would load full, under whatever gear has been put on since. */
  private Map<String, Object> pools(Fighter player) {
    boolean all = fighters.isChangingGear(player);
    var pools = new TreeMap<String, Object>();
    player.pools.forEach(
        (id, pool) -> {
          Resource rule = stage.rules().resources().get(id);
          if (all || rule == null || pool.points != pool.startingPoints(rule)) {
            pools.put(id, pool.points);
          }
        });
    return pools;
  }

  private Map<String, ?> write(Bearing effect) {
    var saved = new TreeMap<String, Object>(Map.of("id", effect.id, "stacks", effect.stacks));
    if (effect.endTick != NEVER) {
      saved.put("leftMs", millis(effect.endTick - stage.now()));
    }
    if (effect.pulseTick != NEVER) {
      saved.put("pulseMs", millis(effect.pulseTick - stage.now()));
    }
    if (effect.shield > 0) {
      saved.put("shield", effect.shield);
    }
    if (effect.pulseTick != NEVER || effect.shield > 0) {
      saved.put("level", effect.power.level());
      putTable(saved, "attributes", effect.power.attributes());
    }
    return saved;
  }

  private void takeUp(Fighter bearer, Stored saved) {
    String id = saved.text("id", "");
    Effect rule = stage.rules().effects().get(id);
    if (id.isEmpty() || bearer.effect(id) != null) {
      return;
    }
    if (rule == null) {
      bearer.shelvedEffects.put(id, saved);
    } else if (bearer.effects.size() < Effects.MOST) {
      var effect = new Bearing(rule);
      effect.stacks = Power.points(saved.number("stacks", 1));
      effect.endTick = tickAfter(saved, "leftMs");
      effect.pulseTick = tickAfter(saved, "pulseMs");
      effect.shield = Power.points(saved.number("shield", 0));
      effect.power = readPower(saved);
      bearer.effects.add(effect);
    }
  }

  private static Power readPower(Stored effect) {
    Stored saved = effect.table("attributes");
    var attributes = new LinkedHashMap<String, Double>();
    saved.fields().keySet().forEach(id -> attributes.put(id, Power.bounded(saved.number(id, 0))));
    return new Power(Math.clamp(effect.integer("level", 1), 1, Levels.MOST), attributes);
  }

  private void putTime(Map<String, Object> table, String key, long tick) {
    if (tick > stage.now()) {
      table.put(key, stage.wallMs() + millis(tick - stage.now()));
    }
  }

  private long tickOf(Stored table, String key) {
    long wallMs = stage.wallMs();
    long dueMs = Math.clamp(table.integer(key, wallMs), wallMs, wallMs + LONGEST_MS);
    return stage.now() + ticks(dueMs - wallMs);
  }

  private long tickAfter(Stored table, String key) {
    return table.fields().get(key) instanceof Number ms
        ? stage.now() + ticks(Math.clamp(ms.longValue(), 0, LONGEST_MS))
        : NEVER;
  }

  private static void putTable(Map<String, Object> table, String key, Map<String, ?> entries) {
    if (!entries.isEmpty()) {
      table.put(key, entries);
    }
  }

  private static long millis(long ticks) {
    return ticks * 1_000 / TICKS_PER_SECOND;
  }

  private static long ticks(long millis) {
    return Math.ceilDiv(millis * TICKS_PER_SECOND, 1_000);
  }
}
