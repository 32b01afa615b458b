package dev.throng.client.social;

import dev.throng.protocol.message.ChatLine;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.SequencedSet;

/**
 * The ids of the latest lines. Each channel has its own, or a busy one would push out the whispers
 * that a history is about to repeat.
 */
final class Heard {
  /** Several histories, since the channel of a map or a party is another's after a change. */
  static final int KEPT_IN_A_CHANNEL = 1_000;

  private final Map<String, SequencedSet<Long>> idsByChannel = new HashMap<>();

  /** Says whether the line is new. */
  boolean add(ChatLine line) {
    SequencedSet<Long> ids =
        idsByChannel.computeIfAbsent(line.getChannel(), _ -> new LinkedHashSet<>());
    boolean fresh = ids.add(line.getId());
    if (ids.size() > KEPT_IN_A_CHANNEL) {
      ids.removeFirst();
    }
    return fresh;
  }
}
