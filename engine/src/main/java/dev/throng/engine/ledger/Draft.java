package dev.throng.engine.ledger;

import dev.throng.engine.Actor;
import dev.throng.engine.goods.BankChange;
import dev.throng.engine.goods.LetterChange;
import dev.throng.engine.goods.Stack;
import dev.throng.protocol.message.Envelope;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that a {@link Transaction} has staged, and the first reason against it. */
final class Draft {
  /** A line that has yet to learn its operation. */
  record Line(long from, long to, Stack stack) {}

  record News(Actor player, Envelope message) {}

  /** How far it had got. */
  record Mark(List<Party> parties, int lines, int letters, int banks, int news, int lotsInHand) {}

  final List<Party> parties = new ArrayList<>(2);
  final List<Line> lines = new ArrayList<>(2);
  final List<LetterChange> letters = new ArrayList<>(0);
  final List<BankChange> banks = new ArrayList<>(0);
  final List<News> news = new ArrayList<>(0);
  int lotsInHand;
  boolean lucky;
  Ruling.@Nullable Refused refusal;

  private final Function<Actor, Account> accounts;

  Draft(Function<Actor, Account> accounts) {
    this.accounts = accounts;
  }

  /** Reading makes nobody a party. */
  Party of(Actor player) {
    int index = indexOf(player);
    return index >= 0 ? parties.get(index) : new Party(player, accounts.apply(player));
  }

  void put(Party party) {
    int index = indexOf(party.player());
    if (index >= 0) {
      parties.set(index, party);
    } else {
      parties.add(party);
    }
  }

  Lot pickUp(long from, Stack stack) {
    lotsInHand++;
    return new Lot(from, stack);
  }

  void putDown(Lot lot, long to) {
    if (!lot.inHand) {
      throw new IllegalStateException(lot.stack + " has been put down already");
    }
    lot.inHand = false;
    lotsInHand--;
    if (lot.from != to) {
      lines.add(new Line(lot.from, to, lot.stack));
    }
  }

  /**
   * Whether it would join a commit in which dice have been rolled, and give the store a reason to
   * refuse that: a letter, a guild, another player or the family. A player who can bring about such
   * a refusal could otherwise send an action that fits only bad luck, and so have that undone.
   */
  boolean couldUndoLuck() {
    for (Party party : parties) {
      Account.Pending open = party.account().open;
      if (open != null
          && open.lucky
          && (parties.size() > 1
              || !letters.isEmpty()
              || !banks.isEmpty()
              || !party.worth().shared().equals(party.base().shared()))) {
        return true;
      }
    }
    return false;
  }

  Mark mark() {
    return new Mark(
        List.copyOf(parties), lines.size(), letters.size(), banks.size(), news.size(), lotsInHand);
  }

  void rewind(Mark mark) {
    parties.clear();
    parties.addAll(mark.parties());
    lines.subList(mark.lines(), lines.size()).clear();
    letters.subList(mark.letters(), letters.size()).clear();
    banks.subList(mark.banks(), banks.size()).clear();
    news.subList(mark.news(), news.size()).clear();
    lotsInHand = mark.lotsInHand();
    refusal = null;
  }

  private int indexOf(Actor player) {
    for (int i = 0; i < parties.size(); i++) {
      if (parties.get(i).player().equals(player)) {
        return i;
      }
    }
    return -1;
  }
}
