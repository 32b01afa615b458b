package dev.throng.cli.soak.crowd;

import dev.throng.client.auth.BotTickets;
import dev.throng.client.game.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the bots, who start to play at once and come back to whichever server is running. */
public final class Crowd implements AutoCloseable {
  private final Network network = new Network(Network.Options.DEFAULT.withAdvancesPerSecond(30));
  private final List<Pair> pairs = new ArrayList<>();
  private final List<Thread> threads = new ArrayList<>();
  private final List<CompletableFuture<Boolean>> lives = new ArrayList<>();

  /**
   * Starts them.
   *
   * @param cluster whether they are to travel, log in twice and be brought back by their SDK
   * @param office is asked for at each request for tickets, and is null while there is none
   */
  public Crowd(
      int bots, boolean cluster, long seed, Supplier<@Nullable BotTickets> office, Score score) {
    var turnstile = new Turnstile(office);
    var venue = new Venue(network, turnstile, score, cluster);
    threads.add(Thread.startVirtualThread(turnstile));
    var dice = new SplittableRandom(seed);
    Set<Long> idsEverSeen = ConcurrentHashMap.newKeySet();
    for (int bot = 0; bot < bots; bot += 2) {
      var pair = new Pair(bot, venue, new Memory(idsEverSeen), dice.split());
      var life = new CompletableFuture<Boolean>();
      pairs.add(pair);
      lives.add(life);
      threads.add(Thread.startVirtualThread(() -> live(pair, life, score)));
    }
  }

  /** How many bots play at a node, which is known by its game port. */
  public long countAt(int port) {
    return logins().filter(login -> login.node() == port && !login.isOver()).count();
  }

  /** Starts the clock on the players of a node that has just been killed. */
  public void timeReturnFrom(int port) {
    logins().forEach(login -> login.nodeIsKilled(port));
  }

  /** Whether any of those has yet to come back. */
  public boolean isAnyAway() {
    return logins().anyMatch(Login::isAway);
  }

  /**
   * Has every other pair at a node that has just fallen silent log in a second time, keeping the
   * first session open. An SDK would close that, and never see whether it is still served.
   */
  public void desert(int port) {
    List<Pair> there =
        pairs.stream().filter(it -> it.logins().anyMatch(login -> login.node() == port)).toList();
    for (int i = 0; i < there.size(); i += 2) {
      there.get(i).desert(port);
    }
  }

  /** Calls that off, for those who were too busy to begin. */
  public void stayPut() {
    pairs.forEach(pair -> pair.desert(0));
  }

  /** Has everyone stop playing, and enter once more for a last comparison. */
  public void finish() {
    pairs.forEach(Pair::finish);
  }

  /** Waits until each pair has made that comparison, or has told the score why it could not. */
  public void awaitEnd() throws InterruptedException {
    Patience.await(
        CompletableFuture.allOf(lives.toArray(CompletableFuture<?>[]::new)),
        "the last comparisons");
  }

  @Override
  public void close() {
    threads.forEach(Thread::interrupt);
    network.close();
  }

  private Stream<Login> logins() {
    return pairs.stream().flatMap(Pair::logins);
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
