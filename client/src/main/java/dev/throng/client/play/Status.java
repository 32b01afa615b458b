package dev.throng.client.play;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Someone's exact state. Its durations count from when it was asked for.
 *
 * @param pools by the id of the resource, health first
 * @param hidden whether stealth hides it from others
 * @param respawnIn while a player is dead, how long until it may respawn
 */
public record Status(
    Map<String, Pool> pools,
    List<Effect> effects,
    @Nullable Cast cast,
    boolean inCombat,
    boolean hidden,
    Duration respawnIn) {

  /** How much there is of a resource. */
  public record Pool(int points, int max) {}

  /** What is left is null if it lasts until it is removed. */
  public record Effect(
      String id, String name, boolean harmful, int stacks, @Nullable Duration left) {}

  /** An ability that is under way. */
  public record Cast(String ability, String name, Duration length, Duration left) {}

  public Pool health() {
    return pools.getOrDefault("health", new Pool(0, 0));
  }

  public boolean alive() {
    return health().points() > 0;
  }

  static Status of(dev.throng.protocol.message.Status it, Moment now) {
    var pools = new LinkedHashMap<String, Pool>();
    it.getPoolsList()
        .forEach(pool -> pools.put(pool.getResource(), new Pool(pool.getPoints(), pool.getMax())));
    return new Status(
        Collections.unmodifiableMap(pools),
        it.getEffectsList().stream().map(effect -> of(effect, now)).toList(),
        it.hasCast() ? of(it.getCast(), now) : null,
        it.getInCombat(),
        it.getHidden(),
        now.untilWireTick(it.getRespawnTick()));
  }

  private static Effect of(dev.throng.protocol.message.Status.Effect it, Moment now) {
    Duration left = it.getEndTick() == 0 ? null : now.untilWireTick(it.getEndTick());
    return new Effect(it.getId(), it.getName(), it.getHarmful(), it.getStacks(), left);
  }

  private static Cast of(dev.throng.protocol.message.Status.Cast it, Moment now) {
    Duration length = Moment.span(it.getEndTick() - it.getStartTick());
    return new Cast(it.getAbility(), it.getName(), length, now.untilWireTick(it.getEndTick()));
  }
}
