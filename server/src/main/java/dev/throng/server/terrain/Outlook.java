package dev.throng.server.terrain;

import dev.throng.engine.GameMap;
import dev.throng.protocol.terrain.ChunkKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The chunks that a client gets, relative to the one that it is in.
 *
 * @param offsets nearest first
 * @param keep how many chunks out a client holds on to what it has; one more than it is sent, so
 *     that pacing up and down a border costs nothing
 */
public record Outlook(List<ChunkKey> offsets, int keep) {
  public static Outlook of(GameMap map) {
    double view = (double) map.limits().viewDistanceMm() / map.layout().chunkMm();
    int radius = (int) Math.ceil(view);
    var offsets = new ArrayList<ChunkKey>();
    for (int x = -radius; x <= radius; x++) {
      for (int z = -radius; z <= radius; z++) {
        if (Math.hypot(Math.max(0, Math.abs(x) - 1), Math.max(0, Math.abs(z) - 1)) < view) {
          offsets.add(new ChunkKey(x, z));
        }
      }
    }
    offsets.sort(Comparator.comparingInt(key -> key.x() * key.x() + key.z() * key.z()));
    return new Outlook(List.copyOf(offsets), radius + 1);
  }
}
