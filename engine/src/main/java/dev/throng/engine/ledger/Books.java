package dev.throng.engine.ledger;

import dev.throng.engine.Actor;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Part;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Balance;
import dev.throng.engine.goods.BankChange;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Transfer;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps every player's goods twice: as the rules see them, and as the database is known to. A
 * transaction changes the first at once, and leaves as a commit at the end of the tick.
 */
public final class Books implements Part {
  /** With this many of a player's commits unanswered, whatever can be refused is. */
  public static final int MOST_PENDING = 16;

  /** What cannot be refused goes on up to this many, and then the player is turned out. */
  static final int MOST_OWED = 256;

  public static final Ruling.Refused BUSY =
      new Ruling.Refused(Verdict.BUSY, "Earlier changes are still being saved.");

  /** How a transaction stands to the rest of the game. */
  public enum Bond {
    /** Nothing else rests on it, so if the store refuses it, it is undone. */
    FREE,
    /** Its players' state rests on it, so if the store refuses it, they enter again. */
    ENTANGLED,
    /** The same, for what is owed to them and so cannot wait for a slow store. */
    OWED
  }

  private final transient Stage stage;
  private final transient Settlement settlement;
  private final transient Bundles bundles = new Bundles();
  private final Slots<Account> accounts = new Slots<>();
  private final Map<Long, Integer> entitiesByCharacter = new TreeMap<>();

  public Books(Stage stage, Display display) {
    this.stage = stage;
    settlement = new Settlement(stage, display);
  }

  @Override
  public String name() {
    return "books";
  }

  /** What the rules act on. */
  public Worth working(Actor player) {
    return accounts.of(player).working;
  }

  /** What the player has been shown. */
  public Worth committed(Actor player) {
    return accounts.of(player).committed;
  }

  public @Nullable Actor player(long characterId) {
    Integer entityId = entitiesByCharacter.get(characterId);
    return entityId == null ? null : stage.actor(entityId);
  }

  /** Whether a transaction of theirs that can be refused would be, for the store's slowness. */
  public boolean isBusy(Actor player) {
    Account account = accounts.of(player);
    return account.unsound || account.pending.size() >= MOST_PENDING;
  }

  /** Whether the player has commits whose answers would still mean something. */
  public boolean isSettling(Actor player) {
    Account account = accounts.of(player);
    return !account.unsound && (account.open != null || !account.pending.isEmpty());
  }

  /** Whether the player has a commit in this tick already, which a transaction would join. */
  public boolean hasOpenCommit(Actor player) {
    return accounts.of(player).open != null;
  }

  /** Whether the database has all that the player's goods went through up to a tick. */
  public boolean isDurable(Actor player, long tick) {
    Account account = accounts.of(player);
    return !account.unsound
        && (account.open == null || stage.now() > tick)
        && (account.pending.isEmpty() || account.pending.getFirst().number > tick);
  }

  public Mailbox mailbox(Actor player) {
    return accounts.of(player).mailbox;
  }

  /** Starts one that answers an action when it has settled. */
  public Transaction begin(Request request, String reason, String detail) {
    var transaction = new Transaction(stage, new Draft(accounts::of), request, reason, detail);
    transaction.involve(request.player());
    return transaction;
  }

  public Transaction begin(String reason, String detail) {
    return new Transaction(stage, new Draft(accounts::of), null, reason, detail);
  }

  public Ruling submit(Transaction transaction) {
    return submit(transaction, Bond.FREE);
  }

  /** No other transaction of its players may have been submitted since it began. */
  public Ruling submit(Transaction transaction, Bond bond) {
    Draft draft = transaction.draft;
    Ruling.Refused refusal = check(transaction, bond);
    if (refusal != null) {
      stage
          .tallies()
          .count(refusal.equals(BUSY) ? "items.operations.busy" : "items.operations.refused");
      return refusal;
    } else if (draft.parties.isEmpty()) {
      return Ruling.DONE;
    }
    long operation = draft.parties.getFirst().account().nextOperation();
    List<Transfer> transfers = new ArrayList<>(draft.lines.size());
    for (Draft.Line line : draft.lines) {
      Stack stack = line.stack();
      transfers.add(
          new Transfer(
              operation,
              transaction.reason,
              transaction.detail,
              line.from(),
              line.to(),
              stack.item(),
              stack.count(),
              stack.id()));
    }
    prove(draft, transfers);
    Bundles.Bundle bundle = bundles.of(draft.parties);
    bundle.transfers.addAll(transfers);
    bundle.letters.addAll(draft.letters);
    bundle.banks.addAll(draft.banks);
    draft.parties.forEach(
        party -> apply(party, bond, draft.lucky, note(transaction, party, operation)));
    stage.tallies().count("items.operations.staged");
    return new Ruling.Staged(operation);
  }

