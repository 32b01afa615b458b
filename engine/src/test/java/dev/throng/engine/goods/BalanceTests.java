package dev.throng.engine.goods;

import static dev.throng.engine.goods.Transfer.NOBODY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class BalanceTests {
  private static final long ANN = 1;
  private static final long BOB = 2;
  private static final Slot FIRST = Slot.of(Slot.Place.BAG, 0);
  private static final Slot SECOND = Slot.of(Slot.Place.BAG, 1);
  private static final Holding HERBS = Holding.EMPTY.with(FIRST, Stack.of("herb", 5));

  private final Balance balance = new Balance();

  @Test
  void rearrangingNeedsNoLine() {
    balance.changed(
        ANN, HERBS, HERBS.with(FIRST, Stack.of("herb", 2)).with(SECOND, Stack.of("herb", 3)));

    assertThatCode(balance::check).doesNotThrowAnyException();
  }

  @Test
  void aCopyIsFoundUntilALineMintsIt() {
    balance.changed(ANN, HERBS, HERBS.with(SECOND, Stack.of("herb", 5)));
    assertThatThrownBy(balance::check).hasMessageContaining("herb");

    balance.explain(line(NOBODY, ANN, "herb", 5, 0));
    assertThatCode(balance::check).doesNotThrowAnyException();
  }

  @Test
  void moneyThatChangesHandsNeedsALineFromOneToTheOther() {
    Holding rich = Holding.EMPTY.withMoney("gold", 9);
    balance.changed(ANN, rich, Holding.EMPTY);
    balance.changed(BOB, Holding.EMPTY, rich);
    assertThatThrownBy(balance::check).hasMessageContaining("gold");

    balance.explain(line(ANN, BOB, "gold", 8, 0));
    assertThatThrownBy(balance::check).hasMessageContaining("gold");
    balance.explain(line(ANN, BOB, "gold", 1, 0));
    assertThatCode(balance::check).doesNotThrowAnyException();
  }

  @Test
  void aLineForWhatDidNotHappenIsFound() {
    balance.changed(ANN, HERBS, HERBS);
    balance.explain(line(ANN, NOBODY, "herb", 1, 0));

    assertThatThrownBy(balance::check).hasMessageContaining("herb");
  }

  @Test
  void oneUniqueItemCannotStandInForAnother() {
    balance.changed(ANN, sword(7), sword(8));

    assertThatThrownBy(balance::check)
        .hasMessageContaining("unique=7")
        .hasMessageContaining("unique=8");
  }

  @Test
  void aLetterHoldsItsAttachmentsUntilItIsEmptied() {
    var letter = new Letter(50, 0, BOB, ANN, "Ann", "", "", 0, 0, false, false, sword(7));
    balance.changed(new LetterChange.Posted(letter));
    balance.changed(new LetterChange.Handled(letter, LetterChange.Deed.RETURNED));
    balance.explain(line(NOBODY, 50, "sword", 1, 7));
    assertThatCode(balance::check).doesNotThrowAnyException();

    balance.changed(new LetterChange.Handled(letter, LetterChange.Deed.EMPTIED));
    assertThatThrownBy(balance::check).hasMessageContaining("holder=50");
  }

  @Test
  void theSlotsThatChangedAreFoundInOrderOnBothSides() {
    Slot hand = Slot.gear("hand");
    Slot last = Slot.of(Slot.Place.ASIDE, 0);
    Holding before = HERBS.with(SECOND, Stack.of("ash", 1)).with(last, Stack.of("ash", 1));
    Holding after = before.with(FIRST, null).with(hand, Stack.of("ash", 1)).with(last, null);

    assertThat(after.changedSince(before)).containsExactly(FIRST, hand, last);
    assertThat(before.changedSince(after)).containsExactly(FIRST, hand, last);
  }

  private static Holding sword(long id) {
    var unique = new Unique(id, new TreeMap<>(), 0, 0, new TreeMap<>());
    return Holding.EMPTY.with(FIRST, new Stack("sword", 1, false, unique));
  }

  private static Transfer line(long from, long to, String item, long count, long unique) {
    return new Transfer(1, "test", "", from, to, item, count, unique);
  }
}
