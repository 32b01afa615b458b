package dev.throng.server.social.chat;

import dev.throng.server.peers.Peers;
import dev.throng.server.social.Society;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** Carries each line to its audience, on this node and on the others. */
final class Exchange {
  /** Half of what an announcement may have. */
  private static final int BATCH_BYTES = 128 * 1_024;

  /** More than a line takes in a batch beside its frame. */
  private static final int WRAPPING_BYTES = 256;

  record Batch(String peer, List<Line> lines) {}

  private static final Peers.Topic<Batch> LINES = new Peers.Topic<>("chat", Batch.class);

  private final Society society;
  private final Peers peers;
  private final Archive archive;
  private final Meters meters;
  private final Paces paces = new Paces();
  private final Long2ObjectHashMap<Listener> listeners = new Long2ObjectHashMap<>();

  /** By audience, and then by character. None is empty. */
  private final Map<String, Long2ObjectHashMap<Listener>> members = new HashMap<>();

  private final List<Line> unannounced = new ArrayList<>();
  private int unannouncedBytes;

  Exchange(Society society, Archive archive, Meters meters) {
    this.society = society;
    this.archive = archive;
    this.meters = meters;
    peers = society.means().peers();
    peers.hear(
        LINES,
        batch -> {
          if (!batch.peer().equals(peers.self())) {
            society.thread().execute(() -> batch.lines().forEach(this::receive));
          }
        });
    meters.gauge("audiences", members::size);
  }

  @Nullable Listener listener(long characterId) {
    return listeners.get(characterId);
  }

  /** Puts a listener in just the audiences that it belongs in, and gives those that are new. */
  List<String> seat(Listener listener) {
    long id = listener.guest.characterId;
    listeners.put(id, listener);
    Set<String> before = listener.audiences;
    listener.audiences = listener.review();
    before.stream().filter(it -> !listener.audiences.contains(it)).forEach(it -> unseat(id, it));
    List<String> added = listener.audiences.stream().filter(it -> !before.contains(it)).toList();
    added.forEach(
        it -> members.computeIfAbsent(it, _ -> new Long2ObjectHashMap<>()).put(id, listener));
    return added;
  }

  void remove(Listener listener) {
    long id = listener.guest.characterId;
    listeners.remove(id);
    listener.audiences.forEach(audience -> unseat(id, audience));
  }

  /** How long until an audience may have another of its players' lines. */
  long waitMs(String audience) {
    return paces.waitMs(audience, society.nowMs());
  }

  /** Sends a line to its audience on every node. */
  void publish(Line line) {
    receive(line);
    announce(line);
  }

  /** The same for a line to one listener. If that is too far behind, nothing is done. */
  boolean publishTo(Listener listener, Line line) {
    if (!listener.offer(line.frame(), true)) {
      meters.behind.increment();
      return false;
    }
    meters.deliveries.increment();
    archive.keep(line);
    announce(line);
    return true;
  }

  /** Sends a line to its audience on this node. */
  void receive(Line line) {
    archive.keep(line);
    paces.book(line.audience(), line.costMs(), society.nowMs());
    Long2ObjectHashMap<Listener> audience = members.get(line.audience());
    if (audience == null) {
      return;
    }
    if (Audiences.isGroup(line.audience())) {
      confide(line, audience.values());
    } else {
      deliver(line, audience.values(), !Audiences.isWide(line.audience()));
    }
  }

  /** Sends a line to characters in one of this node's zones. No other node needs it. */
  void publishNearby(Line line, List<Long> hearers) {
    archive.keepNearby(line, hearers);
    var present = new ArrayList<Listener>(hearers.size());
    for (long id : hearers) {
      Listener listener = listeners.get(id);
      if (listener != null) {
        present.add(listener);
      }
    }
    deliver(line, present, false);
  }

  void tick(long nowMs) {
    paces.expire(nowMs);
  }

  /**
   * Word of a kick comes before the next line, but takes a read of the database to be understood.
   * So one who is being read gets the line afterwards, if it is still a member.
   */
  private void confide(Line line, Collection<Listener> audience) {
    var certain = new ArrayList<Listener>(audience.size());
    for (Listener listener : audience) {
      if (listener.withheld.isDone() && listener.guest.caughtUp().isDone()) {
        certain.add(listener);
      } else {
        listener.withheld =
            CompletableFuture.allOf(listener.withheld, listener.guest.caughtUp())
                .thenRun(() -> release(line, listener));
      }
    }
    deliver(line, certain, true);
  }

  private void release(Line line, Listener listener) {
    if (!listener.guest.hasLeft() && listener.audiences.contains(line.audience())) {
      deliver(line, List.of(listener), true);
    }
  }

  private void deliver(Line line, Collection<Listener> audience, boolean pressing) {
    Long speaker = line.speaker();
    int sent = 0;
    for (Listener listener : audience) {
      if (listener.shuns(speaker)) {
        continue;
      }
      if (listener.offer(line.frame(), pressing)) {
        sent++;
      } else {
        meters.behind.increment();
      }
    }
    meters.deliveries.increment(sent);
  }

  private void unseat(long characterId, String audience) {
    members.computeIfPresent(
        audience,
        (_, present) -> {
          present.remove(characterId);
          return present.isEmpty() ? null : present;
        });
  }

  /** All that is said before the thread has caught up with its tasks goes out together. */
  private void announce(Line line) {
    if (unannounced.isEmpty()) {
      society.thread().execute(this::flush);
    }
    unannounced.add(line);
    unannouncedBytes += line.frame().length + WRAPPING_BYTES;
    if (unannouncedBytes >= BATCH_BYTES) {
      flush();
    }
  }

  private void flush() {
    if (!unannounced.isEmpty()) {
      peers.announce(LINES, new Batch(peers.self(), List.copyOf(unannounced)));
      unannounced.clear();
      unannouncedBytes = 0;
    }
  }
}
