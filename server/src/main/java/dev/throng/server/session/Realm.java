package dev.throng.server.session;

import dev.throng.server.replication.Publisher;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.zone.Paths;
import dev.throng.server.zone.Zone;
import dev.throng.server.zone.ZoneMeters;

/** A realm's seats, and the zone that runs it. */
final class Realm {
  private record Running(Zone zone, Round round, Paths paths) {}

  private final RealmSettings settings;
  private final Wiring wiring;
  private final ZoneMeters meters;
  private Running running;
  private volatile int population;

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

  /** Replaces a zone that has failed. Its sessions must have been ended. */
  void restart() {
    running.paths().abandon();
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
    var publisher = new Publisher();
    var zone =
        new Zone(
            settings.id(),
            wiring.game(),
            wiring.services(),
            wiring.chunks(),
            meters,
            paths,
            (world, _) -> {
              publisher.publish(world);
              wiring.afterTick().run();
            });
    wiring.ticker().accept(zone);
    return new Running(zone, new Round(publisher), paths);
  }
}
