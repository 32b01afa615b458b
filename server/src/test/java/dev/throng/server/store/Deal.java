package dev.throng.server.store;

import static dev.throng.engine.goods.Transfer.NOBODY;

import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.goods.BankChange;
import dev.throng.engine.goods.BankEntry;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.LetterChange;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Transfer;
import dev.throng.server.zone.CharacterStore.Commit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes a commit of one operation as a zone would, but under no rules. */
final class Deal {
  static final long SENT_AT_MS = 1_900_000_000_123L;
  static final long EXPIRES_AT_MS = SENT_AT_MS + 1_000;

  private final Set<Trader> parties = new LinkedHashSet<>();
  private final Set<Trader> banking = new HashSet<>();
  private final Map<Trader, Output.Save> saves = new HashMap<>();
  private final List<Transfer> transfers = new ArrayList<>();
  private final List<LetterChange> letters = new ArrayList<>();
  private final List<BankChange> banks = new ArrayList<>();
  private final Trader leader;
  private final long operation;
  private String reason = "test";
  private String detail = "";

  private Deal(Trader leader) {
    this.leader = leader;
    operation = leader.nextId();
    parties.add(leader);
  }

  static Deal by(Trader leader) {
    return new Deal(leader);
  }

  static Stack gold(long amount) {
    return Stack.of("gold", amount);
  }

  Deal because(String newReason, String newDetail) {
    reason = newReason;
    detail = newDetail;
    return this;
  }

  Deal mint(Stack stack) {
    leader.own = plus(leader.own, Slot.Place.BAG, stack);
    return line(NOBODY, leader.id, stack);
  }

  Deal burn(Stack stack) {
    leader.own = minus(leader.own, stack);
    return line(leader.id, NOBODY, stack);
  }

  Deal give(Stack stack, Trader to) {
    parties.add(to);
    leader.own = minus(leader.own, stack);
    to.own = plus(to.own, Slot.Place.BAG, stack);
    return line(leader.id, to.id, stack);
  }

  Deal deposit(Stack stack) {
    banking.add(leader);
    leader.own = minus(leader.own, stack);
    leader.shared = plus(leader.shared, Slot.Place.BANK, stack);
    return line(leader.id, leader.estate.family(), stack);
  }

  Deal withdraw(Stack stack) {
    banking.add(leader);
    leader.shared = minus(leader.shared, stack);
    leader.own = plus(leader.own, Slot.Place.BAG, stack);
    return line(leader.estate.family(), leader.id, stack);
  }

  Deal donate(Stack stack, BankReply.Seen bank, long atMs) {
    leader.own = minus(leader.own, stack);
    note(bank, stack, stack.count(), atMs, plus(bank.contents(), Slot.Place.BANK, stack));
    return line(leader.id, bank.access().guild(), stack);
  }

  Deal draw(Stack stack, BankReply.Seen bank, long atMs) {
    leader.own = plus(leader.own, Slot.Place.BAG, stack);
    note(bank, stack, -stack.count(), atMs, minus(bank.contents(), stack));
    return line(bank.access().guild(), leader.id, stack);
  }

  Deal post(long recipient, String text, Stack... stacks) {
    return post(leader.id, recipient, text, stacks);
  }

  Deal post(long sender, long recipient, String text, Stack... stacks) {
    long id = leader.nextId();
    Holding enclosed = Holding.EMPTY;
    for (Stack stack : stacks) {
      leader.own = minus(leader.own, stack);
      enclosed = plus(enclosed, Slot.Place.BAG, stack);
      line(leader.id, id, stack);
    }
    letters.add(
        new LetterChange.Posted(
            new Letter(
                id,
                0,
                recipient,
                sender,
                text,
                text,
                text,
                SENT_AT_MS,
                EXPIRES_AT_MS,
                false,
                false,
                enclosed)));
    return this;
  }

  Deal handle(Letter letter, LetterChange.Deed deed) {
    letters.add(new LetterChange.Handled(letter, deed));
    if (deed == LetterChange.Deed.EMPTIED) {
      var stacks = new ArrayList<>(letter.attachments().stacks().values());
      letter.attachments().purse().forEach((id, amount) -> stacks.add(Stack.of(id, amount)));
      for (Stack stack : stacks) {
        leader.own = plus(leader.own, Slot.Place.BAG, stack);
        line(letter.id(), leader.id, stack);
      }
    }
    return this;
  }

  Deal carrying(int level, Stored state) {
    saves.put(leader, leader.save(level, state, 0).save());
    return this;
  }

  Commit numbered(long number) {
    var shares = new ArrayList<Output.Share>();
    for (Trader party : parties) {
      Holding shared = banking.contains(party) ? party.shared : null;
      shares.add(new Output.Share(party.id, party.follows, party.own, shared, saves.get(party)));
      party.follows = number;
    }
    return new Commit(
        parties.stream().map(party -> party.stay).toList(),
        new Output.Commit(number, shares, transfers, letters, banks),
        Set.of("gold"));
  }

  private void note(BankReply.Seen bank, Stack stack, long change, long atMs, Holding after) {
    var entry = new BankEntry(leader.claim.name(), stack.item(), change, atMs);
    List<String> currency = stack.item().equals("gold") ? List.of("gold") : List.of();
    banks.add(new BankChange(bank, leader.id, entry, currency, after));
  }

  private Deal line(long from, long to, Stack stack) {
    transfers.add(
        new Transfer(operation, reason, detail, from, to, stack.item(), stack.count(), stack.id()));
    return this;
  }

  private static Holding plus(Holding holding, Slot.Place place, Stack stack) {
    if (stack.item().equals("gold")) {
      return holding.withMoney("gold", holding.money("gold") + stack.count());
    }
    int index = holding.stacks().isEmpty() ? 0 : holding.stacks().lastKey().index() + 1;
    return holding.with(Slot.of(place, index), stack);
  }

  /** It takes what is not there without complaint, as a faulty zone might. */
  private static Holding minus(Holding holding, Stack stack) {
    if (stack.item().equals("gold")) {
      return holding.withMoney("gold", holding.money("gold") - stack.count());
    }
    return holding.stacks().entrySet().stream()
        .filter(entry -> entry.getValue().equals(stack))
        .findFirst()
        .map(entry -> holding.with(entry.getKey(), null))
        .orElse(holding);
  }
}
