package dev.throng.engine.ledger;

import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Transfer;
import java.util.function.UnaryOperator;

/**
 * Goods that a {@link Transaction} has picked up. It must put each lot down exactly once, so no
 * rule can copy or lose anything by mistake.
 */
public final class Lot {
  private static final Stack NOTHING = Stack.of("", 1);

  final long from;
  Stack stack;
  boolean inHand = true;

  Lot(long from, Stack stack) {
    this.from = from;
    this.stack = stack;
  }

  /** What a transaction that has been refused gives, and takes without looking. */
  static Lot none() {
    return new Lot(Transfer.NOBODY, NOTHING);
  }

  public Stack stack() {
    return stack;
  }

  /** Binds, wears, enhances or writes on it. What it is and how many must stay the same. */
  public Lot alter(UnaryOperator<Stack> change) {
    if (!stack.equals(NOTHING)) {
      Stack next = change.apply(stack);
      if (!next.item().equals(stack.item())
          || next.count() != stack.count()
          || next.id() != stack.id()) {
        throw new IllegalArgumentException(stack + " cannot become " + next);
      }
      stack = next;
    }
    return this;
  }
}
