package dev.throng.server.zone;

import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.map.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongFunction;

/** What waits for a zone's next tick, and who waits for its answers. Any thread. */
final class Inbox {
  /** Several ticks of movement from the fullest realm. */
  private static final int LIMIT = 100_000;

  private final List<Input> waiting = new ArrayList<>();
  private final AtomicLong requests = new AtomicLong();
  private final Map<Long, CompletableFuture<Outcome>> unanswered = new ConcurrentHashMap<>();

  private final List<Input.Word> words = new ArrayList<>();
  private volatile Runnable onWord = () -> {};

  /** Has an action run when the store has spoken, and what it said before has been taken. */
  void onWord(Runnable action) {
    onWord = action;
  }

  void submit(Input input) {
    boolean first = false;
    synchronized (this) {
      if (input instanceof Input.Word word) {
        first = words.isEmpty();
        words.add(word);
      } else {
        waiting.add(input);
      }
    }
    if (first) {
      onWord.run();
    }
  }

  synchronized List<Input.Word> takeWords() {
    List<Input.Word> taken = List.copyOf(words);
    words.clear();
    return taken;
  }

  synchronized boolean offer(Input input) {
    return waiting.size() < LIMIT && waiting.add(input);
  }

  synchronized void drainInto(List<Input> inputs) {
    inputs.addAll(takeWords());
    inputs.addAll(waiting);
    waiting.clear();
  }

  /** Submits an input that is made with a new request number. */
  CompletableFuture<Outcome> ask(LongFunction<Input> input) {
    long request = requests.incrementAndGet();
    var answer = new CompletableFuture<Outcome>();
    unanswered.put(request, answer);
    submit(input.apply(request));
    return answer;
  }

  void answer(Output.Answer answer) {
    Objects.requireNonNull(unanswered.remove(answer.request())).complete(answer.outcome());
  }

  void failAnswers(Throwable why) {
    unanswered.values().forEach(answer -> answer.completeExceptionally(why));
  }
}
