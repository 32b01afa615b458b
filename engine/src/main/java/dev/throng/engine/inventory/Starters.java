package dev.throng.engine.inventory;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Lot;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.rules.CharacterClass;
import dev.throng.engine.rules.Item;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Gives a character its class's items, in the first commit that it ever has. So they are given
 * again only if nothing at all was written.
 */
final class Starters {
  /** The entities whose starting items have not been committed. */
  private final Set<Integer> newcomers = new LinkedHashSet<>();

  private final transient Stage stage;
  private final transient Books books;
  private final transient Room room;

  Starters(Stage stage, Books books, Room room) {
    this.stage = stage;
    this.books = books;
    this.room = room;
  }

  void receive(Actor player, Estate estate) {
    if (estate.fresh() && !itemsOf(player).isEmpty()) {
      newcomers.add(player.id());
    }
  }

  /** It must come in the tick of entry, so that no other commit can go before it. */
  void joined(Actor player) {
    if (!newcomers.contains(player.id())) {
      return;
    }
    Transaction transaction = books.begin("start", player.kind());
    itemsOf(player)
        .forEach(
            (id, count) ->
                transaction
                    .create(player, id, count)
                    .forEach(lot -> place(transaction, player, lot)));
    // Were it only undone, the next commit would be the first, and the items would never come.
    books.submit(transaction, Books.Bond.OWED);
  }

  /** Says whether it was a newcomer. */
  boolean forget(Actor actor) {
    return !newcomers.isEmpty() && newcomers.remove(actor.id());
  }

  private void place(Transaction transaction, Actor player, Lot lot) {
    Item item = stage.rules().items().get(lot.stack().item());
    Slot slot = item == null ? null : Gear.freeSlot(transaction.worth(player), item);
    if (item != null
        && slot != null
        && lot.stack().count() <= item.stack()
        && Refusals.unlessQualified(player, item) == null) {
      transaction.put(lot.alter(stack -> Gear.asWorn(stack, item)), player, slot);
    } else {
      room.stowOrSetAside(transaction, player, lot);
    }
  }

  private Map<String, Long> itemsOf(Actor player) {
    return stage.rules().classes().getOrDefault(player.kind(), CharacterClass.DEFAULT).items();
  }
}
