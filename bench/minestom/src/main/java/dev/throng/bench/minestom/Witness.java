package dev.throng.bench.minestom;

import static net.minestom.server.network.ConnectionState.PLAY;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.LongStream;
import net.minestom.server.network.packet.server.play.DestroyEntitiesPacket;
import net.minestom.server.network.packet.server.play.EntityPositionAndRotationPacket;
import net.minestom.server.network.packet.server.play.EntityPositionPacket;
import net.minestom.server.network.packet.server.play.EntityPositionSyncPacket;
import net.minestom.server.network.packet.server.play.EntityTeleportPacket;
import net.minestom.server.network.packet.server.play.SpawnEntityPacket;

/** Tracks the entities that one bot holds and times their position updates. */
final class Witness {
  private static final int SPAWN = Wire.serverId(PLAY, SpawnEntityPacket.class);
  private static final int DESTROY = Wire.serverId(PLAY, DestroyEntitiesPacket.class);
  private static final int MOVE = Wire.serverId(PLAY, EntityPositionPacket.class);
  private static final int MOVE_AND_TURN =
      Wire.serverId(PLAY, EntityPositionAndRotationPacket.class);
  private static final int SYNC = Wire.serverId(PLAY, EntityPositionSyncPacket.class);
  private static final int TELEPORT = Wire.serverId(PLAY, EntityTeleportPacket.class);
  private static final long NEVER = Long.MIN_VALUE;

  private final Map<Integer, Long> lastUpdate = new HashMap<>();
  LongStream.Builder gaps = LongStream.builder();
  long updates;
  long bytes;

  /**
   * Moves of entities that are not held. They do not count as updates, and there should be none.
   */
  long strays;

  int visible() {
    return lastUpdate.size();
  }

  void resetCounts() {
    gaps = LongStream.builder();
    updates = 0;
    bytes = 0;
    strays = 0;
  }

  void onPacket(int id, ByteBuffer in, long now) {
    if (id == SPAWN) {
      lastUpdate.put(Wire.getVarInt(in), NEVER);
    } else if (id == DESTROY) {
      for (int n = Wire.getVarInt(in); n > 0; n--) {
        lastUpdate.remove(Wire.getVarInt(in));
      }
    } else if (id == MOVE || id == MOVE_AND_TURN || id == SYNC || id == TELEPORT) {
      Long previous = lastUpdate.replace(Wire.getVarInt(in), now);
      if (previous == null) {
        strays++;
        return;
      }
      updates++;
      if (previous != NEVER) {
        gaps.add(now - previous);
      }
    }
  }
}
