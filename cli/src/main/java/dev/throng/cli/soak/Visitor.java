package dev.throng.cli.soak;

import dev.throng.client.auth.BotTickets;
import dev.throng.client.core.GameListener;
import dev.throng.client.core.View;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.client.play.Belongings;
import dev.throng.client.play.Mail;
import dev.throng.client.play.Pick;
import dev.throng.client.play.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** One bot, for the length of one game. */
final class Visitor implements GameListener {
  private static final int LOOK_EVERY_MS = 20;

  final String name;
  final GameClient client;

  /** The drops that a hand has taken, or is reaching for. */
  final Set<Integer> claimedDrops = ConcurrentHashMap.newKeySet();

  /** One hand at a time reads the mail, so that a letter is as it was listed. */
  final Lock mailbox = new ReentrantLock();

  private final CompletableFuture<?> ended;
  private int vendor;

  Visitor(Network network, BotTickets.Issued issued) {
    name = issued.name();
    client = new GameClient(network, issued.ticket(), new View(), this);
    ended = client.ended();
  }

  /** The server that it knew is dead, so there is nothing to resume. */
  @Override
  public void interrupted() {
    client.leave();
  }

  /** With its purse. */
  String bag() {
    return "the bag of " + name;
  }

  String bank() {
    return "the bank of " + name;
  }

  /** No two of a pair's letters have the same subject. */
  String letter(String subject) {
    return "letter " + subject + " for " + name;
  }

  int vendor() {
    return vendor;
  }

  Belongings belongings() {
    return client.inventory().belongings().orElseThrow();
  }

  CompletableFuture<?> whenEnded() {
    return ended;
  }

  /** Waits until it is in the world and knows what is about. False if its game ends first. */
  boolean arrive() throws InterruptedException {
    if (!Patience.await(client.entered().handle((_, refusal) -> refusal == null), "an entry")) {
      return false;
    }
    var patience = new Patience("the bag and the vendor");
    while (!ended.isDone()) {
      Optional<GameClient.Other> seen =
          client.others().stream().filter(it -> Fair.VENDOR.equals(it.name())).findAny();
      if (seen.isPresent() && client.inventory().belongings().isPresent()) {
        vendor = seen.get().id();
        return true;
      }
      patience.pause(LOOK_EVERY_MS);
    }
    return false;
  }

  /** Adds all that the server says it has to a tally. False if some of that could not be read. */
  boolean takeStock(Tally found) throws InterruptedException {
    CompletableFuture<Result> opening = client.inventory().openBank(0);
    Optional<List<Mail.Letter>> letters = letters();
    if (!Patience.await(opening, "the bank").accepted() || letters.isEmpty()) {
      return false;
    }
    Belongings has = belongings();
    for (List<Pick> place : List.of(has.bag(), has.gear(), has.aside())) {
      place.forEach(pick -> found.add(bag(), pick.stack(), pick.count()));
    }
    found.add(bag(), List.of(), has.money(), 1);
    found.add(bank(), has.bank().stream().map(Pick::stack).toList(), has.banked(), 1);
    for (Mail.Letter each : letters.get()) {
      found.add(Letters.whole(letter(each.subject()), each), 1);
    }
    return true;
  }

  private Optional<List<Mail.Letter>> letters() throws InterruptedException {
    var letters = new ArrayList<Mail.Letter>();
    while (Patience.await(client.mail().list(letters.size()), "the mail").accepted()) {
      Mail.Page page = client.mail().page().orElseThrow();
      letters.addAll(page.letters());
      if (letters.size() >= page.total() || page.letters().isEmpty()) {
        return Optional.of(letters);
      }
    }
    return Optional.empty();
  }
}
