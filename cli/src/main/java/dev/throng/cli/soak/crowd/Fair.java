package dev.throng.cli.soak.crowd;

import dev.throng.client.auth.BotTickets.Wanted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The soak's game. Each of its maps has the same row of stalls, each with a vendor and three {@link
 * Door}s, and loot that never runs out.
 */
public final class Fair {
  static final String REALM = "main";
  static final String HOME = "fair";
  static final String LAYERED = "wharf";
  static final String INSTANCED = "vault";
  static final int STANDING_Z = 1;
  static final String VENDOR = "Vendor";
  static final String MONEY = "gold";
  static final Set<String> UNIQUE = Set.of("sword", "ring");
  static final List<String> WARES = List.of("potion", "ring");
  static final int BAG_SLOTS = 24;
  static final long POSTAGE = 1;

  private static final Map<String, Long> PRICES = Map.of("potion", 3L, "ring", 40L);
  private static final Map<String, Long> VALUES =
      Map.of("ore", 2L, "potion", 1L, "ring", 11L, "sword", 17L);
  private static final int BOTS_AT_A_STALL = 10;
  private static final int SPACING_METRES = 100;

  private static final String GAME =
      """
      version: 1
      name: Soak
      startMap: fair
      viewDistance: 32
      """;

  private static final String LAYERS =
      """
      maxPlayers: 6
      maxLayers: 30
      switchCooldown: 1s
      keepEmpty: 3s
      """;

  private static final String INSTANCES =
      """
      instanced: true
      keepEmpty: 3s
      """;

  private static final String RULES =
      """
      version: 1
      economy:
        bag: {slots: %s}
        drops: {expires: 1h}
        mail: {postage: {gold: %s}}
      guilds:
        ranks:
          - {name: Leader}
          - name: Officer
            permissions: [deposit, withdraw]
            itemsADay: 1000000000
            moneyADay: {gold: 999999999999}
      currencies:
        gold: {name: Gold}
      attributes:
        might: {name: Might}
      gearSlots:
        hand: {name: Hand}
      items:
        ore: {name: Ore, stack: 50, value: {gold: %s}}
        potion: {name: Potion, stack: 20, value: {gold: %s}}
        ring: {name: Ring, slots: [hand], rolls: {might: {min: 1, max: 999}}, value: {gold: %s}}
        sword: {name: Sword, slots: [hand], rolls: {might: {min: 1, max: 999}}, value: {gold: %s}}
      loot:
        litter:
          oneOf:
            - {item: gold, min: 1, max: 200}
            - {item: ore, min: 1, max: 30}
            - {item: sword}
      vendors:
        stall: {sells: {potion: {price: {gold: %s}}, ring: {price: {gold: %s}}}}
      npcs:
        vendor: {name: Vendor, invulnerable: true, vendor: stall}
      """
          .formatted(
              BAG_SLOTS,
              POSTAGE,
              value("ore"),
              value("potion"),
              value("ring"),
              value("sword"),
              price("potion"),
              price("ring"));

  private static final String SCRIPT =
      """
      local function litter(zone, player)
        for goods, count in pairs(zone:draw_loot("litter", player)) do
          zone:drop(player:position(), goods, count, player)
        end
      end

      on("joined", function(zone, event)
        for _ = 1, 4 do
          litter(zone, event.player)
        end
      end)

      on("gained", function(zone, event)
        if event.reason == "loot" then
          litter(zone, event.player)
        end
      end)
      """;

  private Fair() {}

  static long price(String item) {
    return Objects.requireNonNull(PRICES.get(item));
  }

  /** What a vendor pays for one, and asks for it back. */
  static long value(String item) {
    return Objects.requireNonNull(VALUES.get(item));
  }

  static Wanted atStall(int bot, String map) {
    return new Wanted(bot, map, (double) stallOf(bot), (double) STANDING_Z);
  }

  /** Along X, in metres. */
  static long stallNearest(double x) {
    return Math.round(x / SPACING_METRES) * SPACING_METRES;
  }

  public static Path write(Path folder, int bots) throws IOException {
    put(folder, "game.yaml", GAME);
    put(folder.resolve("rules"), "fair.yaml", RULES);
    put(folder.resolve("scripts"), "litter.lua", SCRIPT);
    List<Integer> stalls = IntStream.range(0, bots).map(Fair::stallOf).distinct().boxed().toList();
    for (var keys : Map.of(HOME, "", LAYERED, LAYERS, INSTANCED, INSTANCES).entrySet()) {
      String map = keys.getKey();
      put(folder.resolve("maps").resolve(map), "map.yaml", mapOf(map, stalls) + keys.getValue());
    }
    return folder;
  }

  private static int stallOf(int bot) {
    return bot / BOTS_AT_A_STALL * SPACING_METRES;
  }

  private static String mapOf(String map, List<Integer> stalls) {
    var spawners = new StringBuilder("spawners:\n");
    var spawns = new StringBuilder("spawns:\n");
    var portals = new StringBuilder("portals:\n");
    for (int x : stalls) {
      String stall = "stall" + x;
      spawners.append("  - {name: %s, npc: vendor, x: %s, z: 0}\n".formatted(stall, x));
      spawns.append("  - {name: %s, x: %s, z: %s}\n".formatted(stall, x, STANDING_Z));
      for (Door door : Door.values()) {
        portals.append(
            "  - {name: %s%s, x: %s, z: %s, %s}\n"
                .formatted(door, x, x + door.x, STANDING_Z + door.z, beyond(door, map, stall)));
      }
    }
    return "version: 1\nsize: 4000\n" + spawners + spawns + portals;
  }

  private static String beyond(Door door, String map, String stall) {
    String to = "to: " + stall + ", map: ";
    boolean inside = map.equals(INSTANCED);
    return switch (door) {
      case EAST -> inside ? "back: true" : to + (map.equals(HOME) ? LAYERED : HOME);
      case WEST -> to + (inside ? HOME : INSTANCED + ", key: " + stall);
      case NORTH -> to + (inside ? LAYERED : INSTANCED);
    };
  }

  private static void put(Path folder, String name, String text) throws IOException {
    Files.writeString(Files.createDirectories(folder).resolve(name), text);
  }
}
