package dev.throng.engine.goods;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Proves that some lines of the ledger explain just how some holdings changed. */
public final class Balance {
  private record Account(long holder, String item, long unique) {}

  private final Map<Account, Long> unexplained = new LinkedHashMap<>();

  public void changed(long holder, Holding before, Holding after) {
    for (Slot slot : after.changedSince(before)) {
      add(holder, before.stacks().get(slot), -1);
      add(holder, after.stacks().get(slot), 1);
    }
    before.purse().forEach((currency, amount) -> add(holder, currency, 0, -amount));
    after.purse().forEach((currency, amount) -> add(holder, currency, 0, amount));
  }

  public void changed(LetterChange change) {
    switch (change) {
      case LetterChange.Posted(Letter letter) ->
          changed(letter.id(), Holding.EMPTY, letter.attachments());
      case LetterChange.Handled(Letter letter, LetterChange.Deed deed) -> {
        if (deed == LetterChange.Deed.EMPTIED || deed == LetterChange.Deed.DELETED) {
          changed(letter.id(), letter.attachments(), Holding.EMPTY);
        }
      }
    }
  }

  public void explain(Transfer line) {
    add(line.from(), line.item(), line.unique(), line.count());
    add(line.to(), line.item(), line.unique(), -line.count());
  }

  /** Throws if anything has appeared or vanished without a line. */
  public void check() {
    if (!unexplained.isEmpty()) {
      throw new IllegalStateException("the ledger does not explain " + unexplained);
    }
  }

  private void add(long holder, @Nullable Stack stack, int sign) {
    if (stack != null) {
      add(holder, stack.item(), stack.id(), sign * stack.count());
    }
  }

  private void add(long holder, String item, long unique, long count) {
    if (holder != Transfer.NOBODY) {
      unexplained.merge(
          new Account(holder, item, unique), count, (a, b) -> a == -b ? null : Math.addExact(a, b));
    }
  }
}
