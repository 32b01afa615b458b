package dev.throng.server.store.social.moderation;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A mute, a kick or a ban of an account.
 *
 * @param whom the name by which the account was found
 * @param login the one that a kick has ended; null if it holds for every login
 * @param untilMs 0 if it has no end
 */
public record Sanction(
    long accountId,
    Kind kind,
    long version,
    String whom,
    String by,
    String reason,
    @Nullable String login,
    long sinceMs,
    long untilMs) {
  public enum Kind {
    MUTE,
    KICK,
    BAN
  }

  private static final DateTimeFormatter MINUTES =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

  public static String format(long epochMs) {
    return MINUTES.format(Instant.ofEpochMilli(epochMs));
  }

  public boolean holdsAt(long wallMs) {
    return untilMs == 0 || wallMs < untilMs;
  }

  /** Such as "banned until 2030-01-31 06:00 UTC", which is rounded up. */
  public String state() {
    String end = untilMs == 0 ? " for good" : " until " + format(untilMs + 59_999);
    return switch (kind) {
      case MUTE -> "muted" + end;
      case KICK -> "kicked";
      case BAN -> "banned" + end;
    };
  }

  /** What its player is told. It does not name the agent. */
  public String notice() {
    return "You have been " + state() + ". Reason: " + reason;
  }
}
