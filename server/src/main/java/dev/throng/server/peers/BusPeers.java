package dev.throng.server.peers;

import dev.throng.server.peers.Drops.Reason;
import dev.throng.server.peers.Letter.Kind;
import dev.throng.server.shared.Bus;
import dev.throng.server.shared.Shared;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Peers on a bus: each listens to a channel of its own, and to one that all share. What a process
 * sends itself is written and read like the rest, so one node behaves as many do.
 */
public final class BusPeers implements Peers, AutoCloseable {
  static final int MAX_UNANSWERED = 50_000;
  private static final String EVERYONE = "peers";
  private static final Logger LOG = LoggerFactory.getLogger(BusPeers.class);

  private final Bus bus;
  private final Alarms alarms;
  private final MeterRegistry meters;
  private final Drops drops;
  private final Envelopes envelopes;
  private final List<Bus.Subscription> subscriptions;
  private final Map<String, Function<Letter, CompletableFuture<?>>> handlers =
      new ConcurrentHashMap<>();
  private final Map<String, List<Consumer<Letter>>> listeners = new ConcurrentHashMap<>();
  private final Map<Long, Asked<?>> unanswered = new ConcurrentHashMap<>();
  private final AtomicLong questions = new AtomicLong();
  private volatile boolean closed;

  private record Asked<A>(String peer, Call<?, A> call, CompletableFuture<A> answer) {}

  /** May block for a round trip, after which this process can be asked. */
  public BusPeers(
      Shared shared, byte[] secret, Alarms alarms, InstantSource clock, MeterRegistry meters) {
    this.alarms = alarms;
    this.meters = meters;
    bus = shared.bus();
    drops = new Drops(clock, meters);
    envelopes = new Envelopes(secret, clock, drops);
    subscriptions = List.of(listenTo(EVERYONE), listenTo(channelOf(envelopes.self())));
  }

  @Override
  public String self() {
    return envelopes.self();
  }

  @Override
  public <Q, A> void answer(Call<Q, A> call, Function<Q, CompletableFuture<A>> handler) {
    if (handlers.putIfAbsent(call.name(), asked -> handler.apply(asked.body(call.question())))
        != null) {
      throw new IllegalStateException(call.name() + " is answered already");
    }
  }

  @Override
  public <Q, A> CompletableFuture<A> ask(
      String peer, Call<Q, A> call, Q question, Duration timeout) {
    long number = questions.incrementAndGet();
    CompletableFuture<A> answer = new CompletableFuture<>();
    unanswered.put(number, new Asked<>(peer, call, answer));
    try {
      if (closed || unanswered.size() > MAX_UNANSWERED) {
        throw new CallFailed(closed ? "this node is stopping" : "too many calls are unanswered");
      }
      send(peer, Letter.of(Kind.QUESTION, number, call.name(), question));
    } catch (CallFailed e) {
      fail(number, "failed", e);
    }
    if (!answer.isDone()) {
      alarms.after(timeout, () -> timeOut(number, timeout));
    }
    return answer;
  }

  @Override
  public <N> void hear(Topic<N> topic, Consumer<N> listener) {
    listeners
        .computeIfAbsent(topic.name(), _ -> new CopyOnWriteArrayList<>())
        .add(notice -> listener.accept(notice.body(topic.notice())));
  }

  @Override
  public <N> void announce(Topic<N> topic, N notice) {
    if (closed) {
      return;
    }
    Letter letter = Letter.of(Kind.NOTICE, 0, topic.name(), notice);
    if (fits(letter, Bus.MAX_PUBLISHED_BYTES)) {
      bus.publish(EVERYONE, envelopes.seal(EVERYONE, letter));
    }
    receive(self(), letter);
  }

  /** Stops listening, and fails the questions that are unanswered. */
  @Override
  public void close() {
    closed = true;
    subscriptions.forEach(Bus.Subscription::close);
    unanswered.keySet().stream()
        .sorted()
        .forEach(number -> fail(number, "failed", new CallFailed("this node is stopping")));
  }

