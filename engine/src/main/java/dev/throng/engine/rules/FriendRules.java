package dev.throng.engine.rules;

import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Range;
import java.time.Duration;

/**
 * How long each character's lists may be.
 *
 * @param mostRequests that it has sent and that wait; as many may wait for it
 */
public record FriendRules(
    @Range(min = 0, max = 500) int mostFriends,
    @Range(min = 1, max = 100) int mostRequests,
    @Range(min = 1, max = 500) int mostBlocked,
    Duration requestsExpire) {

  public static final FriendRules DEFAULT = new FriendRules(100, 30, 200, Duration.ofDays(14));

  public FriendRules {
    new Checks()
        .range("requestsExpire", requestsExpire, Duration.ofMinutes(1), Duration.ofDays(365))
        .done();
  }
}
