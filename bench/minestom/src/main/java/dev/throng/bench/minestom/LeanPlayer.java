package dev.throng.bench.minestom;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerFlag;
import net.minestom.server.entity.Player;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionAndRotationPacket;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.play.DestroyEntitiesPacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;

/**
 * A player without the work that the workloads do not ask for, whose moves are relayed at 10 Hz.
 */
final class LeanPlayer extends Player {
  private static final int TICKS_PER_RELAY =
      Integer.getInteger("bench.ticks-per-relay", ServerFlag.SERVER_TICKS_PER_SECOND / 10);

  /** Room for one spare move, so that a bot that sends just as a tick starts leaves no gaps. */
  private final BlockingQueue<ClientPacket> moves = new ArrayBlockingQueue<>(2);

  LeanPlayer(PlayerConnection connection, GameProfile profile) {
    super(connection, profile);
    setHasPhysics(false);
    setCanPickupItem(false);
  }

  @Override
  public void addPacketToQueue(ClientPacket packet) {
    if (packet instanceof ClientPlayerPositionAndRotationPacket) {
      while (!moves.offer(packet)) {
        moves.poll();
      }
    } else {
      super.addPacketToQueue(packet);
    }
  }

  /** Minestom relays a move in the tick that handles it, so this is what sets the send rate. */
  @Override
  public void interpretPacketQueue() {
    super.interpretPacketQueue();
    if (Server.tick % TICKS_PER_RELAY != 0) {
      return;
    }
    ClientPacket move = moves.poll();
    if (move != null) {
      MinecraftServer.getPacketListenerManager().processClientPacket(move, playerConnection);
    }
  }

  /** No gravity or block collisions: the client reports the position. */
  @Override
  protected void movementTick() {}

  /** No broadcast of each player's ping to everyone. */
  @Override
  public void refreshLatency(int latency) {}

  /** No metadata, equipment or attributes on entering a view: all are at their defaults. */
  @Override
  public void updateNewViewer(Player viewer) {
    sendWithMoves(viewer, getSpawnPacket());
  }

  @Override
  public void updateOldViewer(Player viewer) {
    sendWithMoves(viewer, new DestroyEntitiesPacket(getEntityId()));
  }

  /** Queued just before the tick's grouped moves, the packet needs no socket write of its own. */
  private static void sendWithMoves(Player viewer, ServerPacket packet) {
    MinecraftServer.getSchedulerManager().scheduleEndOfTick(() -> viewer.sendPacket(packet));
  }
}
