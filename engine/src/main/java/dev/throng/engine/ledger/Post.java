package dev.throng.engine.ledger;

import dev.throng.engine.Actor;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.LetterChange;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.Verdict;
import java.util.List;

/** The steps of a {@link Transaction} that touch letters. */
public final class Post {
  /**
   * All of a new letter but its attachments.
   *
   * @param sender 0 for the game
   * @param expiresAtMs 0 for never
   */
  public record Cover(
      long recipient,
      long sender,
      String senderName,
      String subject,
      String body,
      long sentAtMs,
      long expiresAtMs) {}

  private final Transaction transaction;
  private final Draft draft;
  private final Rulebook rules;

  Post(Transaction transaction, Rulebook rules) {
    this.transaction = transaction;
    this.rules = rules;
    draft = transaction.draft;
  }

  /** Puts lots down in a new letter, whose id comes from a player's block. */
  public void send(Actor by, Cover cover, List<Lot> items, List<Lot> money) {
    if (items.size() > Letter.MOST_STACKS) {
      transaction.refuse(Verdict.NO_ROOM, "A letter holds " + Letter.MOST_STACKS + " stacks.");
    }
    long id = transaction.nextId(by);
    Holding enclosed = Holding.EMPTY;
    for (Lot lot : money) {
      String currency = lot.stack.item();
      long most = rules.goods(currency) instanceof Currency rule ? rule.max() : Goods.MOST;
      if (lot.stack.count() > most - enclosed.money(currency)) {
        transaction.refuse(Verdict.TOO_RICH, "Nobody could hold so much.");
        return;
      }
      enclosed = enclosed.withMoney(currency, enclosed.money(currency) + lot.stack.count());
    }
    if (transaction.isRefused()) {
      return;
    }
    for (Lot lot : items) {
      enclosed = enclosed.with(Slot.of(Slot.Place.BAG, enclosed.stacks().size()), lot.stack);
      draft.putDown(lot, id);
    }
    money.forEach(lot -> draft.putDown(lot, id));
    draft.letters.add(
        new LetterChange.Posted(
            new Letter(
                id,
                0,
                cover.recipient(),
                cover.sender(),
                cover.senderName(),
                cover.subject(),
                cover.body(),
                cover.sentAtMs(),
                cover.expiresAtMs(),
                false,
                false,
                enclosed)));
  }

  /** Has a player do something with a letter that the store has shown to be theirs. */
  public void handle(Actor player, Letter letter, LetterChange.Deed deed) {
    if (deed == LetterChange.Deed.DELETED && !letter.attachments().isEmpty()) {
      transaction.refuse(Verdict.UNAVAILABLE, "Take what is in the letter first.");
    }
    if (transaction.isRefused()) {
      return;
    }
    transaction.involve(player);
    draft.letters.add(new LetterChange.Handled(letter, deed));
    if (deed == LetterChange.Deed.EMPTIED) {
      for (Stack stack : letter.attachments().stacks().values()) {
        transaction.stow(draft.pickUp(letter.id(), stack), player, Slot.Place.BAG);
      }
      letter
          .attachments()
          .purse()
          .forEach(
              (id, amount) -> {
                Slot.Place purse =
                    rules.goods(id) instanceof Currency rule ? Worth.purseOf(rule) : Slot.Place.BAG;
                transaction.stowMoney(
                    draft.pickUp(letter.id(), Stack.of(id, amount)), player, purse);
              });
    }
  }
}
