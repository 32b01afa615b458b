package dev.throng.server.store.social.party;

import dev.throng.engine.rules.PartyRules;
import java.util.List;

/**
 * A party, which has two members at least.
 *
 * @param activity what the group finder made it for, or empty
 * @param members in the order in which they joined
 */
public record StoredParty(
    long id, long leader, PartyRules.Loot loot, String activity, List<Member> members) {
  /**
   * One of them.
   *
   * @param seenMs when a node last said that it had the character
   */
  public record Member(long characterId, String role, long seenMs) {}

  public List<Long> characters() {
    return members.stream().map(Member::characterId).toList();
  }

  public boolean has(long characterId) {
    return members.stream().anyMatch(member -> member.characterId() == characterId);
  }
}