  /** Why {@link #submit} would refuse it, for a rule that must act in between; otherwise null. */
  public Ruling.@Nullable Refused check(Transaction transaction, Bond bond) {
    for (Party party : transaction.draft.parties) {
      Account account = party.account();
      if (account.isSpent() || (bond != Bond.OWED && isBusy(party.player()))) {
        return BUSY;
      }
    }
    boolean couldSpoil =
        bond == Bond.FREE && transaction.request != null && transaction.draft.couldUndoLuck();
    return couldSpoil ? BUSY : transaction.draft.refusal;
  }

  /** Answers an action that was ruled on as {@link Ruling#LATER}, unless its settling will. */
  public void answer(Request request, Ruling ruling) {
    switch (ruling) {
      case Ruling.Done _ -> settlement.answer(request, Verdict.ACCEPTED, "");
      case Ruling.Refused(Verdict verdict, String message) ->
          settlement.answer(request, verdict, message);
      case Ruling.Staged _, Ruling.Later _ -> {}
    }
  }

  public void committed(Input.Committed input) {
    Actor player = player(input.characterId());
    if (player != null) {
      settlement.committed(player, accounts.of(player), input.commit());
    }
  }

  public void refused(Input.Refused input) {
    Actor player = player(input.characterId());
    if (player != null) {
      settlement.refused(player, accounts.of(player), input.commit());
    }
  }

  @Override
  public void receive(Actor player, Estate estate) {
    accounts.put(player, new Account(estate));
    entitiesByCharacter.put(player.characterId(), player.id());
  }

  @Override
  public void greet(Actor player) {
    settlement.greet(player, accounts.of(player));
  }

  /** It must be the last part to report, as the state that it carries is final. */
  @Override
  public void report() {
    bundles.drain(this::seal);
  }

  @Override
  public void dismiss(Actor actor) {
    if (actor.isPlayer()) {
      accounts.remove(actor);
      entitiesByCharacter.remove(actor.characterId(), actor.id());
    }
  }

  @Override
  public @Nullable Object inspect(Actor actor) {
    return accounts.get(actor.id());
  }

  /** Stops the zone rather than let a fault in the engine reach the database. */
  private static void prove(Draft draft, List<Transfer> transfers) {
    if (draft.lotsInHand != 0) {
      throw new IllegalStateException("goods were picked up and not put down");
    }
    var balance = new Balance();
    for (Party party : draft.parties) {
      Worth before = party.account().working;
      if (!before.equals(party.base())) {
        throw new IllegalStateException("a transaction was overtaken by another");
      }
      balance.changed(party.player().characterId(), before.own(), party.worth().own());
      balance.changed(party.account().family, before.shared(), party.worth().shared());
    }
    draft.letters.forEach(balance::changed);
    for (BankChange bank : draft.banks) {
      balance.changed(bank.guild(), bank.seen().contents(), bank.after());
    }
    transfers.forEach(balance::explain);
    balance.check();
  }

  private static Account.Note note(Transaction transaction, Party party, long operation) {
    Actor player = party.player();
    LongPredicate theirs =
        holder -> holder == player.characterId() || holder == party.account().family;
    var gains = new TreeMap<String, Long>();
    for (Draft.Line line : transaction.draft.lines) {
      if (theirs.test(line.to()) != theirs.test(line.from())) {
        long count = theirs.test(line.to()) ? line.stack().count() : -line.stack().count();
        gains.merge(line.stack().item(), count, (a, b) -> a == -b ? null : Math.addExact(a, b));
      }
    }
    var news = new ArrayList<Envelope>(0);
    for (Draft.News each : transaction.draft.news) {
      if (each.player().equals(player)) {
        news.add(each.message());
      }
    }
    Request request = transaction.request;
    int action = request != null && request.player().equals(player) ? request.number() : 0;
    return new Account.Note(operation, action, transaction.reason, gains, news);
  }

  private static void apply(Party party, Bond bond, boolean lucky, Account.Note note) {
    Account account = party.account();
    account.working = party.worth();
    account.idsUsed = party.idsUsed();
    if (account.open == null) {
      account.open = new Account.Pending(account.working);
    }
    account.open.after = account.working;
    account.open.entangled |= bond != Bond.FREE;
    account.open.lucky |= lucky;
    account.open.notes.add(note);
  }

  private void seal(Bundles.Bundle bundle) {
    var shares = new ArrayList<Output.Share>(bundle.players.size());
    for (Actor player : bundle.players) {
      Account account = accounts.of(player);
      Account.Pending commit = Objects.requireNonNull(account.open);
      Holding shared = commit.after.shared();
      boolean sharedChanged = !shared.equals(account.sealed().shared());
      shares.add(stage.share(player, commit.after.own(), sharedChanged ? shared : null));
      commit.number = stage.now();
      account.open = null;
      account.pending.addLast(commit);
      if (account.pending.size() >= MOST_OWED) {
        settlement.turnOut(player, account);
      }
    }
    stage.output(
        new Output.Commit(stage.now(), shares, bundle.transfers, bundle.letters, bundle.banks));
  }
}
