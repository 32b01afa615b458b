package dev.throng.engine.script;

import dev.throng.api.Refusal;
import dev.throng.api.ScriptException;
import dev.throng.engine.Actor;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Unique;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Lot;
import dev.throng.engine.ledger.Mailbox;
import dev.throng.engine.ledger.Parcels;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.ledger.Worth;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.Goods;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All that one call does to goods, as one transaction. Each step is whole, or is refused. */
final class Dealings {
  private final Books books;
  private final Transaction transaction;
  private final @Nullable Actor doer;

  /** Those who are in the commit. There is none while this is empty. */
  private final SequencedSet<Actor> players = new LinkedHashSet<>();

  private final Map<Actor, Set<String>> sequelNames = new LinkedHashMap<>();
  private Ruling.@Nullable Refused refusal;

  /** The doer is the player whose deed set the handler off, if one's did. */
  Dealings(Books books, String detail, @Nullable Actor doer) {
    this.books = books;
    this.doer = doer;
    transaction =
        doer == null
            ? books.begin("script", detail)
            : books.begin(Request.unasked(doer), "script", detail);
  }

  Worth worth(Actor player) {
    return transaction.worth(player);
  }

  @Nullable Refusal refusal() {
    return refusal == null
        ? null
        : new Refusal(refusal.verdict().name().toLowerCase(Locale.ROOT), refusal.message());
  }

  boolean exchange(Actor player, Map<String, Long> price, Map<String, Long> goods) {
    if (price.isEmpty() && goods.isEmpty()) {
      refusal = null;
      return true;
    }
    return attempt(
        List.of(player),
        () -> {
          transaction.pay(player, price, 1);
          transaction.give(player, goods, 1);
        });
  }

  boolean transfer(Actor from, Actor to, Goods goods, long count) {
    return attempt(
        List.of(from, to),
        () -> liftToGive(from, goods, count).forEach(lot -> transaction.stow(lot, to)));
  }

  boolean takeItem(Actor player, long id) {
    return attemptOn(
        id, List.of(player), slot -> transaction.destroy(transaction.lift(player, slot, 1)));
  }

  boolean transferItem(Actor from, Actor to, long id) {
    return attemptOn(
        id,
        List.of(from, to),
        slot -> {
          Lot lot = transaction.lift(from, slot, 1);
          if (lot.stack().bound()) {
            transaction.refuse(Verdict.BOUND, "That item is bound to its owner.");
          }
          transaction.stow(lot, to);
        });
  }

  /** The change may throw, and nothing has then been done. */
  boolean rewrite(Actor player, long id, UnaryOperator<SortedMap<String, Object>> change) {
    return attemptOn(
        id,
        List.of(player),
        slot -> {
          Unique old =
              Objects.requireNonNull(Objects.requireNonNull(worth(player).at(slot)).unique());
          transaction.amend(player, slot, old.withData(change.apply(old.data())));
        });
  }

  /** It does not ask whether the store is busy. */
  void mail(Actor player, Parcels parcels, String subject, String body) {
    if (books.mailbox(player).overflows()) {
      throw new ScriptException(
          "%s has %d letters, and can be sent no more"
              .formatted(player.name(), Mailbox.OVERFLOWS_AT));
    }
    Ruling.Refused refused =
        transaction.attempt(() -> parcels.send(transaction, player, subject, body));
    if (refused != null) {
      throw new ScriptException("the letter could not be sent: " + refused.message());
    }
    players.add(player);
  }

  void follow(Actor player, String name) {
    sequelNames.computeIfAbsent(player, _ -> new LinkedHashSet<>()).add(name);
    players.add(player);
  }

  boolean needsCommit() {
    return !players.isEmpty();
  }

  /** One of the characters in the commit, all of whom the store will tell the same. */
  long committer() {
    return players.getFirst().characterId();
  }

  /** Puts in the commit the doer, and others whose state must not be stored apart from it. */
  void involve(Collection<Actor> others) {
    players.addAll(others);
    Optional.ofNullable(doer).ifPresent(players::add);
    players.forEach(transaction::involve);
  }

  /** False if the player is not in the commit, and so need not wait for it. */
  boolean tellAfterCommit(Actor player, Envelope message) {
    if (players.contains(player)) {
      transaction.tell(player, message);
    }
    return players.contains(player);
  }

  /** Gives false if nothing was staged. Otherwise has the sequels wait for the commit. */
  boolean submit(boolean lucky, Sequels sequels, List<Sequels.Drop> drops) {
    if (lucky) {
      transaction.noteLuck();
    }
    // Each step has asked after the players whose goods it touched. The handler has been answered,
    // so now nobody's backlog may refuse it.
    Books.Bond bond =
        books.check(transaction, Books.Bond.ENTANGLED) == null
            ? Books.Bond.ENTANGLED
            : Books.Bond.OWED;
    if (!(books.submit(transaction, bond) instanceof Ruling.Staged(long operation))) {
      return false;
    }
    sequelNames.forEach(
        (player, names) ->
            names.forEach(name -> sequels.add(player, operation, new Sequels.Named(name))));
    Actor witness =
        players.stream().filter(each -> !each.isLeaving()).findFirst().orElse(players.getFirst());
    drops.forEach(drop -> sequels.add(witness, operation, drop));
    return true;
  }

  private boolean attempt(List<Actor> parties, Runnable steps) {
    refusal = parties.stream().anyMatch(books::isBusy) ? Books.BUSY : transaction.attempt(steps);
    if (refusal == null) {
      players.addAll(parties);
    }
    return refusal == null;
  }

  /** The same for the slot in which the first party has a unique item. */
  private boolean attemptOn(long id, List<Actor> parties, Consumer<Slot> steps) {
    return attempt(
        parties,
        () ->
            worth(parties.getFirst()).own().stacks().entrySet().stream()
                .filter(each -> id != 0 && each.getValue().id() == id)
                .map(Map.Entry::getKey)
                .filter(Wares::isCarried)
                .findFirst()
                .ifPresentOrElse(
                    steps, () -> transaction.refuse(Verdict.CHANGED, "That item is not there.")));
  }

  /** Passes over bound stacks, and goes from the end of the bag as paying does. */
  private List<Lot> liftToGive(Actor player, Goods goods, long count) {
    if (goods instanceof Currency currency && !currency.tradable()) {
      transaction.refuse(Verdict.BOUND, goods.name() + " cannot change hands.");
    }
    if (goods instanceof Currency || worth(player).spendable(goods) < count) {
      return transaction.gather(player, goods.id(), count);
    }
    var lots = new ArrayList<Lot>();
    long left = count;
    for (Map.Entry<Slot, Stack> each :
        worth(player).own().in(Slot.Place.BAG).reversed().entrySet()) {
      Stack stack = each.getValue();
      if (left > 0 && !stack.bound() && stack.item().equals(goods.id())) {
        long taken = Math.min(left, stack.count());
        lots.add(transaction.lift(player, each.getKey(), taken));
        left -= taken;
      }
    }
    if (left > 0) {
      transaction.refuse(Verdict.BOUND, goods.name() + " is bound to its owner.");
    }
    return lots;
  }
}
