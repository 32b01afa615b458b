package dev.throng.cli.bench.instance;

import dev.throng.cli.bots.Area;
import dev.throng.protocol.movement.Position;
import java.util.Map;

/**
 * The game of the {@code instances} workload. Each party waits out of the others' sight on the
 * start map, so that all that changes when they go in is the number of zones.
 */
public record Dungeons(int players) {
  public static final int PARTY_SIZE = 5;

  static final String MAP = "dungeon";

  /** The id of the message that asks to go in. */
  static final int DESCEND = 1_000;

  private static final int ROAMING_MM = 30_000;
  private static final int SPACING_MM = 400_000;

  private static final String RULES =
      """
      version: 1
      messages:
        descend: {id: %s, fields: {party: {type: integer}}}
      """
          .formatted(DESCEND);

  private static final String SCRIPT =
      """
      on("message", "descend", function(zone, event)
        event.player:enter_instance("dungeon", "party " .. event.fields.party)
      end)

      on("started", function(zone)
        zone:start_timer("clock", 10)
      end)

      on("timer", "clock", function(zone)
        zone:set_variable("seconds", zone:time())
        zone:start_timer("clock", 10)
      end)
      """;

  private static final String DUNGEON =
      """
      version: 1
      size: 200
      instanced: true
      maxPlayers: %s
      spawns: [{name: porch, x: 0, z: 0}]
      """
          .formatted(PARTY_SIZE);

  public int count() {
    return players / PARTY_SIZE;
  }

  /** Where a player waits. It roams as far in its dungeon. */
  public Area areaOf(int player) {
    int party = player / PARTY_SIZE;
    int x = (party % side() - side() / 2) * SPACING_MM;
    int z = (party / side() - side() / 2) * SPACING_MM;
    return new Area(Area.Shape.DISC, new Position(x, 0, z), ROAMING_MM);
  }

  /** By path. */
  public Map<String, String> files() {
    return Map.of(
        "rules/dungeons.yaml", RULES,
        "scripts/dungeons.lua", SCRIPT,
        "maps/bench/map.yaml",
            "version: 1\nsize: %s\n".formatted((side() + 2) * SPACING_MM / 1_000),
        "maps/dungeon/map.yaml", DUNGEON);
  }

  private int side() {
    return (int) Math.ceil(Math.sqrt(count()));
  }
}
