package dev.throng.engine.map;

import java.time.Duration;

/**
 * How many zones run a map, and for whom.
 *
 * @param instanced whether each is made on demand for a player or a group, and stores nothing
 * @param maxPlayers in one zone; 0 for no cap, and so for one layer
 * @param maxLayers 1 for a map that is instanced
 * @param keepEmpty how long an instance, or a layer after the first, lasts with nobody in it
 */
public record Copies(boolean instanced, int maxPlayers, int maxLayers, Duration keepEmpty) {
  public static final int MOST_LAYERS = 100;

  public static final Copies ONE = new Copies(false, 0, 1, Duration.ofMinutes(5));

  public boolean isCapped() {
    return maxPlayers > 0;
  }
}
