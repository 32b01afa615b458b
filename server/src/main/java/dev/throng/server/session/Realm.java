package dev.throng.server.session;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Output;
import dev.throng.engine.world.World;
import dev.throng.server.replication.Publisher;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.zone.Paths;
import dev.throng.server.zone.Zone;
import dev.throng.server.zone.ZoneMeters;
import java.util.List;

/** A realm's seats, and the zone that runs it. */
final class Realm {
  private record Running(Zone zone, Round round, Paths paths) {}

  private record Outlet(Publisher publisher, Runnable send) implements Zone.Audience {
    @Override
    public void afterTick(World world, List<Output> outputs) {
      publisher.publish(world, outputs);
      send.run();
    }

    @Override
    public void betweenTicks(World world, List<Output> outputs) {
      publisher.append(world, outputs);
      send.run();
    }
  }

  /** A zone that fails within this time of its start is likely to fail again. */
  private static final int SETTLED_TICKS = 60 * TICKS_PER_SECOND;

  private static final int LONGEST_PAUSE_TICKS = 8 * TICKS_PER_SECOND;

  private final RealmSettings settings;
  private final Wiring wiring;
  private final ZoneMeters meters;
  private Running running;
  private volatile int population;
  private long firstTick;
  private int pauseTicks;

  Realm(RealmSettings settings, Wiring wiring) {
    this.settings = settings;
    this.wiring = wiring;
    meters = new ZoneMeters(settings.id(), wiring.meters());
    running = start();
  }

  Zone zone() {
    return running.zone();
  }

  Round round() {
    return running.round();
  }

  Paths paths() {
    return running.paths();
  }

  /**
   * Replaces a zone that has failed. Its sessions must have been ended. The first time it is at
   * once; if failures go on, after a pause that grows.
   */
  void restart() {
    long now = wiring.clock().tick();
    if (now - firstTick >= SETTLED_TICKS) {
      pauseTicks = 0;
    }
    firstTick = now + pauseTicks;
    pauseTicks = Math.clamp(2L * pauseTicks, TICKS_PER_SECOND, LONGEST_PAUSE_TICKS);
    running = start();
  }

  /** Characters that are in the world or on their way. Any thread may ask. */
  int population() {
    return population;
  }

  boolean isFull() {
    return population >= settings.capacity();
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Only the network thread writes it.
  void countSeats(int change) {
    population += change;
  }

  private Running start() {
    Paths paths = wiring.services().paths().get();
    var publisher = new Publisher(wiring.meters());
    var zone =
        new Zone(
            new Zone.Start(settings.id(), wiring.game(), wiring.secrets().nextLong(), firstTick),
            wiring.services(),
            wiring.chunks(),
            meters,
            paths,
            new Outlet(publisher, wiring.afterTick()));
    wiring.ticker().accept(zone);
    return new Running(zone, new Round(publisher), paths);
  }
}
