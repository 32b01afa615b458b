package dev.throng.server.account;

import dev.throng.protocol.movement.Position;
import dev.throng.server.shared.SharedCache;
import dev.throng.server.store.Login;
import dev.throng.server.store.Logins;
import dev.throng.server.store.Roster;
import dev.throng.server.zone.Ticket;
import dev.throng.server.zone.Tickets;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Issues the tokens that the game port spends. In the cache, one is
 *
 * <pre>
 * enter1:CHARACTER:DIGEST  ->  ACCOUNT REALM LOGIN [X Y Z]
 * </pre>
 *
 * With the character in the key, offering a token for another character does not spend it.
 */
public final class EnterTokens implements Tickets {
  private static final String PREFIX = "e1.";
  private static final String NO_LOGIN = "-";

  private final Duration lifetime;
  private final SharedCache cache;
  private final Logins logins;

  EnterTokens(Duration lifetime, SharedCache cache, Logins logins) {
    this.lifetime = lifetime;
    this.cache = cache;
    this.logins = logins;
  }

  /** A token that is good only while the login lasts. */
  String issue(Login login, Roster.Entry character) {
    return issue(character, login.id());
  }

  /** A token that lifts the per-address limits, and may say where the bot appears. */
  public String issueForBot(Roster.Entry bot, @Nullable Position at) {
    return issue(
        bot, at == null ? NO_LOGIN : NO_LOGIN + " " + at.x() + " " + at.y() + " " + at.z());
  }

  @Override
  public CompletableFuture<Boolean> isForBot(String enterToken, long characterId) {
    return CompletableFuture.supplyAsync(
        () ->
            cache
                .peek(key(enterToken, characterId))
                .filter(v -> isBots(v.split(" ", -1)))
                .isPresent(),
        Thread::startVirtualThread);
  }

  @Override
  public CompletableFuture<Optional<Ticket>> redeem(String enterToken, long characterId) {
    return CompletableFuture.supplyAsync(
        () ->
            cache
                .take(key(enterToken, characterId))
                .flatMap(value -> ticket(value.split(" ", -1), characterId)),
        Thread::startVirtualThread);
  }

  private String issue(Roster.Entry character, String rest) {
    String token = PREFIX + Secrets.random();
    String value = character.accountId() + " " + character.realm() + " " + rest;
    cache.put(key(token, character.characterId()), value, lifetime);
    return token;
  }

  private Optional<Ticket> ticket(String[] fields, long characterId) {
    long accountId = Long.parseLong(fields[0]);
    boolean bot = isBots(fields);
    if (!bot && logins.of(accountId).filter(login -> login.id().equals(fields[2])).isEmpty()) {
      return Optional.empty();
    }
    Position at =
        fields.length == 3
            ? null
            : new Position(
                Integer.parseInt(fields[3]),
                Integer.parseInt(fields[4]),
                Integer.parseInt(fields[5]));
    return Optional.of(new Ticket(accountId, characterId, fields[1], bot, at));
  }

  private static boolean isBots(String[] fields) {
    return fields[2].equals(NO_LOGIN);
  }

  private static String key(String token, long characterId) {
    return "enter1:" + characterId + ":" + Secrets.digest(token);
  }
}
