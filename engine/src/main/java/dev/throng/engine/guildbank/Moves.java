package dev.throng.engine.guildbank;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Lot;
import dev.throng.engine.ledger.Picks;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Teller;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.showcase.Showcase;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.GuildBankDeposit;
import dev.throng.protocol.message.GuildBankWithdraw;
import dev.throng.protocol.message.Verdict;
import java.util.List;

/** Stages deposits and withdrawals, against a bank that the store has just shown. */
final class Moves {
  private static final String REASON = "guild";

  private final Stage stage;
  private final Books books;
  private final Showcase showcase;

  Moves(Stage stage, Books books, Showcase showcase) {
    this.stage = stage;
    this.books = books;
    this.showcase = showcase;
  }

  /** Its settling answers nobody, since a refused commit is tried again. */
  Ruling stage(Actor player, Action action, BankReply.Seen bank) {
    Transaction transaction = books.begin(Request.unasked(player), REASON, bank.guildName());
    if (action.hasGuildBankDeposit()) {
      deposit(transaction, player, action.getGuildBankDeposit(), bank);
    } else {
      withdraw(transaction, player, action.getGuildBankWithdraw(), bank);
    }
    return books.submit(transaction);
  }

  private void deposit(
      Transaction transaction, Actor player, GuildBankDeposit deposit, BankReply.Seen bank) {
    Teller teller = transaction.teller(player, bank);
    if (!bank.access().deposits()) {
      transaction.refuse(Verdict.NOT_PERMITTED, "Your rank may not put anything in the bank.");
    } else if (deposit.hasItem()) {
      teller.depositItems(Picks.liftToGive(transaction, player, deposit.getItem()));
    } else {
      Lot lot = Picks.liftToGive(transaction, player, deposit.getMoney(), stage.rules());
      Currency currency = stage.rules().currencies().get(deposit.getMoney().getGoods());
      if (currency != null) { // Or that has refused it.
        teller.depositMoney(lot, currency);
      }
    }
  }

  /** Whatever is in the bank can come out, even if today's rules would not let it in. */
  private void withdraw(
      Transaction transaction, Actor player, GuildBankWithdraw withdrawal, BankReply.Seen bank) {
    Teller teller = transaction.teller(player, bank);
    if (!bank.access().withdraws()) {
      transaction.refuse(Verdict.NOT_PERMITTED, "Your rank may not take anything from the bank.");
    } else if (withdrawal.hasItem()) {
      teller.withdrawItems(withdrawal.getItem());
    } else {
      List<String> ids = showcase.catalogue().ids(withdrawal.getMoney().getGoods());
      if (!stage.rules().currencies().containsKey(ids.getFirst())
          && ids.stream().allMatch(id -> bank.contents().money(id) == 0)) {
        transaction.refuse(Verdict.UNKNOWN, "The game has no such currency.");
      }
      teller.withdrawMoney(ids, withdrawal.getMoney().getCount());
    }
  }
}
