package dev.throng.engine.rules;

import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Range;
import java.time.Duration;

/**
 * What holds for all channels.
 *
 * @param nearbyRange in metres
 * @param nearbyHearers in a crowd, only this many of the nearest hear a line
 * @param history how many of a channel's lines someone is shown on coming into it
 */
public record ChatRules(
    @Range(min = 1, max = 100) double nearbyRange,
    @Range(min = 1, max = 500) int nearbyHearers,
    @Range(min = 0, max = ChatRules.LONGEST_HISTORY) int history,
    Duration keepHistory,
    @Range(min = 0, max = 5) int mostLinks) {

  public static final int LONGEST_HISTORY = 100;

  public static final ChatRules DEFAULT = new ChatRules(30, 100, 20, Duration.ofMinutes(15), 3);

  public ChatRules {
    new Checks()
        .range("keepHistory", keepHistory, Duration.ofMinutes(1), Duration.ofHours(24))
        .done();
  }
}
