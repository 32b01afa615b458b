package dev.throng.server.social;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.peers.Peers;
import dev.throng.server.zone.ZoneId;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class GazetteTests {
  /** Keeps the way to ask for the roll, and tells nobody anything. */
  private static final class Asker implements Peers {
    Supplier<CompletableFuture<?>> roll = CompletableFuture::new;

    @Override
    public String self() {
      return "here";
    }

    @Override
    public <Q, A> void answer(Call<Q, A> call, Function<Q, CompletableFuture<A>> handler) {
      roll = () -> handler.apply(call.question().cast(""));
    }

    @Override
    public <Q, A> CompletableFuture<A> ask(
        String peer, Call<Q, A> call, Q question, Duration timeout) {
      return new CompletableFuture<>();
    }

    @Override
    public <N> void hear(Topic<N> topic, Consumer<N> listener) {}

    @Override
    public <N> void announce(Topic<N> topic, N notice) {}
  }

  @Test
  void rollIsReadOnTheNetworkThreadAndAnsweredFromAnother() {
    Queue<Runnable> network = new ArrayDeque<>();
    Queue<Runnable> work = new ArrayDeque<>();
    var peers = new Asker();
    var gazette = new Gazette(new Census(_ -> {}), peers, network::add, work::add, () -> 0);
    var town = ZoneId.ofLayer("r", "town", 1);
    var ada = new Sighting(1, 1, 1, "Ada", "sailor", 1, town, Sighting.State.PRESENT);
    gazette.report(ada);

    CompletableFuture<?> answer = peers.roll.get();
    drain(network);
    assertThat(answer).isNotDone();
    gazette.report(ada.in(Sighting.State.GONE));
    drain(work);

    assertThat(answer.getNow(null)).isEqualTo(new Gazette.Issue("here", 1, List.of(ada)));
  }

  private static void drain(Queue<Runnable> tasks) {
    while (!tasks.isEmpty()) {
      tasks.remove().run();
    }
  }
}
