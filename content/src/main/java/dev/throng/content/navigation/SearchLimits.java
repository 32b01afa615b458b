package dev.throng.content.navigation;

/**
 * Where a search gives up, and answers with the part of the way that it has found.
 *
 * @param nodes polygons visited
 * @param tiles tiles used, beyond those at its two ends
 * @param distanceMm from the start to the goal, in a straight line
 */
public record SearchLimits(int nodes, int tiles, int distanceMm) {
  public static final int MAX_TILES = 8_192;

  /** Detour's floats still tell millimetres apart at this distance. */
  public static final int MAX_DISTANCE_MM = 4_000_000;

  public static final SearchLimits DEFAULT = new SearchLimits(20_000, 256, 500_000);

  private static final int NPC_NODES = 5_000;
  private static final int NPC_TILES = 48;

  public SearchLimits {
    if (nodes < 1
        || tiles < 1
        || tiles > MAX_TILES
        || distanceMm < 1
        || distanceMm > MAX_DISTANCE_MM) {
      throw new IllegalArgumentException("a search's limits are out of range");
    }
  }

  /** NPCs keep near home, and often ask for what cannot be reached, which costs the whole limit. */
  public SearchLimits forNpcs() {
    return new SearchLimits(Math.min(nodes, NPC_NODES), Math.min(tiles, NPC_TILES), distanceMm);
  }
}
