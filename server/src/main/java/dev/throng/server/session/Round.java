package dev.throng.server.session;

import dev.throng.protocol.snapshot.Cells;
import dev.throng.protocol.snapshot.Own;
import dev.throng.server.link.Prefetch;
import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Postscript;
import dev.throng.server.replication.Publisher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.agrona.collections.Int2IntHashMap;
import org.agrona.collections.LongArrayList;

/**
 * Takes one zone's newest frame round to the sessions that are due a snapshot or await an answer.
 */
final class Round {
  /** Neighbours are served one after another, since they read the same cells. */
  private static final int SORT_EVERY_TICKS = 90;

  private static final int BATCH = 32;

  private static final int NOWHERE = -1;

  private final Publisher publisher;
  private final Prefetch prefetch = new Prefetch();
  private final int[] batch = new int[BATCH];
  private final List<Session> audience = new ArrayList<>();

  /** When each of the audience is next due, kept apart so that the others need not be touched. */
  private final LongArrayList dueTicks = new LongArrayList();

  /** By entity id, where each is in the audience. */
  private final Int2IntHashMap places = new Int2IntHashMap(NOWHERE);

  private Frame frame;
  private long sortAtTick;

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

  /**
   * Goes on with the round, or begins one if there is a new frame or a postscript.
   *
   * @return whether it stopped after about {@code most} sessions, and may have more to do
   */
  boolean serve(int most, Consumer<Session> due) {
    int served = 0;
    while (served < most) {
      if (unvisited == 0 && !begin()) {
        return false;
      }
      served += serveBatch(due);
    }
    return true;
  }

  /** Takes the newest frame now, before it has an audience. */
  void turn() {
    begin();
  }

  private int serveBatch(Consumer<Session> due) {
    int count = 0;
    while (unvisited > 0 && count < BATCH) {
      if (dueTicks.getLong(--unvisited) <= frame.tick()) {
        batch[count++] = unvisited;
      }
    }
    for (int i = 0; i < count; i++) {
      prefetch.keep(audience.get(batch[i]).prefetchPath());
    }
    for (int i = 0; i < count; i++) {
      prefetch.keep(audience.get(batch[i]).arrival().viewer().prefetchForSnapshot());
    }
    for (int i = 0; i < count; i++) {
      Session session = audience.get(batch[i]);
      if (!session.ended && frame.holds(session.entityId())) {
        due.accept(session);
        dueTicks.setLong(batch[i], session.arrival().viewer().dueTick());
      }
    }
    return count;
  }

  private boolean begin() {
    long lastTick = frame.tick();
    frame = publisher.newest();
    boolean fresh = frame.tick() != lastTick;
    if (fresh) {
      if (frame.tick() >= sortAtTick) {
        sortAtTick = frame.tick() + SORT_EVERY_TICKS;
        sortByCell();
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

  /** Also lets go of the sessions that have ended. */
  private void sortByCell() {
    Session[] present = audience.stream().filter(session -> !session.ended).toArray(Session[]::new);
    long[] order = new long[present.length];
    for (int i = 0; i < present.length; i++) {
      Own own = present[i].own(frame);
      order[i] = (long) Cells.key(Cells.of(own.x()), Cells.of(own.z())) << Integer.SIZE | i;
    }
    Arrays.sort(order);
    audience.clear();
    dueTicks.clear();
    places.clear();
    for (long entry : order) {
      add(present[(int) entry]);
    }
  }
}
