package dev.throng.engine.ledger;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.BankChange;
import dev.throng.engine.goods.BankEntry;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.rules.Currency;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayList;
import java.util.List;

/**
 * The steps of a {@link Transaction} that touch a guild's bank. Goods lie there under the ids that
 * they came with, and are fitted to the present rules once a player has them.
 */
public final class Teller {
  private final Transaction transaction;
  private final Stage stage;
  private final Actor player;
  private final BankReply.Seen bank;
  private final Holding contents;
  private final long guild;

  Teller(Transaction transaction, Stage stage, Actor player, BankReply.Seen bank) {
    this.transaction = transaction;
    this.stage = stage;
    this.player = player;
    this.bank = bank;
    contents = bank.contents();
    guild = bank.access().guild();
  }

  public void depositItems(Lot lot) {
    if (transaction.isRefused()) {
      return;
    }
    int slots = stage.rules().guilds().bank().slots();
    Holding after =
        Packing.stow(
            contents, Slot.Place.BANK, slots, lot.stack, transaction.mostInSlot(lot.stack));
    if (after == null) {
      stage.tallies().count("guildbank.banks.full");
      transaction.refuse(Verdict.NO_ROOM, "The guild's bank is full.");
    } else {
      transaction.draft.putDown(lot, guild);
      note(lot.stack.item(), lot.stack.count(), List.of(), after);
    }
  }

  public void depositMoney(Lot lot, Currency currency) {
    List<String> ids = currency.ids();
    long count = lot.stack.count();
    if (count > currency.max() - held(ids)) {
      transaction.refuse(Verdict.TOO_RICH, tooRich("The guild's bank", currency));
    }
    if (!transaction.isRefused()) {
      transaction.draft.putDown(lot, guild);
      String id = currency.id();
      note(id, count, ids, contents.withMoney(id, contents.money(id) + count));
    }
  }

  /** The pick's slot is an index into the bank. */
  public void withdrawItems(Pick pick) {
    if (!pick.getSlot().hasIndex() || pick.getSlot().getIndex() < 0) {
      transaction.refuse(Verdict.INVALID, "Name a slot of the guild's bank.");
    }
    Slot slot = Slot.of(Slot.Place.BANK, pick.getSlot().getIndex());
    Stack there = contents.stacks().get(slot);
    long count = pick.getCount();
    if (!transaction.isCount(count)) {
      return;
    }
    Picks.confirm(transaction, pick, there);
    if (there == null || there.count() < count) {
      transaction.refuse(Verdict.CHANGED, "There are not so many.");
    } else if (!transaction.isRefused()) {
      Stack left = there.count() == count ? null : there.withCount(there.count() - count);
      note(there.item(), -count, List.of(), contents.with(slot, left));
      Lot lot = transaction.draft.pickUp(guild, there.withCount(count));
      transaction.stow(lot, player, Slot.Place.BAG);
    }
  }

  /**
   * Takes what lies under former ids first.
   *
   * @param ids all that the money has had, the present one first
   */
  public void withdrawMoney(List<String> ids, long count) {
    if (transaction.isCount(count) && held(ids) < count) {
      transaction.refuse(Verdict.CHANGED, "The guild's bank has not so much.");
    }
    if (transaction.isRefused()) {
      return;
    }
    Holding after = contents;
    var sums = new ArrayList<Stack>(1);
    long wanted = count;
    for (String id : ids.reversed()) {
      long taken = Math.min(wanted, after.money(id));
      if (taken > 0) {
        after = after.withMoney(id, after.money(id) - taken);
        sums.add(Stack.of(id, taken));
        wanted -= taken;
      }
    }
    note(ids.getFirst(), -count, ids, after);
    Slot.Place purse = purseFor(ids.getFirst(), count);
    sums.forEach(sum -> transaction.stowMoney(transaction.draft.pickUp(guild, sum), player, purse));
  }

  /** It checks the cap itself, since money under a former id has none. */
  private Slot.Place purseFor(String id, long count) {
    if (!(stage.rules().goods(id) instanceof Currency currency)) {
      return Slot.Place.BAG;
    } else if (count > currency.max() - transaction.worth(player).spendable(currency)) {
      transaction.refuse(Verdict.TOO_RICH, tooRich("You", currency));
    }
    return Worth.purseOf(currency);
  }

  private void note(String goods, long change, List<String> currency, Holding after) {
    var entry = new BankEntry(player.name(), goods, change, stage.wallMs());
    var made = new BankChange(bank, player.characterId(), entry, currency, after);
    if (!bank.access().allows(made)) {
      stage.tallies().count("guildbank.allowances.exceeded");
      long left = bank.access().left(currency, entry.atMs());
      transaction.refuse(
          Verdict.NOT_PERMITTED,
          left == 0
              ? "Your rank may take no more of that today."
              : "Your rank may take only " + left + " more today.");
    }
    transaction.draft.banks.add(made);
  }

  private long held(List<String> ids) {
    return ids.stream().mapToLong(contents::money).sum();
  }

  private static String tooRich(String who, Currency currency) {
    return who + " can hold no more than " + currency.max() + " " + currency.name() + ".";
  }
}
