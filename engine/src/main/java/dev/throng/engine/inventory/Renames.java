package dev.throng.engine.inventory;

import dev.throng.engine.Actor;
import dev.throng.engine.goods.Receipt;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.ledger.Lot;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.ledger.Worth;
import dev.throng.engine.showcase.Catalogue;
import java.util.List;
import java.util.TreeMap;

/** Burns goods that have a former id, and mints them again under the present one. */
final class Renames {
  private final Transaction transaction;
  private final Actor player;
  private final Catalogue catalogue;

  Renames(Transaction transaction, Actor player, Catalogue catalogue) {
    this.transaction = transaction;
    this.player = player;
    this.catalogue = catalogue;
  }

  void stage() {
    Worth worth = transaction.worth(player);
    worth.own().stacks().forEach(this::rename);
    worth.shared().stacks().forEach(this::rename);
    worth.own().purse().forEach((id, amount) -> rename(Slot.Place.BAG, id, amount));
    worth.shared().purse().forEach((id, amount) -> rename(Slot.Place.BANK, id, amount));
    List<Receipt> receipts = worth.own().receipts().stream().map(this::renamed).toList();
    if (!receipts.equals(worth.own().receipts())) {
      transaction.setReceipts(player, receipts);
    }
  }

  private void rename(Slot slot, Stack stack) {
    if (isFormer(stack.item())) {
      Lot lot = reissue(transaction.lift(player, slot, stack.count()));
      orSetAside(lot, () -> transaction.put(lot, player, slot));
    }
  }

  private void rename(Slot.Place purse, String id, long amount) {
    if (isFormer(id)) {
      Lot lot = reissue(transaction.liftMoney(player, purse, id, amount));
      orSetAside(lot, () -> transaction.stowMoney(lot, player, purse));
    }
  }

  private void orSetAside(Lot lot, Runnable putDown) {
    if (transaction.attempt(putDown) != null) {
      transaction.stow(lot, player, Slot.Place.ASIDE);
    }
  }

  private Lot reissue(Lot old) {
    transaction.destroy(old);
    return transaction.recreate(renamed(old.stack()));
  }

  private Stack renamed(Stack stack) {
    return new Stack(
        catalogue.presentId(stack.item()), stack.count(), stack.bound(), stack.unique());
  }

  private Receipt renamed(Receipt receipt) {
    var price = new TreeMap<String, Long>();
    receipt.price().forEach((id, each) -> price.merge(catalogue.presentId(id), each, Long::sum));
    return new Receipt(renamed(receipt.stack()), price);
  }

  private boolean isFormer(String id) {
    return !catalogue.presentId(id).equals(id);
  }
}
