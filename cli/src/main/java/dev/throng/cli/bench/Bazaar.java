package dev.throng.cli.bench;

import dev.throng.cli.bots.Area;
import dev.throng.protocol.movement.Position;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The game of the {@code economy} workload: a grid of stalls, each with a vendor and shoppers. */
record Bazaar(int players) {
  static final int SHOPPERS_AT_A_STALL = 20;

  static final String MONEY = "gold";
  static final String MOVED = "arrow";
  static final String BOUGHT = "potion";
  static final String TRADED = "ring";

  /** Each move puts one more item in this slot of the bag, so the database can tell their count. */
  static final int TALLY_SLOT = 23;

  /** The stacks outlast the longest run. */
  static final String RULES =
      """
      version: 1
      economy:
        bag: {slots: 24}
        drops: {expires: 1h}
      currencies:
        gold: {name: Gold}
      attributes:
        might: {name: Might}
      gearSlots:
        hand: {name: Hand}
        body: {name: Body}
      items:
        arrow: {name: Arrow, stack: 1000000}
        potion: {name: Potion, stack: 1000000}
        ore: {name: Ore, stack: 1000000}
        bread: {name: Bread, stack: 20}
        ring: {name: Ring, rolls: {might: {min: 1, max: 9}}}
        sword: {name: Sword, slots: [hand], durability: 100, rolls: {might: {min: 1, max: 9}}}
        mail: {name: Mail, slots: [body], durability: 100, rolls: {might: {min: 1, max: 9}}}
      classes:
        shopper:
          name: Shopper
          items: {gold: 100000000, arrow: 1000000, bread: 40, ring: 1, sword: 1, mail: 1}
      vendors:
        stall: {sells: {potion: {price: {gold: 3}}}}
      npcs:
        vendor: {name: Vendor, invulnerable: true, vendor: stall}
      """;

  /** Each pickup lays the next drop, and a few lie ready so that nobody waits for one. */
  static final String SCRIPT =
      """
      local function lay(zone, event)
        zone:drop(event.player:position(), "ore", 1, event.player)
      end

      on("joined", function(zone, event)
        for _ = 1, 3 do
          lay(zone, event)
        end
      end)

      on("gained", "ore", lay)
      """;

  /** This gives each player the room that it has in {@code field}, and so about 100 in view. */
  private static final int SPACING_METRES = 79;

  private static final int STALL_RADIUS_MM = 2_000;

  int stalls() {
    return Math.ceilDiv(players, SHOPPERS_AT_A_STALL);
  }

  Area stall(int index) {
    int side = (int) Math.ceil(Math.sqrt(stalls()));
    int x = (index % side - side / 2) * SPACING_METRES;
    int z = (index / side - side / 2) * SPACING_METRES;
    return new Area(Area.Shape.DISC, new Position(1_000 * x, 0, 1_000 * z), STALL_RADIUS_MM);
  }

  String spawners() {
    return IntStream.range(0, stalls())
        .mapToObj(this::spawner)
        .collect(Collectors.joining("", "spawners:\n", ""));
  }

  private String spawner(int index) {
    Position at = stall(index).centre();
    return "  - {name: stall%s, npc: vendor, x: %s, z: %s}\n"
        .formatted(index, at.x() / 1_000, at.z() / 1_000);
  }
}
