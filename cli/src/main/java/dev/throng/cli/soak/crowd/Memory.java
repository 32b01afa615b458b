package dev.throng.cli.soak.crowd;

import dev.throng.client.play.Stack;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a pair of bots should have, by their own record of what they asked for and were told. They
 * start with nothing, and deal with nobody else, so the record is the whole truth.
 */
final class Memory {
  /** Fewer things that differ is closer, and then fewer of them. */
  private static final Comparator<Tally> CLOSEST =
      Comparator.<Tally>comparingInt(difference -> difference.counts().size())
          .thenComparingLong(it -> it.counts().values().stream().mapToLong(Math::abs).sum());

  /**
   * What a comparison came to.
   *
   * @param surplus what was found and should not have been; below zero, what was missing
   * @param applied how many of the unanswered operations had been done
   */
  record Verdict(Tally surplus, int applied) {}

  private final Set<Long> idsEverSeen;
  private final List<Tally> unanswered = new ArrayList<>();
  private Tally expected = new Tally();

  /** All pairs share the set, so that no id can be new twice. */
  Memory(Set<Long> idsEverSeen) {
    this.idsEverSeen = idsEverSeen;
  }

  synchronized void note(Tally change, Fate fate) {
    switch (fate) {
      case ACKNOWLEDGED -> expected.add(change, 1);
      case UNANSWERED -> unanswered.add(change);
      case REFUSED -> {}
    }
  }

  /**
   * Gives a new unique item its id. That uses up a minting of its kind, so one that nobody asked
   * for leaves a debt, which the next comparison finds.
   */
  synchronized void see(String bag, Stack stack) {
    if (stack.id() != 0 && idsEverSeen.add(stack.id())) {
      expected.add(bag, stack.item(), -1).add(bag, stack, 1);
    }
  }

  /**
   * Tries each way in which the unanswered operations may have ended. There are few, since a hand
   * stops at its first. What was found is then taken as true, so that a fault is counted once.
   */
  synchronized Verdict compare(Tally found) {
    Tally unexplained = new Tally().add(found, 1).add(expected, -1);
    Verdict closest =
        IntStream.range(0, 1 << unanswered.size())
            .mapToObj(done -> new Verdict(less(unexplained, done), Integer.bitCount(done)))
            .min(Comparator.comparing(Verdict::surplus, CLOSEST))
            .orElseThrow();
    unanswered.clear();
    expected = new Tally().add(found, 1);
    return closest;
  }

  private Tally less(Tally unexplained, int done) {
    Tally rest = new Tally().add(unexplained, 1);
    for (int i = 0; i < unanswered.size(); i++) {
      rest.add(unanswered.get(i), -(done >> i & 1));
    }
    return rest;
  }
}
