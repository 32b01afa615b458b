package dev.throng.cli.soak;

import dev.throng.client.auth.BotTickets;
import dev.throng.client.game.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All the bots, who start to play at once and come back to whichever server is running. */
final class Crowd implements AutoCloseable {
  private final Network network = new Network(Network.Options.DEFAULT.withAdvancesPerSecond(30));
  private final List<Pair> pairs = new ArrayList<>();
  private final List<Thread> threads = new ArrayList<>();
  private final List<CompletableFuture<Boolean>> lives = new ArrayList<>();

  /** The office is null while there is no server. */
  Crowd(int bots, long seed, Supplier<@Nullable BotTickets> office, Score score) {
    var turnstile = new Turnstile(office);
    threads.add(Thread.startVirtualThread(turnstile));
    var dice = new SplittableRandom(seed);
    Set<Long> idsEverSeen = ConcurrentHashMap.newKeySet();
    for (int bot = 0; bot < bots; bot += 2) {
      var pair = new Pair(bot, network, turnstile, new Memory(idsEverSeen), score, dice.split());
      var life = new CompletableFuture<Boolean>();
      pairs.add(pair);
      lives.add(life);
      threads.add(Thread.startVirtualThread(() -> live(pair, life, score)));
    }
  }

  /** Has everyone stop playing, and enter once more for a last comparison. */
  void finish() {
    pairs.forEach(Pair::finish);
  }

  /** Waits until each pair has made that comparison, or has told the score why it could not. */
  void awaitEnd() throws InterruptedException {
    Patience.await(
        CompletableFuture.allOf(lives.toArray(CompletableFuture<?>[]::new)),
        "the last comparisons");
  }

  @Override
  public void close() {
    threads.forEach(Thread::interrupt);
    network.close();
  }

  private static void live(Pair pair, CompletableFuture<Boolean> life, Score score) {
    try {
      pair.live();
    } catch (InterruptedException e) {
      score.trouble("a pair of bots was stopped before its last comparison");
    } catch (RuntimeException e) {
      score.trouble(
          "a pair of bots gave up: " + (e instanceof Patience.Exhausted ? e.getMessage() : e));
    } finally {
      life.complete(true);
    }
  }
}
