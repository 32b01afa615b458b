package dev.throng.cli.soak.crowd;

import dev.throng.client.auth.BotTickets.Issued;
import dev.throng.client.auth.BotTickets.Wanted;
import dev.throng.client.play.Result;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One bot, through all its logins. Its pair's thread drives it. */
final class Guest {
  private static final int RETRY_MS = 100;

  /** The SDK would wait 15 s at a node that is paused, and the bot would miss the moment. */
  private static final Duration FIRST_TRY = Duration.ofSeconds(2);

  /** Long enough for a silent node to have been woken. */
  private static final Duration VIGIL = Duration.ofSeconds(10);

  private final int bot;
  private final Venue venue;
  private final Memory memory;
  private final RandomGenerator dice;
  private @Nullable CompletableFuture<Issued> ticket;
  private volatile @Nullable Login login;
  private boolean known;

  Guest(int bot, Venue venue, Memory memory, RandomGenerator dice) {
    this.bot = bot;
    this.venue = venue;
    this.memory = memory;
    this.dice = dice;
  }

  /** Its latest. Any thread. */
  @Nullable Login login() {
    return login;
  }

  /** Asks for a ticket, unless it has a game. */
  void queue() {
    Login latest = login;
    if (ticket == null && (latest == null || latest.isOver())) {
      boolean whereItWas = venue.cluster() && known && dice.nextInt(4) > 0;
      Wanted wanted = whereItWas ? new Wanted(bot, null, null) : Fair.atStall(bot, Fair.HOME);
      ticket = venue.turnstile().ticketFor(wanted);
    }
  }

  /** Uses the ticket, if it has asked for one. */
  Login logIn() throws InterruptedException {
    if (ticket != null) {
      login = new Login(venue, Patience.await(ticket, "a ticket"), memory);
      ticket = null;
    }
    return Objects.requireNonNull(login);
  }

  @Nullable Visitor arrive() throws InterruptedException {
    Visitor arrived = logIn().awaitSession();
    known |= arrived != null;
    return arrived;
  }

  void leave() throws InterruptedException {
    Login latest = login;
    if (latest != null) {
      latest.leave();
    }
  }

  /** Logs in while a session goes on, and then sees whether that one is still served. */
  void logInAgain(Visitor older) throws InterruptedException {
    older.login.supersede();
    try {
      enterSomewhere();
      venue.score().count(Event.SECOND_LOGIN);
      checkIsDead(older, venue.score());
    } finally {
      older.login.leave();
    }
  }

  /**
   * Call it once a later session of the character has entered. A refusal is an answer too, and
   * shows that a world still has the older copy.
   */
  static void checkIsDead(Visitor older, Score score) throws InterruptedException {
    CompletableFuture<Result> probe = older.probe();
    if (probe != null) {
      score.count(Event.SECOND_LOGIN_PAST_SILENT_NODE);
      if (Patience.comesWithin(probe, VIGIL) && !probe.join().inDoubt()) {
        score.doubleLogin(older.name + " was answered in " + older.zone);
      }
    }
  }

  /** On either map, so that it often comes to another node than the one that has its seat. */
  private void enterSomewhere() throws InterruptedException {
    var patience = new Patience("a second login");
    for (int tries = 1; ; tries++) {
      String map = dice.nextBoolean() ? Fair.HOME : Fair.LAYERED;
      ticket = venue.turnstile().ticketFor(Fair.atStall(bot, map));
      Login attempt = logIn();
      Patience.comesWithin(attempt.client.entered(), FIRST_TRY.multipliedBy(tries));
      if (attempt.hasEntered()) {
        return;
      }
      attempt.leave();
      patience.pause(RETRY_MS);
    }
  }
}
