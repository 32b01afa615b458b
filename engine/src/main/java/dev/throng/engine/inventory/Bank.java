package dev.throng.engine.inventory;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Lot;
import dev.throng.engine.ledger.Picks;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.BankMoney;
import dev.throng.protocol.message.OpenBank;
import dev.throng.protocol.message.Verdict;
import org.jspecify.annotations.Nullable;

/** The way in to a family's bank, and its money. */
final class Bank {
  private final Stage stage;
  private final Books books;
  private final Showcase showcase;
  private final Story story;

  Bank(Stage stage, Books books, Showcase showcase, Story story) {
    this.stage = stage;
    this.books = books;
    this.showcase = showcase;
    this.story = story;
  }

  /** Null if the player can use the bank from where it stands. */
  Ruling.@Nullable Refused unlessAt(Actor player, int npc) {
    return Refusals.unlessAt(story, player, npc, stage.rules().economy().bankers());
  }

  Ruling open(Request request, OpenBank action) {
    Ruling.Refused refusal = unlessAt(request.player(), action.getNpc());
    if (refusal != null) {
      return refusal;
    } else if (!stage.rules().hasGoods()) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "The game has no bank.");
    }
    showcase.openBank(request.player(), books.committed(request.player()));
    return Ruling.DONE;
  }

  /**
   * Money that cannot change hands can still be withdrawn, as the rules may once have let it in.
   */
  Ruling moveMoney(Request request, BankMoney action) {
    Actor player = request.player();
    Ruling.Refused refusal = unlessAt(player, action.getNpc());
    Currency currency = stage.rules().currencies().get(action.getAmount().getGoods());
    if (refusal != null) {
      return refusal;
    } else if (currency == null) {
      return new Ruling.Refused(Verdict.UNKNOWN, "The game has no such currency.");
    } else if (currency.owner() == Currency.Owner.FAMILY) {
      return new Ruling.Refused(
          Verdict.INVALID, "Your family shares " + currency.name() + " already.");
    }
    Transaction transaction = books.begin(request, "bank", "");
    if (action.getWithdraw()) {
      long count = action.getAmount().getCount();
      Lot lot = transaction.liftMoney(player, Slot.Place.BANK, currency.id(), count);
      transaction.stowMoney(lot, player, Slot.Place.BAG);
    } else {
      Lot lot = Picks.liftToGive(transaction, player, action.getAmount(), stage.rules());
      transaction.stowMoney(lot, player, Slot.Place.BANK);
    }
    return books.submit(transaction);
  }
}
