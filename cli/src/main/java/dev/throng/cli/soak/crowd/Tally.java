package dev.throng.cli.soak.crowd;

import dev.throng.client.play.Stack;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How much of each thing is in each place; or, with some counts below zero, a change to that. */
final class Tally {
  /** The id of a unique item that has been minted, before anyone has seen it. */
  static final long UNSEEN = -1;

  /**
   * Some goods in some place. A unique item whose rolls have changed is another thing.
   *
   * @param id 0 for what stacks
   */
  record Thing(String place, String item, long id, Map<String, Double> attributes) {
    static Thing of(String place, Stack stack) {
      return new Thing(place, stack.item(), stack.id(), stack.attributes());
    }

    /** Money, or a new item. */
    static Thing of(String place, String item) {
      return new Thing(place, item, Fair.UNIQUE.contains(item) ? UNSEEN : 0, Map.of());
    }

    String describe() {
      return item + (id > 0 ? " #" + id : "") + " in " + place;
    }
  }

  /** It has no zeros. */
  private final Map<Thing, Long> counts = new HashMap<>();

  Map<Thing, Long> counts() {
    return counts;
  }

  Tally add(Thing thing, long count) {
    if (count != 0) {
      counts.merge(thing, count, (a, b) -> a + b == 0 ? null : a + b);
    }
    return this;
  }

  Tally add(String place, String item, long count) {
    return add(Thing.of(place, item), count);
  }

  Tally add(String place, Stack stack, long count) {
    return add(Thing.of(place, stack), count);
  }

  Tally add(Tally other, int times) {
    other.counts.forEach((thing, count) -> add(thing, count * times));
    return this;
  }

  Tally add(String place, List<Stack> items, Map<String, Long> money, int times) {
    items.forEach(stack -> add(place, stack, stack.count() * times));
    money.forEach((currency, amount) -> add(place, currency, amount * times));
    return this;
  }

  Tally move(String from, String to, Stack stack, long count) {
    return add(from, stack, -count).add(to, stack, count);
  }

  Tally move(String from, String to, List<Stack> items, Map<String, Long> money) {
    return add(from, items, money, -1).add(to, items, money, 1);
  }
}
