package dev.throng.cli.bench.load;

import java.util.Locale;

/** The rules of the {@code siege} workload, which depend on how densely its players stand. */
public record Siege(int players) {
  static final String STRIKE = "strike";
  static final String SWEEP = "sweep";

  /** Costs its user one of {@link #WEAR_PARTS} of a life, so that not all die at once. */
  static final String WEAR = "wear";

  static final int WEAR_PARTS = 20;
  public static final int STRIKE_EVERY_MS = 1_500;
  static final int SWEEP_EVERY_MS = 15_000;
  static final int LIFE_SECONDS = 60;
  static final int DEAD_SECONDS = 3;

  /** Players respawn all over the crowd's disc, and each may attack any other. */
  public static final String MAP =
      "pvp: everyone\nspawns: [{name: square, x: 0, z: 0, radius: 50}]\n";

  /** A file of rules beside {@link #rules}, unless the game brings a class of its own. */
  public static final String CLASSES =
      "version: 1\nclasses: {soldier: {name: Soldier, abilities: [strike, sweep, wear]}}\n";

  public static final int DISC_METRES = 50;
  private static final int SWEEP_METRES = 5;
  private static final int SWEEP_TARGETS = 10;
  private static final int DAMAGE = 100;

  /** Far enough to have a few neighbours in front. */
  int strikeRangeMm() {
    double spacing = Math.sqrt(Math.PI * DISC_METRES * DISC_METRES / players);
    return 1_000 * Math.clamp(Math.round(4 * spacing), 8, 2 * DISC_METRES);
  }

  /** What each living player takes. */
  double hitsPerSecond() {
    double inArea = (players - 1) * Math.pow((double) SWEEP_METRES / DISC_METRES, 2);
    return 1_000.0 / STRIKE_EVERY_MS + Math.min(inArea, SWEEP_TARGETS) * 1_000 / SWEEP_EVERY_MS;
  }

  /** Cooldowns are a little short of the periods, which the players keep themselves. */
  public String rules() {
    long health = Math.round(hitsPerSecond() * LIFE_SECONDS * DAMAGE);
    return String.format(
        Locale.ROOT,
        """
        version: 1
        combat: {globalCooldown: 1s, respawnDelay: %ds, autoRespawn: true, spread: 10}
        resources:
          health: {name: Health, max: %d, regen: 0, regenInCombat: 0}
        abilities:
          strike: {name: Strike, range: %d, cooldown: 1s, onHit: {damage: %d}}
          sweep:
            name: Sweep
            aim: self
            cooldown: 13s
            offGlobalCooldown: true
            area: {shape: circle, radius: %d, maxTargets: %d}
            onHit: {damage: %d}
          wear: {name: Wear, aim: self, offGlobalCooldown: true, onUse: {damage: %d}}
        """,
        DEAD_SECONDS,
        health,
        strikeRangeMm() / 1_000,
        DAMAGE,
        SWEEP_METRES,
        SWEEP_TARGETS,
        DAMAGE,
        health / WEAR_PARTS);
  }
}
