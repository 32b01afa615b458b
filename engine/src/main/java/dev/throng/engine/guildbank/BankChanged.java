package dev.throng.engine.guildbank;

import dev.throng.engine.Question;
import dev.throng.engine.remote.Bulletin;
import java.time.Duration;

/**
 * A guild's bank has reached a version. The world that changed it posts this, and nodes put it to
 * the worlds of other members. The answer says whether it was news to one who has the bank open.
 */
public record BankChanged(long guild, long version) implements Bulletin, Question<Boolean> {
  /** How long a bank counts as open after a player's last action at it. */
  public static final Duration OPEN_FOR = Duration.ofMinutes(5);
}
