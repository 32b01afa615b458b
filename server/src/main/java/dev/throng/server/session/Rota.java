package dev.throng.server.session;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The zones that may have something to send, so that a thousand others need not be asked. */
final class Rota {
  private final Queue<Hosted> announced = new ConcurrentLinkedQueue<>();
  private final ArrayDeque<Hosted> waiting = new ArrayDeque<>();
  private final Runnable sendSoon;

  Rota(Runnable sendSoon) {
    this.sendSoon = sendSoon;
  }

  /** Says, on a zone's thread, that it has a frame or a postscript. */
  void announce(Hosted zone) {
    if (zone.announced.compareAndSet(false, true)) {
      announced.add(zone);
    }
    sendSoon.run();
  }

  /** Fills in turns from each zone in its turn, and says how many. No zone is asked twice. */
  int collect(Turn[] turns, Governor governor) {
    for (Hosted zone; (zone = announced.poll()) != null; ) {
      zone.announced.set(false);
      if (!zone.onRota) {
        zone.onRota = true;
        waiting.addLast(zone);
      }
    }
    int count = 0;
    for (int left = waiting.size(); left > 0 && count < turns.length; left--) {
      Hosted zone = waiting.removeFirst();
      zone.onRota = false;
      if (zone.owned && !zone.isSealed() && zone.round.goesOn()) {
        count = zone.round.collect(turns, count, zone.tick(), governor);
        zone.onRota = true;
        waiting.addLast(zone);
      }
    }
    return count;
  }

  boolean isEmpty() {
    return waiting.isEmpty();
  }
}
