package dev.throng.cli.soak.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.random.RandomGenerator.SplittableGenerator;
import java.util.stream.Stream;

/**
 * Two bots who trade, write and share a guild only with each other. They compare what they have
 * with what they remember, play until either's session ends or they end it themselves, and begin
 * again.
 */
final class Pair {
  private static final int HANDS_EACH = 2;
  private static final int CROWDED_BAG = Fair.BAG_SLOTS - 6;
  private static final int IDLE_MS = 10;
  private static final int LOOK_EVERY_MS = 20;
  private static final int RETRY_MS = 100;

  /** A hand has had enough after about this many errands, whatever the others are doing. */
  private static final int ERRANDS_IN_A_VISIT = 300;

  private static final int ERRANDS_BETWEEN_JOURNEYS = 120;

  private interface Errand {
    void run(Hand hand) throws InterruptedException;
  }

  private final Venue venue;
  private final List<Guest> guests;
  private final Memory memory;
  private final SplittableGenerator dice;
  private final Guildmates guild;
  private final List<Errand> errands;
  private volatile boolean finishing;
  private volatile int silentNode;

  Pair(int firstBot, Venue venue, Memory memory, SplittableGenerator dice) {
    this.venue = venue;
    this.memory = memory;
    this.dice = dice;
    guests =
        List.of(
            new Guest(firstBot, venue, memory, dice), new Guest(firstBot + 1, venue, memory, dice));
    guild = new Guildmates(firstBot);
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
            guild::deposit,
            guild::withdraw,
            guild::moveMoney,
            new Barter()::trade);
  }

  /** Has them enter once more, for a last comparison. */
  void finish() {
    finishing = true;
  }

  /** Has a bot of that node, if there is one, log in a second time at once. 0 is no node. */
  void desert(int port) {
    silentNode = port;
  }

  Stream<Login> logins() {
    return guests.stream().flatMap(guest -> Stream.ofNullable(guest.login()));
  }

  /** Returns after the last comparison. */
  void live() throws InterruptedException {
    try {
      while (visit()) {}
    } finally {
      logins().forEach(login -> login.client.leave());
    }
    walkOut();
  }

  /** False if that was the last. */
  private boolean visit() throws InterruptedException {
    var patience = new Patience("both to be in the world at once");
    while (true) {
      boolean last = finishing;
      if (last) {
        walkOut(); // So that all is read from the database.
      }
      guests.forEach(Guest::queue);
      for (Guest guest : guests) {
        guest.logIn();
      }
      Visitor a = guests.getFirst().arrive();
      Visitor b = guests.getLast().arrive();
      if (a != null && b != null && compare(a, b)) {
        if (!last) {
          play(a, b);
        }
        return !last;
      }
      patience.pause(RETRY_MS);
    }
  }

  /**
   * Only the end of a session leaves an operation unanswered. Once the bot is in a later one,
   * nothing from that session can be written any more.
   */
  private boolean compare(Visitor a, Visitor b) throws InterruptedException {
    var found = new Tally();
    boolean whole = guild.takeStock(a, b, found) && a.takeStock(found) && b.takeStock(found);
    if (whole) {
      venue.score().count(memory.compare(found));
    }
    return whole;
  }

  private void play(Visitor a, Visitor b) throws InterruptedException {
    var enough = new AtomicBoolean();
    var hands = new ArrayList<Future<Hand>>();
    try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (int i = 0; i < HANDS_EACH; i++) {
        for (Hand hand : List.of(hand(a, b), hand(b, a))) {
          hands.add(threads.submit(() -> work(hand, enough)));
        }
      }
      try {
        while (!finishing && !a.isOver() && !b.isOver() && !moveOn(a, b, hands)) {
          Thread.sleep(LOOK_EVERY_MS);
        }
      } finally {
        enough.set(true);
      }
    }
    for (Future<Hand> ended : hands) {
      if (ended.state() == Future.State.FAILED) {
        if (ended.exceptionNow() instanceof InterruptedException stopped) {
          throw stopped;
        }
        throw ended.exceptionNow() instanceof RuntimeException e
            ? e
            : new IllegalStateException(ended.exceptionNow());
      }
    }
  }

  /** Ends the visit if it is time to, in the middle of whatever the hands are doing. */
  private boolean moveOn(Visitor a, Visitor b, List<Future<Hand>> hands)
      throws InterruptedException {
    List<Visitor> both = List.of(a, b);
    int stranded = both.stream().map(it -> it.login.node()).toList().indexOf(silentNode);
    if (stranded >= 0) {
      silentNode = 0;
      guests.get(stranded).logInAgain(both.get(stranded));
      return true;
    } else if (hands.stream().noneMatch(Future::isDone)
        || a.client.resuming()
        || b.client.resuming()) {
      return false;
    }
    int roll = venue.cluster() ? dice.nextInt(10) : 0;
    switch (roll) {
      case 0 -> walkOut();
      case 1, 2 -> guests.get(roll - 1).logInAgain(both.get(roll - 1));
      default -> Outings.travel(a, b, dice);
    }
    return true;
  }

  private void walkOut() throws InterruptedException {
    logins().forEach(login -> login.client.leave());
    for (Guest guest : guests) {
      guest.leave();
    }
  }

  private Hand hand(Visitor self, Visitor partner) {
    return new Hand(self, partner, dice.split(), memory, venue.score());
  }

  private Hand work(Hand hand, AtomicBoolean enough) throws InterruptedException {
    int errandsInAll = venue.cluster() ? ERRANDS_BETWEEN_JOURNEYS : ERRANDS_IN_A_VISIT;
    while (!enough.get() && !hand.self.isOver() && !hand.isCutOff() && !hand.oneIn(errandsInAll)) {
      long before = hand.operations();
      boolean crowded = hand.self.belongings().bag().size() >= CROWDED_BAG && hand.oneIn(2);
      (crowded ? (Errand) Errands::sell : hand.any(errands)).run(hand);
      if (hand.operations() == before) {
        Thread.sleep(IDLE_MS);
      }
    }
    return hand;
  }
}
