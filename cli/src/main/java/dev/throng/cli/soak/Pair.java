package dev.throng.cli.soak;

import dev.throng.client.game.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.random.RandomGenerator.SplittableGenerator;

/**
 * Two bots who trade and write only with each other. They enter together, compare what they have
 * with what they remember, play until either's game ends, and begin again.
 */
final class Pair {
  private static final int HANDS_EACH = 2;
  private static final int CROWDED_BAG = Fair.BAG_SLOTS - 6;
  private static final int IDLE_MS = 10;
  private static final int RETRY_MS = 100;

  /** A bot walks out after about this many errands, on whatever the other hands are doing. */
  private static final int ERRANDS_IN_A_VISIT = 300;

  private interface Errand {
    void run(Hand hand) throws InterruptedException;
  }

  private final int firstBot;
  private final Network network;
  private final Turnstile turnstile;
  private final Memory memory;
  private final Score score;
  private final SplittableGenerator dice;
  private final List<Errand> errands;
  private volatile boolean finishing;

  Pair(
      int firstBot,
      Network network,
      Turnstile turnstile,
      Memory memory,
      Score score,
      SplittableGenerator dice) {
    this.firstBot = firstBot;
    this.network = network;
    this.turnstile = turnstile;
    this.memory = memory;
    this.score = score;
    this.dice = dice;
    var letters = new Letters();
    errands =
        List.of(
            Errands::loot,
            Errands::loot,
            Errands::loot,
            Errands::buy,
            Errands::sell,
            Errands::buyBack,
            Errands::discard,
            Errands::deposit,
            Errands::withdraw,
            Errands::depositMoney,
            Errands::withdrawMoney,
            letters::send,
            letters::read,
            new Barter()::trade);
  }

  /** Has them enter once more, for a last comparison. */
  void finish() {
    finishing = true;
  }

  /** Returns after that comparison. */
  void live() throws InterruptedException {
    for (boolean done = false; !done; ) {
      boolean last = finishing;
      List<Visitor> both = enter();
      try {
        if (!compare(both.getFirst(), both.getLast())) {
          Thread.sleep(RETRY_MS);
        } else if (last) {
          done = true;
        } else {
          play(both.getFirst(), both.getLast());
        }
      } finally {
        both.forEach(visitor -> visitor.client.leave());
      }
      for (Visitor visitor : both) {
        Patience.await(visitor.whenEnded(), "a game to end");
      }
    }
  }

  private List<Visitor> enter() throws InterruptedException {
    var both = new ArrayList<Visitor>();
    for (var ticket : List.of(turnstile.ticketFor(firstBot), turnstile.ticketFor(firstBot + 1))) {
      both.add(new Visitor(network, Patience.await(ticket, "a ticket")));
    }
    for (Visitor visitor : both) {
      visitor
          .client
          .inventory()
          .onChange(has -> has.bag().forEach(pick -> memory.see(visitor.bag(), pick.stack())));
      visitor.client.start();
    }
    return both;
  }

  /** Once both have entered, nothing from their last games can be written any more. */
  private boolean compare(Visitor a, Visitor b) throws InterruptedException {
    var found = new Tally();
    boolean whole = a.arrive() && b.arrive() && a.takeStock(found) && b.takeStock(found);
    if (whole) {
      score.count(memory.compare(found));
    }
    return whole;
  }

  private void play(Visitor a, Visitor b) throws InterruptedException {
    CompletableFuture<?> over = CompletableFuture.anyOf(a.whenEnded(), b.whenEnded());
    var hands = new ArrayList<Callable<Hand>>();
    for (int i = 0; i < HANDS_EACH; i++) {
      for (Hand hand : List.of(hand(a, b), hand(b, a))) {
        hands.add(() -> work(hand, over));
      }
    }
    try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (Future<Hand> ended : threads.invokeAll(hands)) {
        if (ended.state() == Future.State.FAILED) {
          throw ended.exceptionNow() instanceof RuntimeException e
              ? e
              : new IllegalStateException(ended.exceptionNow());
        }
      }
    }
  }

  private Hand hand(Visitor self, Visitor partner) {
    return new Hand(self, partner, dice.split(), memory, score);
  }

  private Hand work(Hand hand, CompletableFuture<?> over) throws InterruptedException {
    try {
      while (!finishing && !over.isDone() && !hand.isCutOff() && !hand.oneIn(ERRANDS_IN_A_VISIT)) {
        long before = hand.operations();
        boolean crowded = hand.self.belongings().bag().size() >= CROWDED_BAG && hand.oneIn(2);
        (crowded ? (Errand) Errands::sell : hand.any(errands)).run(hand);
        if (hand.operations() == before) {
          Thread.sleep(IDLE_MS);
        }
      }
      return hand;
    } finally {
      hand.self.client.leave();
    }
  }
}
