package dev.throng.server.shared;

import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rooms of a cluster of one process. */
final class MemoryRooms implements Rooms {
  private static final long SWEEP_EVERY_MS = 60_000;
  private static final QueueRules NO_QUEUE = new QueueRules(0, Duration.ZERO);

  private final InstantSource clock;
  private final Map<String, Room> rooms = new HashMap<>();
  private long nextSweepMs;

  MemoryRooms(InstantSource clock) {
    this.clock = clock;
  }

  @Override
  public boolean admit(String room, long member, int capacity, Duration lifetime) {
    return admitOrQueue(room, member, capacity, lifetime, NO_QUEUE) instanceof Turn.Admitted;
  }

  @Override
  public synchronized Turn admitOrQueue(
      String name, long member, int capacity, Duration lifetime, QueueRules rules) {
    Room room = room(name);
    int ahead = room.aheadOf(member);
    if (room.members.has(member) || room.members.size() + ahead < capacity) {
      room.seat(member, clock.millis() + lifetime.toMillis());
      return new Turn.Admitted();
    }
    if (!room.waiting.has(member) && ahead >= rules.limit()) {
      return new Turn.QueueFull();
    }
    room.queue(member, clock.millis() + rules.patience().toMillis());
    return new Turn.Waiting(ahead + 1);
  }

  @Override
  public synchronized void keep(String name, Collection<Long> members, Duration lifetime) {
    Room room = room(name);
    long untilMs = clock.millis() + lifetime.toMillis();
    members.forEach(member -> room.seat(member, untilMs));
  }

  @Override
  public synchronized void leave(String name, long member) {
    room(name).members.remove(member);
  }

  @Override
  public synchronized int count(String name) {
    return room(name).members.size();
  }

  @Override
  public synchronized int waiting(String name) {
    return room(name).waiting.size();
  }

  private Room room(String name) {
    long nowMs = clock.millis();
    if (nowMs >= nextSweepMs) { // Nobody asks after the room of a layer that has closed.
      nextSweepMs = nowMs + SWEEP_EVERY_MS;
      rooms.values().forEach(room -> room.removeLapsed(nowMs));
      rooms.values().removeIf(room -> room.members.size() + room.waiting.size() == 0);
    }
    Room room = rooms.computeIfAbsent(name, _ -> new Room());
    room.removeLapsed(nowMs);
    return room;
  }

  /** Those who wait draw rising numbers, so a position is found by a binary search. */
  private static final class Room {
    final Deadlines members = new Deadlines();
    final Deadlines waiting = new Deadlines();
    private final Map<Long, Long> numberByMember = new HashMap<>();
    private final List<Long> numbers = new ArrayList<>();

    int aheadOf(long member) {
      Long number = numberByMember.get(member);
      return number == null ? numbers.size() : Collections.binarySearch(numbers, number);
    }

    void seat(long member, long untilMs) {
      members.extend(member, untilMs);
      unqueue(member);
    }

    void queue(long member, long untilMs) {
      if (!waiting.has(member)) {
        numbers.add(numbers.isEmpty() ? 0 : numbers.getLast() + 1);
        numberByMember.put(member, numbers.getLast());
      }
      waiting.extend(member, untilMs);
    }

    void removeLapsed(long nowMs) {
      members.removeLapsed(nowMs, _ -> {});
      waiting.removeLapsed(nowMs, this::unqueue);
    }

    private void unqueue(long member) {
      if (numberByMember.containsKey(member)) {
        numbers.remove(aheadOf(member));
        numberByMember.remove(member);
        waiting.remove(member);
      }
    }
  }
}
