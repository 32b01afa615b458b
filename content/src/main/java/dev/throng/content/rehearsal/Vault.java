package dev.throng.content.rehearsal;

import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.goods.Balance;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.LetterChange;
import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.goods.MailReply;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Transfer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Goods and letters in memory, under the database's rules: for rehearsals and simulations. */
public final class Vault {
  private static final class Owner {
    String name = "";
    long family;
    long latestCommit;
    boolean fresh = true;
  }

  private final Map<Long, Owner> owners = new TreeMap<>();
  private final Map<Long, Holding> holdings = new TreeMap<>();
  private final NavigableMap<Long, Letter> letters = new TreeMap<>();
  private final GuildVault guilds = new GuildVault(holdings);
  private final List<Transfer> ledger = new ArrayList<>();
  private final Consumer<Input.MailChanged> notices;
  private long nextBlock = Estate.FIRST_BLOCK;

  public Vault(Consumer<Input.MailChanged> notices) {
    this.notices = notices;
  }

  /** Makes a character known, in a family of its own. */
  public void add(long characterId, String name) {
    owners.computeIfAbsent(characterId, _ -> new Owner()).name = name;
    owner(characterId).family = nextBlock++ << Estate.ID_BITS;
  }

  /** Puts a character in another's family. */
  public void relate(long characterId, long relative) {
    owner(characterId).family = owner(relative).family;
  }

  public Estate claim(long characterId) {
    Owner owner = owner(characterId);
    owner.latestCommit = 0;
    return new Estate(
        holding(characterId),
        owner.family,
        holding(owner.family),
        nextBlock++,
        owner.fresh,
        mailbox(characterId).size(),
        unread(characterId));
  }

  /** Whether a save rests on what has been written. */
  public boolean supports(long characterId, long follows) {
    return owner(characterId).latestCommit == follows;
  }

  /** Writes all but its saves, or says that it cannot be written. */
  public boolean commit(Output.Commit commit) {
    if (!commit.shares().stream().allMatch(share -> supports(share.characterId(), share.follows()))
        || !commit.letters().stream().allMatch(this::isCurrent)
        || !guilds.allows(commit.banks())) {
      return false;
    }
    for (Output.Share share : commit.shares()) {
      Owner owner = owner(share.characterId());
      owner.latestCommit = commit.number();
      owner.fresh = false;
      holdings.put(share.characterId(), share.own());
      Optional.ofNullable(share.shared()).ifPresent(shared -> holdings.put(owner.family, shared));
    }
    ledger.addAll(commit.transfers());
    commit.letters().forEach(this::apply);
    commit.banks().forEach(guilds::apply);
    return true;
  }

  public MailReply answer(long characterId, MailQuery query) {
    List<Letter> mailbox = mailbox(characterId);
    Function<Stream<Letter>, MailReply> page =
        some -> new MailReply.Page(some.toList(), mailbox.size(), unread(characterId));
    return switch (query) {
      case MailQuery.Page(int from, int most) ->
          page.apply(mailbox.stream().skip(from).limit(most));
      case MailQuery.One(long id) ->
          page.apply(mailbox.stream().filter(letter -> letter.id() == id));
      case MailQuery.Recipient(String name) ->
          owners.entrySet().stream()
              .filter(entry -> entry.getValue().name.equalsIgnoreCase(name))
              .<MailReply>map(
                  entry ->
                      new MailReply.Recipient(
                          entry.getKey(), entry.getValue().name, mailbox(entry.getKey()).size()))
              .findFirst()
              .orElse(new MailReply.Nobody());
    };
  }

  /** Sends back each letter that has expired with attachments, and deletes those without. */
  public void expire(long nowMs) {
    for (Letter letter : List.copyOf(letters.values())) {
      if (letter.expiresAtMs() != 0 && letter.expiresAtMs() <= nowMs) {
        boolean empty = letter.attachments().isEmpty();
        if (empty || (letter.sender() != 0 && !letter.returned())) {
          apply(
              new LetterChange.Handled(
                  letter, empty ? LetterChange.Deed.DELETED : LetterChange.Deed.RETURNED));
          notices.accept(
              new Input.MailChanged(letter.recipient(), unread(letter.recipient()), false));
        }
      }
    }
  }

  public GuildVault guilds() {
    return guilds;
  }

  public Holding holding(long holder) {
    Letter letter = letters.get(holder);
    return letter != null ? letter.attachments() : holdings.getOrDefault(holder, Holding.EMPTY);
  }

  public Holding familyHolding(long characterId) {
    return holding(owner(characterId).family);
  }

  /** Newest first. */
  public List<Letter> mailbox(long characterId) {
    return letters.descendingMap().values().stream()
        .filter(letter -> letter.recipient() == characterId)
        .sorted(Comparator.comparingLong(Letter::sentAtMs).reversed())
        .toList();
  }

  public List<Transfer> ledger() {
    return Collections.unmodifiableList(ledger);
  }

  /** Throws unless the ledger explains all that is held, and each unique item has one holder. */
  public void audit() {
    var balance = new Balance();
    var uniques = new HashSet<Long>();
    for (long holder :
        Stream.concat(holdings.keySet().stream(), letters.keySet().stream()).toList()) {
      balance.changed(holder, Holding.EMPTY, holding(holder));
      for (Stack stack : holding(holder).stacks().values()) {
        if (stack.id() != 0 && !uniques.add(stack.id())) {
          throw new IllegalStateException("the item " + stack.id() + " is held twice");
        }
      }
    }
    ledger.forEach(balance::explain);
    balance.check();
  }

  private boolean isCurrent(LetterChange change) {
    if (!(change instanceof LetterChange.Handled(Letter seen, _))) {
      return true;
    }
    Letter stored = letters.get(seen.id());
    return stored != null && stored.version() == seen.version();
  }

  private void apply(LetterChange change) {
    switch (change) {
      case LetterChange.Posted(Letter letter) -> deliver(letter);
      case LetterChange.Handled(Letter seen, LetterChange.Deed deed) -> {
        Letter letter = Objects.requireNonNull(letters.remove(seen.id()));
        switch (deed) {
          case READ ->
              letters.put(letter.id(), asRead(letter, letter.version(), letter.attachments()));
          case EMPTIED ->
              letters.put(letter.id(), asRead(letter, letter.version() + 1, Holding.EMPTY));
          case RETURNED -> deliver(asReturned(letter));
          case DELETED -> {}
        }
      }
    }
  }

  private void deliver(Letter letter) {
    letters.put(letter.id(), letter);
    notices.accept(new Input.MailChanged(letter.recipient(), unread(letter.recipient()), true));
  }

  private static Letter asRead(Letter letter, int version, Holding attachments) {
    return new Letter(
        letter.id(),
        version,
        letter.recipient(),
        letter.sender(),
        letter.senderName(),
        letter.subject(),
        letter.body(),
        letter.sentAtMs(),
        letter.expiresAtMs(),
        true,
        letter.returned(),
        attachments);
  }

  private Letter asReturned(Letter letter) {
    return new Letter(
        letter.id(),
        letter.version() + 1,
        letter.sender(),
        letter.recipient(),
        owner(letter.recipient()).name,
        letter.subject(),
        letter.body(),
        letter.sentAtMs(),
        0,
        false,
        true,
        letter.attachments());
  }

  private int unread(long characterId) {
    return (int) mailbox(characterId).stream().filter(letter -> !letter.read()).count();
  }

  private Owner owner(long characterId) {
    return Objects.requireNonNull(owners.get(characterId));
  }
}
