package dev.throng.server.store;

import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Save;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * What waits to be written: a queue of characters, each with its jobs in order. A job stays until
 * it is known to be committed, so a retry takes the newest state. The lane's lock guards it.
 */
final class Backlog {
  sealed interface Job {}

  record Saving(Save save, Runnable onFenced) implements Job {}

  record Claiming(CompletableFuture<Optional<Claim>> result) implements Job {}

  /** What one transaction does for one character: its first save, then the claim behind it. */
  record Turn(long characterId, @Nullable Saving saving, @Nullable Claiming claiming) {}

  private final SequencedMap<Long, List<Job>> jobs = new LinkedHashMap<>();
  private int saves;
  private int claims;

  /** Returns whether the job took the place of an older save. */
  boolean add(long characterId, Job job) {
    List<Job> queue = jobs.computeIfAbsent(characterId, _ -> new ArrayList<>(2));
    if (job instanceof Saving newer
        && !queue.isEmpty()
        && queue.getLast() instanceof Saving older
        && older.save().epoch() == newer.save().epoch()) {
      queue.set(queue.size() - 1, job);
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
      if (queue.isEmpty()) {
        jobs.remove(characterId);
      }
    }
  }

  List<Turn> peek(int most) {
    return jobs.entrySet().stream()
        .limit(most)
        .map(character -> turn(character.getKey(), character.getValue()))
        .toList();
  }

  /** Sends the character to the back, so that one that is always busy starves no other. */
  void requeue(long characterId) {
    List<Job> queue = jobs.get(characterId);
    if (queue != null) {
      jobs.putLast(characterId, queue);
    }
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
