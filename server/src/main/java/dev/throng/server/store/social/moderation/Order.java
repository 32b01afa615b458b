package dev.throng.server.store.social.moderation;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What someone wants done, as the log will have it.
 *
 * @param whom null if it is about nobody
 * @param detail such as for how long, or where to
 */
public record Order(
    Agent agent, Deed deed, @Nullable Whom whom, String detail, String reason, Instant at) {
  /** A member of the staff by its character's name, or an operator, whose account is 0. */
  public record Agent(long accountId, String name) {
    public static Agent operator(String name) {
      return new Agent(0, name);
    }

    boolean isOperator() {
      return accountId == 0;
    }
  }
}
