package dev.throng.server.terrain;

import dev.throng.engine.map.GameMap;
import dev.throng.protocol.terrain.ChunkKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The chunks that a client gets, relative to the one that it is in.
 *
 * @param offsets of all that it may hold: those in view, nearest first, and then the others
 * @param inView how many of them are in view
 * @param keep how many chunks out a client holds on to what it has; one more than it is sent, so
 *     that pacing up and down a border costs nothing
 */
public record Outlook(List<ChunkKey> offsets, int inView, int keep) {
  public static Outlook of(GameMap map) {
    double view = (double) map.limits().viewDistanceMm() / map.layout().chunkMm();
    int keep = (int) Math.ceil(view) + 1;
    var offsets = new ArrayList<ChunkKey>();
    for (int x = -keep; x <= keep; x++) {
      for (int z = -keep; z <= keep; z++) {
        offsets.add(new ChunkKey(x, z));
      }
    }
    offsets.sort(
        Comparator.comparing((ChunkKey key) -> gap(key) >= view)
            .thenComparingInt(key -> key.x() * key.x() + key.z() * key.z()));
    int inView = (int) offsets.stream().filter(key -> gap(key) < view).count();
    return new Outlook(List.copyOf(offsets), inView, keep);
  }

  /** The least distance to a chunk from anywhere in the client's own, in chunks. */
  private static double gap(ChunkKey offset) {
    return Math.hypot(Math.max(0, Math.abs(offset.x()) - 1), Math.max(0, Math.abs(offset.z()) - 1));
  }
}
