package dev.throng.cli.soak.crowd;

import dev.throng.client.play.Pick;
import dev.throng.client.play.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Does one thing at a time for a bot, and notes what comes of it. A bot has several, so its
 * operations overlap, rest on each other and compete for the same items.
 */
final class Hand {
  final Visitor self;
  final Visitor partner;
  final RandomGenerator dice;

  private final Memory memory;
  private final Score score;
  private long operations;
  private boolean cutOff;

  Hand(Visitor self, Visitor partner, RandomGenerator dice, Memory memory, Score score) {
    this.self = self;
    this.partner = partner;
    this.dice = dice;
    this.memory = memory;
    this.score = score;
  }

  /** Whether an operation has gone unanswered, which means that a session is over. */
  boolean isCutOff() {
    return cutOff;
  }

  long operations() {
    return operations;
  }

  Fate attempt(Operation operation, Tally change, CompletableFuture<Result> asked)
      throws InterruptedException {
    return note(operation, change, Fate.of(List.of(Patience.await(asked, operation.word()))));
  }

  /** For what can be done only once. Now and then it clicks twice, and expects it done once. */
  Fate attemptEagerly(Operation operation, Tally change, Supplier<CompletableFuture<Result>> click)
      throws InterruptedException {
    List<CompletableFuture<Result>> asked =
        oneIn(4) ? List.of(click.get(), click.get()) : List.of(click.get());
    var answers = new ArrayList<Result>();
    for (CompletableFuture<Result> each : asked) {
      answers.add(Patience.await(each, operation.word()));
    }
    if (answers.stream().filter(Result::accepted).count() > 1) {
      complain("both clicks of a " + operation.word() + " were accepted");
    }
    return note(operation, change, Fate.of(answers));
  }

  Fate note(Operation operation, Tally change, Fate fate) {
    memory.note(change, fate);
    score.count(operation, fate);
    operations++;
    cutOff |= fate == Fate.UNANSWERED;
    return fate;
  }

  void witness(Event event) {
    score.count(event);
  }

  void complain(String what) {
    score.trouble(what);
  }

  boolean oneIn(int times) {
    return dice.nextInt(times) == 0;
  }

  <T> T any(List<T> choices) {
    return choices.get(dice.nextInt(choices.size()));
  }

  /** All or part of each of a few different stacks. */
  List<Pick> some(List<Pick> stacks, int most) {
    var left = new ArrayList<>(stacks);
    var picks = new ArrayList<Pick>();
    for (int wanted = 1 + dice.nextInt(most); picks.size() < wanted && !left.isEmpty(); ) {
      Pick whole = left.remove(dice.nextInt(left.size()));
      picks.add(oneIn(2) ? whole : whole.some(1 + dice.nextLong(whole.count())));
    }
    return picks;
  }

  /** Up to half of a purse, and nothing from one that is nearly empty. */
  Map<String, Long> someMoney(Map<String, Long> purse) {
    long most = purse.getOrDefault(Fair.MONEY, 0L) / 2;
    return most == 0 ? Map.of() : Map.of(Fair.MONEY, 1 + dice.nextLong(most));
  }
}
