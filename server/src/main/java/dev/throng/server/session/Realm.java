package dev.throng.server.session;

import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Publisher;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.zone.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.agrona.collections.LongArrayList;

/** A realm's zone, its seats, and the round in which its players are sent each frame. */
final class Realm {
  private final RealmSettings settings;
  private final Wiring wiring;
  private final List<Session> audience = new ArrayList<>();

  /** When each of the audience is next due, kept apart so that a round need not touch the rest. */
  private final LongArrayList dueTicks = new LongArrayList();

  private Publisher publisher = new Publisher();
  private Zone zone;
  private Frame frame = publisher.newest();
  private volatile int population;

  /** How many of the audience the present round has still to visit, from the last to the first. */
  private int unvisited;

  Realm(RealmSettings settings, Wiring wiring) {
    this.settings = settings;
    this.wiring = wiring;
    zone = newZone(wiring, publisher);
  }

  Zone zone() {
    return zone;
  }

  Frame frame() {
    return frame;
  }

  /** Replaces a zone that has failed. Its sessions must have been ended. */
  void restart() {
    audience.clear();
    dueTicks.clear();
    unvisited = 0;
    publisher = new Publisher();
    frame = publisher.newest();
    zone = newZone(wiring, publisher);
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

  /** Includes a session in the rounds, until it ends. */
  void show(Session session) {
    audience.add(session);
    dueTicks.addLong(0);
  }

  /**
   * Goes on with the round, or begins one if there is a new frame.
   *
   * @return whether it stopped at {@code most} sessions that were due, with more to do
   */
  boolean serve(int most, Consumer<Session> due) {
    int served = 0;
    while (served < most) {
      if (unvisited == 0 && !beginRound()) {
        return false;
      }
      if (dueTicks.getLong(--unvisited) <= frame.tick()) {
        visit(unvisited, due);
        served++;
      }
    }
    return true;
  }

  private void visit(int index, Consumer<Session> due) {
    Session session = audience.get(index);
    if (session.ended) {
      audience.set(index, audience.getLast());
      audience.removeLast();
      dueTicks.fastUnorderedRemove(index);
    } else if (frame.holds(session.entityId())) {
      due.accept(session);
      dueTicks.setLong(index, session.arrival().viewer().dueTick());
    }
  }

  private boolean beginRound() {
    long lastTick = frame.tick();
    frame = publisher.newest();
    unvisited = frame.tick() > lastTick ? audience.size() : 0;
    return unvisited > 0;
  }

  private static Zone newZone(Wiring wiring, Publisher publisher) {
    var zone =
        new Zone(
            wiring.game(),
            wiring.store(),
            world -> {
              publisher.publish(world);
              wiring.afterTick().run();
            });
    wiring.ticker().accept(zone);
    return zone;
  }
}
