package dev.throng.cli.bench.load;

import java.util.Map;

/** A {@link Siege} that NPCs join in. A script pays for each one killed, so commits flow too. */
public record Raid(int players) {
  /** The currency of the bounties, and of nothing else. */
  public static final String COIN = "gold";

  static final String MAUL = "maul";
  static final String RIPOSTE = "riposte";

  private static final int PLAYERS_FOR_A_RAIDER = 5;
  private static final int FEWEST_RAIDERS = 5;

  /** Players never stand still or turn to fight, so both sides strike from afar. */
  private static final String RULES =
      """
      version: 1
      factions:
        army: {name: Army}
        horde: {name: Horde, enemies: [army]}
      currencies:
        gold: {name: Gold}
      items:
        bread: {name: Bread, stack: 20}
      classes:
        soldier:
          name: Soldier
          faction: army
          abilities: [strike, sweep, wear, riposte]
          items: {bread: 30}
      abilities:
        maul: {name: Maul, range: 15, cooldown: 2s, onHit: {damage: 50}}
        riposte:
          name: Riposte
          range: 40
          arc: 360
          cooldown: 1s
          offGlobalCooldown: true
          onHit: {damage: 100}
      npcs:
        raider:
          name: Raider
          faction: horde
          resources: {health: 800}
          abilities: [maul]
          runSpeed: 6
          sight: 30
          leash: 200
      """;

  private static final String SCRIPT =
      """
      on("defeated", "raider", function(zone, event)
        event.player:grant("gold", 1)
      end)
      """;

  /** The game's rules and scripts, by path. */
  public Map<String, String> files() {
    return Map.of(
        "rules/siege.yaml", new Siege(players).rules(),
        "rules/raid.yaml", RULES,
        "scripts/bounty.lua", SCRIPT);
  }

  public int raiders() {
    return Math.max(FEWEST_RAIDERS, players / PLAYERS_FOR_A_RAIDER);
  }

  /** A {@code map.yaml}. */
  public String map() {
    return """
        version: 1
        size: 4000
        %sspawners: [{npc: raider, x: 0, z: 0, radius: 45, count: %s, respawnTime: 3s}]
        """
        .formatted(Siege.MAP, raiders());
  }
}
