package dev.throng.cli.bots;

import dev.throng.client.core.view.Entity;
import dev.throng.client.core.view.View;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.Sheet;
import dev.throng.protocol.movement.Position;
import java.util.HashMap;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Which NPC a bot is after. */
final class Quarry {
  /** One that has not died by then may be out of reach, or too much for the bot. */
  private static final int PATIENCE_MS = 40_000;

  private static final int SHUN_MS = 60_000;

  /** Each distance counts as up to so many times longer, or every bot would pick the same one. */
  private static final double WHIM = 6;

  private final View view;
  private final RandomGenerator random;
  private final Map<Integer, Double> shunnedUntilMs = new HashMap<>();
  private int id;
  private double chosenAtMs;

  Quarry(View view, RandomGenerator random) {
    this.view = view;
    this.random = random;
  }

  /** The one that it was after, while that is worth it; else a new one, or null. */
  @Nullable Entity find(Sheet sheet, Position from, double nowMs) {
    if (id != 0 && nowMs - chosenAtMs > PATIENCE_MS) {
      shun(id, nowMs);
    }
    Entity chosen = view.entity(id);
    if (chosen == null || !isFair(chosen, sheet)) {
      shunnedUntilMs.values().removeIf(untilMs -> untilMs <= nowMs);
      chosen = pick(sheet, from);
      id = chosen == null ? 0 : chosen.id();
      chosenAtMs = nowMs;
    }
    return chosen;
  }

  /** Turns on an attacker, unless the present one is as near. */
  void provokedBy(int attackerId, Position own, double nowMs) {
    Entity attacker = view.entity(attackerId);
    Entity present = view.entity(id);
    if (attacker != null
        && (present == null || distanceMm(attacker, own) * 2 < distanceMm(present, own))) {
      id = attackerId;
      chosenAtMs = nowMs;
    }
  }

  void shun(int entityId, double nowMs) {
    shunnedUntilMs.put(entityId, nowMs + SHUN_MS);
    if (entityId == id) {
      id = 0;
    }
  }

  void forget() {
    id = 0;
  }

  private @Nullable Entity pick(Sheet sheet, Position from) {
    Entity best = null;
    double least = Double.POSITIVE_INFINITY;
    for (Entity entity : view.entities()) {
      if (isFair(entity, sheet) && !shunnedUntilMs.containsKey(entity.id())) {
        double cost = distanceMm(entity, from) * random.nextDouble(1, WHIM);
        if (cost < least) {
          least = cost;
          best = entity;
        }
      }
    }
    return best;
  }

  private static boolean isFair(Entity entity, Sheet sheet) {
    EntityDescriptor it = entity.descriptor();
    return it != null
        && it.getNpc()
        && !it.getInvulnerable()
        && entity.health() > 0
        && !sheet.getFriendlyFactionsList().contains(it.getFaction());
  }

  private static double distanceMm(Entity entity, Position from) {
    return entity.position().horizontalDistanceMm(from);
  }
}
