package dev.throng.server.social;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs each guest's social actions in order, one at a time, and answers each of them once. */
final class Turns {
  static final int MOST_WAITING = 32;
  static final int PATIENCE_MS = 10_000;

  private static final Logger LOG = LoggerFactory.getLogger(Turns.class);
  private static final int COMPLAIN_EVERY_MS = 5_000;
  private static final Answer TOO_MANY =
      new Answer(Verdict.TOO_OFTEN, "Too many of your requests are waiting.");
  private static final Answer OVERDUE =
      new Answer(Verdict.BUSY, "The server is busy, and has not done that.");
  private static final Answer FAILED =
      new Answer(Verdict.UNCERTAIN, "The server could not tell whether that was done.");

  private record Waiting(Action action, long sinceMs) {}

  private static final class Queue {
    final ArrayDeque<Waiting> waiting = new ArrayDeque<>(2);
    CompletableFuture<?> running = CompletableFuture.completedFuture(null);
  }

  private final Society society;
  private final Map<Action.ActionCase, Feature> owners = new EnumMap<>(Action.ActionCase.class);

  /** Only those with something waiting or running. */
  private final Map<Guest, Queue> queues = new LinkedHashMap<>();

  private long quietUntilMs = Long.MIN_VALUE;

  Turns(Society society) {
    this.society = society;
  }

  void assign(Feature feature) {
    feature.actions().forEach(kind -> owners.put(kind, feature));
  }

  boolean takes(Action action) {
    return owners.containsKey(action.getActionCase());
  }

  void add(Guest guest, Action action) {
    Queue queue = queues.computeIfAbsent(guest, _ -> new Queue());
    if (queue.waiting.size() < MOST_WAITING) {
      queue.waiting.addLast(new Waiting(action, society.nowMs()));
      advance(guest);
    } else {
      answer(guest, action, TOO_MANY);
    }
  }

  /** Those that have not been begun. */
  List<Action> waiting(Guest guest) {
    Queue queue = queues.get(guest);
    return queue == null ? List.of() : queue.waiting.stream().map(Waiting::action).toList();
  }

  CompletableFuture<?> running(Guest guest) {
    Queue queue = queues.get(guest);
    return queue == null ? CompletableFuture.completedFuture(null) : queue.running;
  }

  void forget(Guest guest) {
    queues.remove(guest);
  }

  void tick() {
    List.copyOf(queues.keySet()).forEach(this::advance);
  }

  void advance(Guest guest) {
    Queue queue = queues.get(guest);
    if (queue == null || !queue.running.isDone()) {
      return;
    }
    while (queue.waiting.peekFirst() instanceof Waiting(Action action, long sinceMs)
        && society.nowMs() - sinceMs >= PATIENCE_MS) {
      queue.waiting.removeFirst();
      answer(guest, action, OVERDUE);
    }
    if (queue.waiting.isEmpty()) {
      queues.remove(guest);
    } else if (guest.settled && !guest.berth.isMoving()) {
      Action action = queue.waiting.removeFirst().action();
      var running = new CompletableFuture<Void>();
      queue.running = running;
      var _ =
          CompletableFuture.completedFuture(action)
              .thenCompose(
                  it -> Objects.requireNonNull(owners.get(it.getActionCase())).act(guest, it))
              .whenCompleteAsync(
                  (answer, failure) -> {
                    answer(guest, action, answer != null ? answer : explain(action, failure));
                    running.complete(null);
                    advance(guest);
                  },
                  society.thread());
    }
  }

  private Answer explain(Action action, Throwable failure) {
    boolean cutShort = failure.getCause() instanceof CancellationException;
    if (!cutShort && society.nowMs() >= quietUntilMs) {
      quietUntilMs = society.nowMs() + COMPLAIN_EVERY_MS; // An outage fails them all alike.
      LOG.warn("A player's {} failed", label(action.getActionCase()), failure);
    }
    return FAILED;
  }

  private void answer(Guest guest, Action action, Answer answer) {
    society
        .means()
        .meters()
        .counter(
            "throng.social.actions",
            "action",
            label(action.getActionCase()),
            "verdict",
            label(answer.verdict()))
        .increment();
    guest.berth.answer(
        ActionResult.newBuilder()
            .setNumber(action.getNumber())
            .setVerdict(answer.verdict())
            .setMessage(answer.message())
            .build());
  }

  private static String label(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
