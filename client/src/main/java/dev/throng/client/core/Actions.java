package dev.throng.client.core;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.wire.PlayLimits;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Numbers a player's actions, and keeps each until it is answered, over any connections. */
final class Actions {
  /** All of them can be sent again after a resume within the server's burst. */
  static final int MOST_UNANSWERED = 100;

  /** Room for the number and the step, which are filled in later. */
  private static final int STAMP_BYTES = 10;

  private record Pending(Action.Builder action, Consumer<Optional<ActionResult>> onAnswer) {}

  private final Map<Integer, Pending> unanswered = new LinkedHashMap<>();
  private final ArrayDeque<Action.Builder> unsent = new ArrayDeque<>(2);
  private int latestNumber;
  private boolean over;

  void add(Action action, Consumer<Optional<ActionResult>> onAnswer) {
    if (over) {
      onAnswer.accept(Optional.empty());
    } else if (action.getSerializedSize() > PlayLimits.MAX_ACTION_BYTES - STAMP_BYTES) {
      onAnswer.accept(
          refusal(
              Verdict.INVALID, "An action is at most " + PlayLimits.MAX_ACTION_BYTES + " bytes."));
    } else if (unanswered.size() == MOST_UNANSWERED) {
      onAnswer.accept(refusal(Verdict.TOO_OFTEN, "Too many actions await their answers."));
    } else {
      Action.Builder numbered = action.toBuilder().setNumber(++latestNumber);
      unanswered.put(latestNumber, new Pending(numbered, onAnswer));
      unsent.addLast(numbered);
    }
  }

  boolean hasUnsent() {
    return !unsent.isEmpty();
  }

  /** The step is the latest that has been sent, which the server lets run first. */
  void flush(int step, Consumer<Envelope.Builder> stream) {
    while (!unsent.isEmpty()) {
      stream.accept(Envelope.newBuilder().setAction(unsent.removeFirst().setStep(step)));
    }
  }

  /** The server takes each number once, so it is safe to repeat whatever may have been lost. */
  void reconnected() {
    unsent.clear();
    unanswered.values().forEach(pending -> unsent.addLast(pending.action()));
  }

  void answered(ActionResult result) {
    Pending pending = unanswered.remove(result.getNumber());
    if (pending != null) {
      pending.onAnswer().accept(Optional.of(result));
    }
  }

  void end() {
    over = true;
    List<Pending> left = List.copyOf(unanswered.values());
    unanswered.clear();
    unsent.clear();
    left.forEach(pending -> pending.onAnswer().accept(Optional.empty()));
  }

  private static Optional<ActionResult> refusal(Verdict verdict, String message) {
    return Optional.of(ActionResult.newBuilder().setVerdict(verdict).setMessage(message).build());
  }
}
