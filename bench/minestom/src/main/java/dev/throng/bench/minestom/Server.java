package dev.throng.bench.minestom;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerFlag;
import net.minestom.server.ServerProcess;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.world.DimensionType;

/**
 * A flat, offline-mode Minestom server. Arguments: WORKLOAD PLAYERS LIFETIME_S. Prints "port N"
 * when ready.
 */
public final class Server {
  private static final int GROUND = 1;

  /** Ticks so far. Written only between ticks. */
  static volatile long tick;

  private Server() {}

  public static void main(String[] args) throws InterruptedException {
    var workload = new Workload(args[0], Integer.parseInt(args[1]));

    // Grouped movement goes to the players within chunk-view-distance, so the two must be equal.
    // How much terrain is sent is a separate setting of the instance.
    System.setProperty("minestom.entity-view-distance", "" + workload.viewDistance());
    System.setProperty("minestom.chunk-view-distance", "" + workload.viewDistance());

    MinecraftServer.init();
    MinecraftServer.setCompressionThreshold(0);
    MinecraftServer.getConnectionManager().setPlayerProvider(LeanPlayer::new);
    Instance world = flatWorld(workload.chunkRadius());
    MinecraftServer.getGlobalEventHandler()
        .addListener(
            AsyncPlayerConfigurationEvent.class,
            event -> {
              long seed = event.getPlayer().getUuid().getLeastSignificantBits();
              Workload.Spot spot = workload.place(new SplittableRandom(seed));
              event.getPlayer().setRespawnPoint(new Pos(spot.x(), GROUND, spot.z()));
              event.setSpawningInstance(world);
            });

    ServerProcess process = MinecraftServer.process();
    process.start(new InetSocketAddress("127.0.0.1", 0));
    process.dispatcher().start();
    Thread.ofVirtual().name("ticker").start(() -> tickLoop(process));
    System.out.println("port " + process.server().getPort());

    Thread.sleep(Duration.ofSeconds(Long.parseLong(args[2])));
    System.exit(1);
  }

  /**
   * One section high and fully loaded, with the least terrain that Minestom sends: 3 x 3 chunks.
   */
  private static Instance flatWorld(int radius) {
    var dimension =
        MinecraftServer.getDimensionTypeRegistry()
            .register(
                "bench:flat", DimensionType.builder().minY(0).height(16).logicalHeight(16).build());
    var world =
        MinecraftServer.getInstanceManager().createInstanceContainer(dimension, ChunkLoader.noop());
    world.setGenerator(unit -> unit.modifier().fillHeight(0, GROUND, Block.STONE));
    world.viewDistance(0);
    var loads = new ArrayList<CompletableFuture<?>>();
    for (int x = -radius; x <= radius; x++) {
      for (int z = -radius; z <= radius; z++) {
        loads.add(world.loadChunk(x, z));
      }
    }
    loads.forEach(CompletableFuture::join);
    return world;
  }

  /**
   * Stands in for Minestom's scheduler thread, which spins for up to 2 ms before each tick. As a
   * virtual thread it shares the one carrier with the socket writers, so they seldom start before a
   * tick's packets are all queued: about one write per client and relay.
   */
  private static void tickLoop(ServerProcess process) {
    long period = 1_000_000_000L / ServerFlag.SERVER_TICKS_PER_SECOND;
    long due = System.nanoTime();
    while (process.isAlive()) {
      process.ticker().tick(System.nanoTime());
      tick++;
      due =
          Math.max(due + period, System.nanoTime() - ServerFlag.SERVER_MAX_TICK_CATCH_UP * period);
      while (System.nanoTime() < due) {
        LockSupport.parkNanos(due - System.nanoTime());
      }
    }
  }
}
