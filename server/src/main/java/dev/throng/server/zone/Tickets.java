package dev.throng.server.zone;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Where enter tokens are spent. Calls never block. */
public interface Tickets {
  /**
   * How a bot's token starts. An address that is over its limits may still try such a token, while
   * a person's is left unspent for a later try.
   */
  String BOT_PREFIX = "bot.";

  /** Spends the token. It is empty if unknown, spent, expired, revoked or another character's. */
  CompletableFuture<Optional<Ticket>> redeem(String enterToken, long characterId);
}
