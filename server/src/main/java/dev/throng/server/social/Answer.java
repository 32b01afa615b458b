package dev.throng.server.social;

import dev.throng.protocol.message.Verdict;
import java.util.concurrent.CompletableFuture;

/**
 * What a player is told of an action.
 *
 * @param message a sentence for the player, which a refusal always has
 */
public record Answer(Verdict verdict, String message) {
  public static final Answer DONE = new Answer(Verdict.ACCEPTED, "");

  public Answer {
    if (verdict != Verdict.ACCEPTED && message.isEmpty()) {
      throw new IllegalArgumentException("a refusal must say why");
    }
  }

  public boolean isRefusal() {
    return verdict != Verdict.ACCEPTED;
  }

  public CompletableFuture<Answer> now() {
    return CompletableFuture.completedFuture(this);
  }
}
