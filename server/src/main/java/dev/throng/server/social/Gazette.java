package dev.throng.server.social;

import static java.util.stream.Collectors.toSet;

import dev.throng.server.peers.Peers;
import dev.throng.server.social.Sighting.State;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the nodes' censuses alike. Each announces its own changes in numbered issues, and a reader
 * that misses one asks that node for its whole roll.
 */
final class Gazette {
  static final int HEARTBEAT_MS = 2_000;

  /** After this a node's players are taken to be on their way to another. */
  static final int SILENCE_MS = 8_000;

  private static final int MOST_IN_AN_ISSUE = 400;
  private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(3);

  /** The numbers count from 1. A roll has that of the last issue which it includes. */
  record Issue(String peer, long number, List<Sighting> sightings) {}

  private static final Peers.Topic<Issue> ISSUES = new Peers.Topic<>("census", Issue.class);
  private static final Peers.Call<String, Issue> ROLL =
      new Peers.Call<>("census-roll", String.class, Issue.class);

  private static final class Publisher {
    long latest;
    long heardAtMs;
    boolean missed;

    /** While its roll is awaited, the issues that may be newer than that. */
    @Nullable List<Issue> meanwhile;
  }

  private final Census census;
  private final Peers peers;
  private final Executor thread;
  private final LongSupplier nowMs;
  private final Map<String, Publisher> others = new LinkedHashMap<>();
  private final List<Sighting> unpublished = new ArrayList<>();
  private long number;
  private long heartbeatAtMs = Long.MIN_VALUE;

  Gazette(Census census, Peers peers, Executor thread, Executor work, LongSupplier nowMs) {
    this.census = census;
    this.peers = peers;
    this.thread = thread;
    this.nowMs = nowMs;
    peers.hear(ISSUES, issue -> thread.execute(() -> read(issue)));
    // Whoever completes an answer encodes it, and a megabyte is not for the network thread.
    peers.answer(
        ROLL,
        _ -> CompletableFuture.supplyAsync(this::roll, thread).thenApplyAsync(roll -> roll, work));
  }

  /** All that one task of the thread reports goes out together. */
  void report(Sighting sighting) {
    census.note(peers.self(), sighting, nowMs.getAsLong());
    if (unpublished.isEmpty()) {
      thread.execute(this::flush);
    }
    unpublished.add(sighting);
  }

  List<String> others() {
    return List.copyOf(others.keySet());
  }

  void tick() {
    long now = nowMs.getAsLong();
    if (now >= heartbeatAtMs) {
      publish(List.of());
    }
    for (var other : List.copyOf(others.entrySet())) {
      if (now - other.getValue().heardAtMs >= SILENCE_MS) {
        String peer = other.getKey();
        others.remove(peer);
        census.on(peer).forEach(sighting -> census.note(peer, sighting.in(State.TRAVELLING), now));
      }
    }
    census.expire(now);
  }

  private void flush() {
    for (int from = 0; from < unpublished.size(); from += MOST_IN_AN_ISSUE) {
      publish(unpublished.subList(from, Math.min(from + MOST_IN_AN_ISSUE, unpublished.size())));
    }
    unpublished.clear();
  }

  private void publish(List<Sighting> sightings) {
    heartbeatAtMs = nowMs.getAsLong() + HEARTBEAT_MS;
    peers.announce(ISSUES, new Issue(peers.self(), ++number, List.copyOf(sightings)));
  }

  private Issue roll() {
    flush();
    return new Issue(peers.self(), number, census.on(peers.self()));
  }

  private void read(Issue issue) {
    if (issue.peer().equals(peers.self())) {
      return;
    }
    if (!others.containsKey(issue.peer())) {
      heartbeatAtMs = Long.MIN_VALUE; // It may not know of this node either.
    }
    Publisher from = others.computeIfAbsent(issue.peer(), _ -> new Publisher());
    from.heardAtMs = nowMs.getAsLong();
    if (issue.number() <= from.latest) {
      return; // Its roll has overtaken it.
    }
    from.missed |= issue.number() > from.latest + 1;
    from.latest = issue.number();
    take(issue);
    if (from.meanwhile != null) {
      from.meanwhile.add(issue);
    } else if (from.missed) {
      askForRoll(issue.peer(), from);
    }
  }

  private void askForRoll(String peer, Publisher from) {
    var meanwhile = new ArrayList<Issue>();
    from.meanwhile = meanwhile;
    from.missed = false;
    var _ =
        peers
            .ask(peer, ROLL, "", TIME_TO_ANSWER)
            .whenCompleteAsync(
                (roll, _) -> {
                  from.meanwhile = null;
                  from.missed |= roll == null;
                  if (roll != null && from.equals(others.get(peer))) {
                    from.latest = Math.max(from.latest, roll.number());
                    replace(roll);
                    meanwhile.stream()
                        .filter(it -> it.number() > roll.number())
                        .forEach(this::take);
                  }
                },
                thread);
  }

  private void replace(Issue roll) {
    Set<Long> present = roll.sightings().stream().map(Sighting::characterId).collect(toSet());
    for (Sighting known : census.on(roll.peer())) {
      if (!present.contains(known.characterId())) {
        census.note(roll.peer(), known.in(State.GONE), nowMs.getAsLong());
      }
    }
    take(roll);
  }

  private void take(Issue issue) {
    issue.sightings().forEach(sighting -> census.note(issue.peer(), sighting, nowMs.getAsLong()));
  }
}
