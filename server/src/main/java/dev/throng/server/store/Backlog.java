package dev.throng.server.store;

import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Listener;
import dev.throng.server.zone.CharacterStore.Save;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What waits to be written: a queue of characters, each with its jobs in order. A job stays until
 * it is known to be committed, so a retry takes the newest state. The lane's lock guards it.
 */
final class Backlog {
  sealed interface Job {}

  /** Its commit is the latest of its own and of the saves that it has replaced. */
  record Saving(Save save, long commit, Listener listener) implements Job {}

  record Claiming(CompletableFuture<Optional<Claim>> result) implements Job {}

  /** What one transaction does for one character: its first save, then the claim behind it. */
  record Turn(long characterId, @Nullable Saving saving, @Nullable Claiming claiming) {}

  private final SequencedMap<Long, List<Job>> jobs = new LinkedHashMap<>();

  /** Those with a commit that a player is waiting to hear of. */
  private final Set<Long> urgent = new LinkedHashSet<>();

  private int saves;
  private int claims;

  /** Returns whether the job took the place of an older save. */
  boolean add(long characterId, Job job) {
    List<Job> queue = jobs.computeIfAbsent(characterId, _ -> new ArrayList<>(2));
    if (isCommit(job)) {
      urgent.add(characterId);
    }
    if (job instanceof Saving newer
        && !queue.isEmpty()
        && queue.getLast() instanceof Saving older
        && older.save().epoch() == newer.save().epoch()) {
      long commit = Math.max(older.commit(), newer.commit());
      queue.set(queue.size() - 1, new Saving(newer.save(), commit, newer.listener()));
      return true;
    }
    queue.add(job);
    count(job, 1);
    return false;
  }

  void remove(long characterId, @Nullable Job job) {
    List<Job> queue = jobs.get(characterId);
    if (job != null && queue != null && queue.remove(job)) {
      count(job, -1);
      if (queue.stream().noneMatch(Backlog::isCommit)) {
        urgent.remove(characterId);
      }
      if (queue.isEmpty()) {
        jobs.remove(characterId);
      }
    }
  }

  /** Commits may jump the queue for half of a batch, so they cannot starve the rest. */
  List<Turn> peek(int most) {
    return Stream.concat(urgent.stream().limit(most / 2), jobs.keySet().stream())
        .distinct()
        .limit(most)
        .map(characterId -> turn(characterId, Objects.requireNonNull(jobs.get(characterId))))
        .toList();
  }

  /** Sends the character to the back, so that one that is always busy starves no other. */
  void requeue(long characterId) {
    List<Job> queue = jobs.get(characterId);
    if (queue != null) {
      jobs.putLast(characterId, queue);
    }
    if (urgent.remove(characterId)) {
      urgent.add(characterId);
    }
  }

  /** The same for one that the database refuses, which would otherwise spoil every batch. */
  void demote(long characterId) {
    urgent.remove(characterId);
    requeue(characterId);
  }

  boolean isEmpty() {
    return jobs.isEmpty();
  }

  int saves() {
    return saves;
  }

  int claims() {
    return claims;
  }

  List<Long> unsaved() {
    return jobs.entrySet().stream()
        .filter(character -> character.getValue().stream().anyMatch(Saving.class::isInstance))
        .map(character -> character.getKey())
        .sorted()
        .toList();
  }

  private static boolean isCommit(Job job) {
    return job instanceof Saving saving && saving.commit() != 0;
  }

  private static Turn turn(long characterId, List<Job> queue) {
    return switch (queue.getFirst()) {
      case Claiming claiming -> new Turn(characterId, null, claiming);
      case Saving saving ->
          new Turn(
              characterId,
              saving,
              queue.size() > 1 && queue.get(1) instanceof Claiming next ? next : null);
    };
  }

  private void count(Job job, int change) {
    switch (job) {
      case Saving _ -> saves += change;
      case Claiming _ -> claims += change;
    }
  }
}
