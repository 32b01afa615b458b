package dev.throng.engine.inventory;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Lottery;
import dev.throng.engine.ledger.Picks;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.ledger.Worth;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Item;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.InventoryUse;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Uses items. One acts at once, since a fight cannot wait for the database. */
final class Uses {
  /** So a crash gives a player at most this many uses for nothing. */
  private static final int MOST_UNCOMMITTED = 3;

  private static final Set<Slot.Place> AT_HAND = EnumSet.of(Slot.Place.BAG, Slot.Place.GEAR);

  /** Each player's uses that have not settled, as operations. */
  private final Slots<List<Long>> uncommitted = new Slots<>();

  private final transient Stage stage;
  private final transient Books books;
  private final transient Combat combat;
  private final transient Story story;
  private final transient Room room;

  Uses(Stage stage, Books books, Combat combat, Story story, Room room) {
    this.stage = stage;
    this.books = books;
    this.combat = combat;
    this.story = story;
    this.room = room;
  }

  Ruling use(Request request, InventoryUse action) {
    Actor player = request.player();
    Slot slot = Picks.slot(action.getItem().getSlot());
    Stack stack = slot == null ? null : books.working(player).at(slot);
    Transaction transaction = books.begin(request, "use", stack == null ? "" : stack.item());
    transaction.refuse(Refusals.ifUnfit(player));
    if (Picks.findOne(transaction, player, action.getItem(), AT_HAND) == null
        || slot == null
        || stack == null) {
      return books.submit(transaction);
    }
    Item item = stage.rules().items().get(stack.item());
    Item.Use use = item == null ? null : item.use();
    if (item == null) {
      return Refusals.gone();
    } else if (use == null) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, item.name() + " has no use.");
    }
    transaction.refuse(unlessUsable(player, stack, item));
    if (!use.keeps()) {
      transaction.destroy(transaction.lift(player, slot, 1));
    }
    if (use.loot() != null) {
      open(transaction, player, use.loot());
    }
    Actor target = visibleTo(player, stage.actor(action.getTarget()));
    if (use.ability() != null && books.check(transaction, Books.Bond.ENTANGLED) == null) {
      transaction.refuse(act(player, use.ability(), action.getTarget(), target));
    }
    Ruling ruling = books.submit(transaction, Books.Bond.ENTANGLED);
    if (ruling instanceof Ruling.Staged(long operation)) {
      uncommittedOf(player).add(operation);
      stage.post(new Happening.ItemUsed(player, stack, target));
    }
    return ruling;
  }

  void settled(Actor player, long operation) {
    List<Long> operations = uncommitted.get(player.id());
    if (operations != null && operations.remove(Long.valueOf(operation)) && operations.isEmpty()) {
      uncommitted.remove(player);
    }
  }

  void forget(Actor actor) {
    uncommitted.remove(actor);
  }

  private Ruling.@Nullable Refused unlessUsable(Actor player, Stack stack, Item item) {
    List<Long> operations = uncommitted.get(player.id());
    if (Gear.isBroken(stack, item)) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, item.name() + " is broken.");
    } else if (operations != null && operations.size() >= MOST_UNCOMMITTED) {
      stage.tallies().count("items.uses.capped");
      return new Ruling.Refused(Verdict.BUSY, "Earlier uses are still being saved.");
    }
    return Refusals.unlessQualified(player, item);
  }

  /**
   * No refusal may depend on the draw, or a player could leave room for the prize alone, and try
   * until it came. So what does not fit is set aside, and must be taken before the next is opened.
   */
  private void open(Transaction transaction, Actor player, String table) {
    Worth worth = transaction.worth(player);
    if (room.firstEmpty(worth, Slot.Place.BAG) == null) {
      transaction.refuse(Verdict.NO_ROOM, "Your bag is full.");
    } else if (room.hasWaiting(worth)) {
      transaction.refuse(Verdict.NO_ROOM, "Take what has been set aside first.");
    }
    if (!transaction.isRefused()) {
      transaction.noteLuck();
      Lottery.draw(stage, table, condition -> story.holds(player, condition))
          .forEach(
              (id, count) ->
                  transaction
                      .create(player, id, count)
                      .forEach(lot -> room.stowOrSetAside(transaction, player, lot)));
    }
  }

  /** Null once the ability has been used. */
  private Ruling.@Nullable Refused act(
      Actor player, String ability, int targetId, @Nullable Actor target) {
    boolean aimed =
        stage.rules().abilities().getOrDefault(ability, Ability.DEFAULT).aim() != Ability.Aim.SELF;
    Verdict verdict =
        aimed && targetId != 0 && target == null
            ? Verdict.NO_TARGET
            : combat.use(player, ability, aimed ? target : null);
    return verdict == Verdict.ACCEPTED ? null : Refusals.of(verdict);
  }

  /** The hidden are as the missing, so that nobody can feel for them. */
  private static @Nullable Actor visibleTo(Actor player, @Nullable Actor other) {
    return other == null || (other.hidden() && !other.equals(player)) ? null : other;
  }

  private List<Long> uncommittedOf(Actor player) {
    if (uncommitted.get(player.id()) == null) {
      uncommitted.put(player, new ArrayList<>(MOST_UNCOMMITTED));
    }
    return uncommitted.of(player);
  }
}
