package dev.throng.cli.soak.crowd;

import dev.throng.client.game.GameClient;
import dev.throng.client.play.Belongings;
import dev.throng.client.play.Mail;
import dev.throng.client.play.Pick;
import dev.throng.client.play.Result;
import dev.throng.client.play.Travel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** One bot, for the length of one session. */
final class Visitor {
  final Login login;
  final String name;
  final GameClient client;
  final Travel.Zone zone;

  /** The drops that a hand has taken, or is reaching for. */
  final Set<Integer> claimedDrops = ConcurrentHashMap.newKeySet();

  /** One hand at a time reads the mail, so that a letter is as it was listed. */
  final Lock mailbox = new ReentrantLock();

  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private int vendor;
  private @Nullable Belongings atFirst;

  Visitor(Login login, Travel.Zone zone) {
    this.login = login;
    this.zone = zone;
    name = login.name;
    client = login.client;
  }

  /** With its purse. */
  static String bagOf(String name) {
    return "the bag of " + name;
  }

  String bag() {
    return bagOf(name);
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

  boolean isOn(String map) {
    return zone.map().equals(map);
  }

  /** Out of date between two sessions, but what is asked for then comes to nothing. */
  Belongings belongings() {
    return client.inventory().belongings().orElse(Objects.requireNonNull(atFirst));
  }

  CompletableFuture<?> whenEnded() {
    return ended;
  }

  boolean isOver() {
    return ended.isDone();
  }

  /** Under the client's lock. */
  void end() {
    ended.complete(true);
  }

  /** Whether the session goes on, and it has seen its bag and its vendor. */
  boolean hasLookedAround() {
    Optional<GameClient.Other> seen =
        client.others().stream().filter(it -> Fair.VENDOR.equals(it.name())).findAny();
    Optional<Belongings> has = client.inventory().belongings();
    if (seen.isEmpty() || has.isEmpty() || isOver()) {
      return false;
    }
    vendor = seen.get().id();
    atFirst = has.get();
    return true;
  }

  /** Asks for something harmless in this very session; null if that is over. */
  @Nullable CompletableFuture<Result> probe() {
    return client
        .read(_ -> Optional.ofNullable(isOver() ? null : client.inventory().openBank(0)))
        .orElse(null);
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
    return !isOver();
  }

  /** Empty if the session ends first. */
  Optional<Mail.Page> mailFrom(int first) throws InterruptedException {
    boolean listed = Patience.await(client.mail().list(first), "the mail").accepted();
    return listed ? client.mail().page() : Optional.empty();
  }

  private Optional<List<Mail.Letter>> letters() throws InterruptedException {
    var letters = new ArrayList<Mail.Letter>();
    while (true) {
      Mail.Page page = mailFrom(letters.size()).orElse(null);
      if (page == null) {
        return Optional.empty();
      }
      letters.addAll(page.letters());
      if (letters.size() >= page.total() || page.letters().isEmpty()) {
        return Optional.of(letters);
      }
    }
  }
}
