package dev.throng.cli.bench.quest;

import dev.throng.content.MapFolder;
import dev.throng.content.document.DocumentException;
import dev.throng.engine.physics.Footing;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The game of the {@code questing} workload: herds of boar, all over the dry part of the field. */
public record Wilds(int players) {
  /** Their NPCs are nearly all that a map may have. */
  public static final int MOST_PLAYERS = 9_000;

  static final int NPCS_FOR_A_PLAYER = 2;
  static final int THOUGHTS_PER_SECOND = 5;
  static final int KILL_EVERY_MS = 30_000;
  static final int LINE_EVERY_MS = 60_000;
  static final int EARSHOT_METRES = 30;

  /** It hits the nearest NPC, and so tells a bot that keeps no view whom to fight. */
  static final String CHALLENGE = "challenge";

  static final String STRIKE = "strike";

  private static final int RESPAWN_MS = 5_000;
  private static final int HERD_SPACING_MM = 40_000;
  private static final int FOOTING_WITHIN_MM = 6_000;

  /** Four blows kill. Players never stop, so they strike, and pick up, from afar. */
  private static final String RULES =
      """
      version: 1
      chat: {nearbyRange: %s}
      combat: {globalCooldown: 1s}
      economy:
        bag: {slots: 100}
        drops: {range: 20}
      resources:
        health: {name: Health, max: 1000, regen: 10, regenInCombat: 5}
      attributes:
        might: {name: Might}
      currencies:
        gold: {name: Gold}
      items:
        hide: {name: Hide, stack: 20}
        tusk: {name: Tusk, rolls: {might: {min: 1, max: 9}}}
      loot:
        boar:
          oneOf:
            - {item: gold, min: 2, max: 6, weight: 6}
            - {item: hide, weight: 3}
            - {item: tusk}
      classes:
        hunter: {name: Hunter, abilities: [challenge, strike]}
      abilities:
        challenge:
          name: Challenge
          aim: self
          area: {shape: circle, radius: 20, maxTargets: 1}
          onHit: {damage: 100}
        strike: {name: Strike, range: 30, arc: 360, onHit: {damage: 100}}
        gore: {name: Gore, range: 4, cooldown: 1500ms, onHit: {damage: 20}}
      npcs:
        boar:
          name: Boar
          resources: {health: 400}
          abilities: [gore]
          runSpeed: 7
          leash: 60
          experience: 10
          loot: boar
      """
          .formatted(EARSHOT_METRES);

  /** Every thought of a living boar goes through Lua, unless it is on its way home. */
  private static final String SCRIPT =
      """
      on("spawned", "boar", function(zone, event)
        event.npc:set_variable("temper", math.random(1, 3))
      end)

      state("boar", "idle", function(zone, boar)
        if math.random() < 0.01 then
          boar:set_variable("fed_at", zone:time())
        else
          boar:act_as_usual()
        end
      end)

      local function fight(zone, boar)
        if boar:health() <= 100 * boar:variable("temper") and not boar:variable("enraged") then
          boar:set_variable("enraged", true)
        end
        boar:act_as_usual()
      end

      state("boar", "chase", fight)
      state("boar", "attack", fight)

      on("defeated", "boar", function(zone, event)
        event.player:set_variable("boars", (event.player:variable("boars") or 0) + 1)
      end)
      """;

  /** How many are to be alive. */
  int npcs() {
    return NPCS_FOR_A_PLAYER * players;
  }

  /**
   * By path.
   *
   * @param terrain the folder of a map that has no spawners
   * @param reachMm half the side of the field
   */
  public Map<String, String> files(Path terrain, int reachMm) throws IOException {
    String map = Files.readString(terrain.resolve("map.yaml"));
    return Map.of(
        "rules/wilds.yaml", RULES,
        "scripts/boar.lua", SCRIPT,
        "maps/bench/map.yaml", map + spawners(pastures(read(terrain), reachMm)));
  }

  private static MapFolder read(Path terrain) throws IOException {
    try {
      return MapFolder.read(terrain);
    } catch (DocumentException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** There are places for those that wait to respawn too. */
  private String spawners(List<Position> pastures) {
    int places = npcs() + Math.ceilDiv(players * RESPAWN_MS, KILL_EVERY_MS);
    var yaml = new StringBuilder("\nspawners:\n");
    for (int i = 0; i < pastures.size(); i++) {
      yaml.append(
          String.format(
              Locale.ROOT,
              "  - {name: herd%d, npc: boar, x: %.3f, z: %.3f, radius: 22, count: %d, wander: 8,"
                  + " respawnTime: %dms}\n",
              i,
              pastures.get(i).x() / 1_000.0,
              pastures.get(i).z() / 1_000.0,
              places * (i + 1) / pastures.size() - places * i / pastures.size(),
              RESPAWN_MS));
    }
    return yaml.toString();
  }

  /** The points of a grid, each moved to where a spawner may be, or else left out. */
  private static List<Position> pastures(MapFolder terrain, int reachMm) {
    int side = Math.ceilDiv(2 * reachMm, HERD_SPACING_MM);
    List<Position> pastures = new ArrayList<>();
    var chunks = new ChunkMap(terrain.map().layout());
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        int x = (2 * column + 1) * reachMm / side - reachMm;
        int z = (2 * row + 1) * reachMm / side - reachMm;
        dryGroundNear(terrain, chunks, x, z).ifPresent(pastures::add);
      }
    }
    return pastures;
  }

  private static Optional<Position> dryGroundNear(
      MapFolder terrain, ChunkMap chunks, int x, int z) {
    for (ChunkKey key :
        chunks.layout().chunksIn(new Bounds(x, z, x, z).grownBy(FOOTING_WITHIN_MM))) {
      if (chunks.get(key) == null) {
        chunks.put(terrain.map().chunks().make(key));
      }
    }
    int water = Objects.requireNonNull(chunks.at(x, z)).water();
    return new Footing(new Walker(terrain.movement(), chunks))
        .near(new Position(x, 0, z), FOOTING_WITHIN_MM, feet -> feet.y() >= water);
  }
}
