package dev.throng.server.zone;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Where enter tokens are made and spent. Calls never block. */
public interface Tickets {
  CompletableFuture<String> issue(Ticket ticket);

  /** Whether the ticket's login has not ended. */
  CompletableFuture<Boolean> isLoggedIn(Ticket ticket);

  /** Whether the token is good and a bot's. It stays unspent. */
  CompletableFuture<Boolean> isForBot(String enterToken, long characterId);

  /** Spends the token. It is empty if unknown, spent, expired, revoked or another character's. */
  CompletableFuture<Optional<Ticket>> redeem(String enterToken, long characterId);
}
