package dev.throng.engine.goods;

import java.util.List;

/**
 * One deposit or withdrawal at a guild's bank. Its commit is refused unless the store still has the
 * bank at the version that was seen, and the character's access then {@link BankAccess#allows} it.
 *
 * @param currency as {@link BankAccess} takes it
 */
public record BankChange(
    BankReply.Seen seen, long characterId, BankEntry entry, List<String> currency, Holding after) {
  public long guild() {
    return seen.access().guild();
  }
}