  private Bus.Subscription listenTo(String channel) {
    return bus.subscribe(
        channel,
        envelope ->
            envelopes.open(channel, envelope).ifPresent(it -> receive(it.sender(), it.letter())));
  }

  private void send(String peer, Letter letter) {
    if (!fits(letter, Bus.MAX_SENT_BYTES)) {
      throw new CallFailed(letter.name() + " is over " + (Bus.MAX_SENT_BYTES >> 20) + " MiB");
    }
    if (peer.equals(self())) {
      receive(peer, letter);
    } else {
      bus.send(channelOf(peer), envelopes.seal(channelOf(peer), letter));
    }
  }

  private boolean fits(Letter letter, int maxBytes) {
    int bytes = letter.bytes().length + Envelopes.OVERHEAD_BYTES;
    if (bytes > maxBytes) {
      drops.count(
          Reason.TOO_LARGE,
          "%s has %d bytes, of %d at most".formatted(letter.name(), bytes, maxBytes));
    }
    return bytes <= maxBytes;
  }

  private void receive(String sender, Letter letter) {
    switch (letter.kind()) {
      case QUESTION -> handle(sender, letter);
      case ANSWER, FAILURE -> {
        Asked<?> asked = unanswered.get(letter.number());
        if (asked != null && asked.peer().equals(sender)) {
          settle(asked, letter);
        }
      }
      case NOTICE ->
          listeners.getOrDefault(letter.name(), List.of()).forEach(it -> tell(it, letter));
    }
  }

  private void handle(String asker, Letter question) {
    String name = question.name();
    long number = question.number(); // So that a large question is not held until it is answered.
    var _ =
        CompletableFuture.completedFuture(question)
            .thenCompose(handlers.getOrDefault(name, BusPeers::unknown)::apply)
            .thenAccept(answer -> send(asker, Letter.of(Kind.ANSWER, number, name, answer)))
            .exceptionally(
                failure -> {
                  LOG.debug("The handler of {} failed", name, failure);
                  send(asker, Letter.of(Kind.FAILURE, number, name, describe(failure)));
                  return null;
                });
  }

  private <A> void settle(Asked<A> asked, Letter reply) {
    A answer;
    try {
      if (reply.kind() == Kind.FAILURE) {
        throw new CallFailed(
            reply.name() + " failed at peer " + asked.peer() + ": " + reply.body(String.class));
      }
      answer = reply.body(asked.call().answer());
    } catch (CallFailed e) {
      fail(reply.number(), "failed", e);
      return;
    }
    if (unanswered.remove(reply.number()) != null) {
      count(asked, "answered");
      asked.answer().complete(answer);
    }
  }

  private void tell(Consumer<Letter> listener, Letter notice) {
    try {
      listener.accept(notice);
    } catch (CallFailed e) {
      drops.count(Reason.UNREADABLE, String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      LOG.error("A listener to {} failed", notice.name(), e);
    }
  }

  private void timeOut(long number, Duration timeout) {
    Asked<?> asked = unanswered.get(number);
    if (asked != null) {
      String message =
          "peer %s did not answer %s in %d ms"
              .formatted(asked.peer(), asked.call().name(), timeout.toMillis());
      fail(number, "timeout", new TimeoutException(message));
    }
  }

  private void fail(long number, String outcome, Exception why) {
    Asked<?> asked = unanswered.remove(number);
    if (asked != null) {
      count(asked, outcome);
      asked.answer().completeExceptionally(why);
    }
  }

  private void count(Asked<?> asked, String outcome) {
    meters
        .counter("throng.peers.calls", "call", asked.call().name(), "outcome", outcome)
        .increment();
  }

  private static CompletableFuture<?> unknown(Letter question) {
    return CompletableFuture.failedFuture(new CallFailed("it takes no such call"));
  }

  private static String describe(Throwable failure) {
    Throwable cause =
        failure instanceof CompletionException && failure.getCause() != null
            ? failure.getCause()
            : failure;
    return cause.getMessage() == null ? cause.toString() : cause.getMessage();
  }

  private static String channelOf(String peer) {
    return "peer:" + peer;
  }
}
