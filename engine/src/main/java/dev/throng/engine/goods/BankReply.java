package dev.throng.engine.goods;

import java.util.List;

/** What the store says of the bank of a character's guild. */
public sealed interface BankReply {
  /**
   * The bank as it was a moment ago.
   *
   * @param version how many changes it has had
   * @param log newest first
   */
  record Seen(
      String guildName, BankAccess access, long version, Holding contents, List<BankEntry> log)
      implements BankReply {}

  record NoGuild() implements BankReply {}

  /** The database is down, or too much is being asked of it. */
  record Unavailable() implements BankReply {}
}
