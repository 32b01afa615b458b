package dev.throng.server.session;

import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Postscript;
import dev.throng.server.replication.Publisher;
import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.Int2IntHashMap;
import org.agrona.collections.LongArrayList;

/**
 * Takes one zone's newest frame round to the sessions that are due a snapshot or await an answer.
 */
final class Round {
  private static final int TIDY_EVERY_TICKS = 90;

  private static final int NOWHERE = -1;

  private final Publisher publisher;

  /** In the order of their coming, which is also about how they lie in memory. */
  private final List<Session> audience = new ArrayList<>();

  /** When each of the audience is next due, kept apart so that the others need not be touched. */
  private final LongArrayList dueTicks = new LongArrayList();

  /** By entity id, where each is in the audience. */
  private final Int2IntHashMap places = new Int2IntHashMap(NOWHERE);

  private Frame frame;
  private long lastTick;
  private long tidyAtTick;

  /** How many of the audience are still to be visited, from the last to the first. */
  private int unvisited;

  Round(Publisher publisher) {
    this.publisher = publisher;
    frame = publisher.newest();
  }

  Frame frame() {
    return frame;
  }

  /** Includes a session, until it ends. */
  void add(Session session) {
    places.put(session.entityId(), audience.size());
    audience.add(session);
    dueTicks.addLong(session.arrival().viewer().dueTick());
  }

  /** Whether a round is under way. If not, a new frame or a postscript begins one. */
  boolean goesOn() {
    return unvisited > 0 || begin();
  }

  /** Takes the newest frame now, before it has an audience. */
  void turn() {
    begin();
  }

  /** Fills in turns from an index on, for the next who are due, and gives the index after them. */
  int collect(Turn[] turns, int from, long nowTick, Governor governor) {
    int next = from;
    while (unvisited > 0 && next < turns.length) {
      long dueTick = dueTicks.getLong(--unvisited);
      if (dueTick <= frame.tick()) {
        Turn turn = turns[next++];
        turn.round = this;
        turn.session = audience.get(unvisited);
        turn.place = unvisited;
        // One that was due before the last round is only away, or has just come.
        governor.note(nowTick - (dueTick > lastTick ? dueTick : frame.tick()));
      }
    }
    return next;
  }

  /** Notes when a session is next due. A sender's thread may call it. */
  void served(Turn turn) {
    dueTicks.setLong(turn.place, turn.viewer().dueTick());
  }

  private boolean begin() {
    long heldTick = frame.tick();
    frame = publisher.newest();
    boolean fresh = frame.tick() != heldTick;
    if (fresh) {
      lastTick = heldTick;
      if (frame.tick() >= tidyAtTick) {
        tidyAtTick = frame.tick() + TIDY_EVERY_TICKS;
        dropEnded();
      }
      frame.forEachAwaiting(this::hasten);
    }
    unvisited = readPostscripts() || fresh ? audience.size() : 0;
    return unvisited > 0;
  }

  private boolean readPostscripts() {
    boolean any = false;
    for (Postscript next; (next = publisher.takePostscript(frame)) != null; any = true) {
      int place = places.get(next.entityId);
      if (place != NOWHERE) {
        long tick = audience.get(place).arrival().viewer().expect(next, frame);
        dueTicks.setLong(place, Math.min(dueTicks.getLong(place), tick));
      }
    }
    return any;
  }

  /** Has a session served in the next round, though it is not its turn. */
  void hasten(int entityId) {
    int place = places.get(entityId);
    if (place != NOWHERE) {
      dueTicks.setLong(place, 0);
    }
  }

  private void dropEnded() {
    List<Session> present = audience.stream().filter(session -> !session.ended).toList();
    if (present.size() < audience.size()) {
      audience.clear();
      dueTicks.clear();
      places.clear();
      present.forEach(this::add);
    }
  }
}
