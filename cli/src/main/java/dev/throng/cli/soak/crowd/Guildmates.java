package dev.throng.cli.soak.crowd;

import static java.util.stream.Collectors.joining;

import dev.throng.client.play.Pick;
import dev.throng.client.play.Result;
import dev.throng.client.social.GuildBank;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A pair's guild, which has no other members, and its bank. Both may use that without limit. */
final class Guildmates {
  /** One for each digit, since a name has none. */
  private static final List<String> SYLLABLES =
      List.of("ba", "de", "fo", "gu", "ka", "me", "no", "pu", "sa", "te");

  private final String name;
  private final String bank;

  Guildmates(int firstBot) {
    name =
        String.valueOf(firstBot)
            .chars()
            .mapToObj(digit -> SYLLABLES.get(digit - '0'))
            .collect(joining("", "Guild", ""));
    bank = "the bank of " + name;
  }

  /**
   * Adds what is in the bank to a tally. It first does whatever is left of founding the guild,
   * since any step of that may have been cut off. False if the bank could not be read.
   */
  boolean takeStock(Visitor leader, Visitor member, Tally found) throws InterruptedException {
    if (isOutside(leader)) {
      Patience.await(leader.client.guild().create(name), "a guild");
    }
    if (isOutside(member)) {
      Patience.await(leader.client.guild().invite(member.name), "an invitation");
      Patience.await(member.client.guild().accept(name), "a place in a guild");
    }
    if (!open(member).accepted()) {
      return false;
    }
    Optional<GuildBank.Contents> seen = member.client.guildBank().contents();
    seen.ifPresent(
        has ->
            found.add(
                bank, has.items().stream().map(GuildBank.Lot::stack).toList(), has.money(), 1));
    return seen.isPresent() && !member.isOver();
  }

  void deposit(Hand hand) throws InterruptedException {
    Visitor self = hand.self;
    for (Pick pick : hand.some(self.belongings().bag(), 1)) {
      attempt(
          hand,
          Operation.GUILD_DEPOSIT,
          new Tally().move(self.bag(), bank, pick.stack(), pick.count()),
          self.client.guildBank().deposit(pick, 0));
    }
  }

  /** Mostly from the first slot, so that all four hands often want the same item. */
  void withdraw(Hand hand) throws InterruptedException {
    GuildBank teller = hand.self.client.guildBank();
    List<GuildBank.Lot> lots = teller.contents().map(GuildBank.Contents::items).orElse(List.of());
    if (!lots.isEmpty()) {
      GuildBank.Lot whole = hand.oneIn(3) ? hand.any(lots) : lots.getFirst();
      GuildBank.Lot lot = hand.oneIn(2) ? whole : whole.some(1 + hand.dice.nextLong(whole.count()));
      attempt(
          hand,
          Operation.GUILD_WITHDRAW,
          new Tally().move(bank, hand.self.bag(), lot.stack(), lot.count()),
          teller.withdraw(lot, 0));
    }
  }

  void moveMoney(Hand hand) throws InterruptedException {
    Visitor self = hand.self;
    GuildBank teller = self.client.guildBank();
    boolean in = hand.oneIn(2);
    Map<String, Long> money =
        hand.someMoney(
            in
                ? self.belongings().money()
                : teller.contents().map(GuildBank.Contents::money).orElse(Map.of()));
    for (long amount : money.values()) {
      Tally deposit = new Tally().move(self.bag(), bank, List.of(), money);
      if (in) {
        attempt(hand, Operation.GUILD_DEPOSIT, deposit, teller.deposit(Fair.MONEY, amount, 0));
      } else {
        Tally change = new Tally().add(deposit, -1);
        attempt(hand, Operation.GUILD_WITHDRAW, change, teller.withdraw(Fair.MONEY, amount, 0));
      }
    }
  }

  private static void attempt(
      Hand hand, Operation operation, Tally change, CompletableFuture<Result> asked)
      throws InterruptedException {
    if (hand.attempt(operation, change, asked) == Fate.ACKNOWLEDGED
        && hand.self.login.node() != hand.partner.login.node()) {
      hand.witness(Event.GUILD_BANK_ACROSS_NODES);
    }
  }

  private static boolean isOutside(Visitor bot) throws InterruptedException {
    return open(bot).code().equals("NOT_PERMITTED");
  }

  private static Result open(Visitor bot) throws InterruptedException {
    return Patience.await(bot.client.guildBank().open(0), "the guild's bank");
  }
}
