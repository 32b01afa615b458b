package dev.throng.server.session;

import dev.throng.server.replication.Publisher;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.zone.Zone;

/** A realm's seats, and the zone that runs it. */
final class Realm {
  private record Running(Zone zone, Round round) {}

  private final RealmSettings settings;
  private final Wiring wiring;
  private Running running;
  private volatile int population;

  Realm(RealmSettings settings, Wiring wiring) {
    this.settings = settings;
    this.wiring = wiring;
    running = start(wiring);
  }

  Zone zone() {
    return running.zone();
  }

  Round round() {
    return running.round();
  }

  /** Replaces a zone that has failed. Its sessions must have been ended. */
  void restart() {
    running = start(wiring);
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

  private static Running start(Wiring wiring) {
    var publisher = new Publisher();
    var zone =
        new Zone(
            wiring.game(),
            wiring.store(),
            world -> {
              publisher.publish(world);
              wiring.afterTick().run();
            });
    wiring.ticker().accept(zone);
    return new Running(zone, new Round(publisher));
  }
}
