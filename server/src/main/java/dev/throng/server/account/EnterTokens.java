package dev.throng.server.account;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.server.shared.SharedCache;
import dev.throng.server.store.Logins;
import dev.throng.server.zone.Ticket;
import dev.throng.server.zone.Tickets;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * Issues the tokens that the game port spends. In the cache, a ticket is kept as JSON under
 *
 * <pre>
 * enter1:CHARACTER:DIGEST
 * </pre>
 *
 * With the character in the key, offering a token for another character does not spend it.
 */
public final class EnterTokens implements Tickets {
  private static final String PREFIX = "e1.";

  /** A node may be given a ticket by the next build. */
  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private final Duration lifetime;
  private final SharedCache cache;
  private final Logins logins;

  public EnterTokens(Duration lifetime, SharedCache cache, Logins logins) {
    this.lifetime = lifetime;
    this.cache = cache;
    this.logins = logins;
  }

  /** Makes a token, and blocks. */
  public String tokenFor(Ticket ticket) {
    String token = PREFIX + Secrets.random();
    cache.put(key(token, ticket.characterId()), JSON.valueToTree(ticket).toString(), lifetime);
    return token;
  }

  @Override
  public CompletableFuture<String> issue(Ticket ticket) {
    return elsewhere(() -> tokenFor(ticket));
  }

  @Override
  public CompletableFuture<Boolean> isLoggedIn(Ticket ticket) {
    return ticket.bot() ? CompletableFuture.completedFuture(true) : elsewhere(() -> lasts(ticket));
  }

  @Override
  public CompletableFuture<Boolean> isForBot(String enterToken, long characterId) {
    return elsewhere(
        () ->
            cache
                .peek(key(enterToken, characterId))
                .map(EnterTokens::read)
                .filter(Ticket::bot)
                .isPresent());
  }

  @Override
  public CompletableFuture<Optional<Ticket>> redeem(String enterToken, long characterId) {
    return elsewhere(
        () -> cache.take(key(enterToken, characterId)).map(EnterTokens::read).filter(this::lasts));
  }

  private boolean lasts(Ticket ticket) {
    return ticket.bot()
        || logins
            .of(ticket.accountId())
            .filter(login -> login.id().equals(ticket.login()))
            .isPresent();
  }

  private static Ticket read(String json) {
    try {
      return JSON.readValue(json, Ticket.class);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static <T> CompletableFuture<T> elsewhere(Supplier<T> call) {
    return CompletableFuture.supplyAsync(call, Thread::startVirtualThread);
  }

  private static String key(String token, long characterId) {
    return "enter1:" + characterId + ":" + Secrets.digest(token);
  }
}
