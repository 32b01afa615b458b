package dev.throng.client.core;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.PlayLimits;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Numbers a player's actions, and keeps each until it is answered, over any connections. */
final class Actions {
  /** All of them can be sent again after a resume within the server's burst. */
  static final int MOST_UNANSWERED = 100;

  /** Room for the number and the step, which are filled in later. */
  private static final int STAMP_BYTES = 10;

  private record Pending(Action.Builder action, Consumer<Optional<ActionResult>> onAnswer) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Datagram(int number, byte[] frame, double sentAtMs) {}

  private final Map<Integer, Pending> unanswered = new LinkedHashMap<>();
  private final ArrayDeque<Action.Builder> unsent = new ArrayDeque<>(2);
  private final ArrayDeque<Datagram> unconfirmed = new ArrayDeque<>(2);
  private int latestNumber;
  private int streamedUpTo;
  private int answeredUpTo;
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

  boolean isOver() {
    return over;
  }

  boolean hasUnsent() {
    return !unsent.isEmpty();
  }

  /**
   * Sends what is new: by datagram if there is a path and that keeps the order, or else on the
   * stream.
   *
   * @param step the latest that has been sent, which the server lets run first
   */
  void flush(int step, @Nullable UdpPath udp, Link.Stream stream, double nowMs) {
    while (!unsent.isEmpty()) {
      Action.Builder action = unsent.removeFirst().setStep(step);
      byte[] frame = Frames.encode(Envelope.newBuilder().setAction(action).build());
      if (udp != null
          && udp.ready()
          && frame.length <= DatagramCipher.MAX_PAYLOAD_BYTES
          && answeredUpTo >= streamedUpTo) {
        udp.send(frame, frame.length);
        unconfirmed.addLast(new Datagram(action.getNumber(), frame, nowMs));
      } else {
        repeatSentBy(nowMs, stream);
        stream.sendFrame(frame, frame.length);
        streamedUpTo = action.getNumber();
      }
    }
  }

  /** Repeats on the stream all that may have been lost, if the first of it left by some time. */
  void repeatSentBy(double ms, Link.Stream stream) {
    if (!unconfirmed.isEmpty() && unconfirmed.getFirst().sentAtMs <= ms) {
      unconfirmed.forEach(datagram -> stream.sendFrame(datagram.frame, datagram.frame.length));
      streamedUpTo = unconfirmed.getLast().number;
      unconfirmed.clear();
    }
  }

  /** The server takes each number once, so it is safe to repeat whatever may have been lost. */
  void reconnected() {
    unconfirmed.clear();
    unsent.clear();
    unanswered.values().forEach(pending -> unsent.addLast(pending.action()));
  }

  /** The server takes actions in order, so an answer shows that all before it have arrived too. */
  void answered(ActionResult result) {
    answeredUpTo = Math.max(answeredUpTo, result.getNumber());
    while (!unconfirmed.isEmpty() && unconfirmed.getFirst().number <= answeredUpTo) {
      unconfirmed.removeFirst();
    }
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
    unconfirmed.clear();
    left.forEach(pending -> pending.onAnswer().accept(Optional.empty()));
  }

  private static Optional<ActionResult> refusal(Verdict verdict, String message) {
    return Optional.of(ActionResult.newBuilder().setVerdict(verdict).setMessage(message).build());
  }
}
