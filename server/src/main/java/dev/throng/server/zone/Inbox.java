package dev.throng.server.zone;

import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Question;
import dev.throng.engine.map.Outcome;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Order;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** What waits for a zone's next tick, and who waits for its answers. Any thread. */
final class Inbox {
  /** Several ticks of movement from the fullest realm. */
  private static final int LIMIT = 100_000;

  private final List<Input> waiting = new ArrayList<>();
  private final AtomicLong requests = new AtomicLong();
  private final Map<Long, CompletableFuture<Outcome>> unanswered = new ConcurrentHashMap<>();

  private final Map<Long, CompletableFuture<Object>> consultations = new ConcurrentHashMap<>();
  private final List<Input.Word> words = new ArrayList<>();
  private volatile Runnable onWord = () -> {};

  /** What the world has asked for and would wait for in vain on another node. */
  private final Set<Output> owed = new LinkedHashSet<>();

  /** By number, the orders that a realm's store has yet to answer. */
  private final Map<Long, CompletableFuture<Void>> ordered = new HashMap<>();

  /** How many of those waiting were in the latest {@link #leftovers}. */
  private int copied;

  private volatile @Nullable Consumer<Input> forwarder;

  /** Has an action run when the store has spoken, and what it said before has been taken. */
  void onWord(Runnable action) {
    onWord = action;
  }

  void submit(Input input) {
    boolean first = false;
    synchronized (this) {
      if (input instanceof Input.Replied replied) {
        Optional.ofNullable(ordered.remove(replied.number())).ifPresent(it -> it.complete(null));
      }
      if (forwarder != null) {
        forwarder.accept(input);
      } else if (input instanceof Input.Word word) {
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

  /** Notes a question of the world's, and gives what takes its answer. */
  synchronized Consumer<Input> owe(Output question) {
    owed.add(question);
    return answer -> pay(question, answer);
  }

  synchronized void await(List<Order> orders) {
    orders.stream()
        .filter(order -> order.ask() instanceof Ask.OfStore)
        .forEach(order -> ordered.put(order.number(), new CompletableFuture<>()));
  }

  /** Completes once the realm's store has answered all that it has been given so far. */
  synchronized CompletableFuture<Void> ordersAnswered() {
    return CompletableFuture.allOf(ordered.values().toArray(CompletableFuture[]::new));
  }

  boolean hasAnsweredAll() {
    return unanswered.isEmpty();
  }

  /** A copy of what waits, for another node. Those who await an answer here are left out. */
  synchronized Handoff.Leftovers leftovers() {
    var inputs = new ArrayList<Input>(words);
    var errands = new ArrayList<>(owed);
    for (Input input : waiting) {
      switch (input) {
        case Input.ChunkLoaded loaded -> errands.add(new Output.LoadChunk(loaded.key()));
        case Input.Teleport _, Input.Edit _, Input.Reload _, Input.Consult _ -> {}
        default -> inputs.add(input);
      }
    }
    copied = waiting.size();
    return new Handoff.Leftovers(inputs, errands);
  }

  /** Gives another all that has come since the {@link #leftovers}, and all that comes later. */
  synchronized void forwardTo(Consumer<Input> other) {
    forwarder = other;
    waiting.subList(copied, waiting.size()).forEach(other);
    waiting.clear();
  }

  private synchronized void pay(Output question, Input answer) {
    owed.remove(question);
    submit(answer);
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
    if (answer.request() != Handoff.UNASKED) {
      Objects.requireNonNull(unanswered.remove(answer.request())).complete(answer.outcome());
    }
  }

  CompletableFuture<Object> consult(int entityId, long characterId, Question<?> question) {
    long request = requests.incrementAndGet();
    var answer = new CompletableFuture<Object>();
    consultations.put(request, answer);
    submit(new Input.Consult(request, entityId, characterId, question));
    return answer;
  }

  void answer(Output.Consulted consulted) {
    CompletableFuture<Object> asked =
        Objects.requireNonNull(consultations.remove(consulted.request()));
    if (consulted.answer() == null) {
      asked.cancel(false);
    } else {
      asked.complete(consulted.answer());
    }
  }

  void failAnswers(Throwable why) {
    consultations.values().forEach(answer -> answer.cancel(false));
    unanswered.values().forEach(answer -> answer.completeExceptionally(why));
  }
}
