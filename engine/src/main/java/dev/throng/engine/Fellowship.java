package dev.throng.engine;

import dev.throng.engine.rules.PartyRules;
import java.util.List;

/**
 * A player's party, as its zone was last told of it.
 *
 * @param leader a character
 * @param members wherever they are, in the order in which they joined
 */
public record Fellowship(long id, long leader, PartyRules.Loot loot, List<Member> members) {
  /** Of a player who is in none. */
  public static final Fellowship NONE =
      new Fellowship(0, 0, PartyRules.Loot.ROUND_ROBIN, List.of());

  /**
   * One of them.
   *
   * @param role what the group finder gave it, or empty
   */
  public record Member(long characterId, String name, String role) {}

  public boolean exists() {
    return id != 0;
  }
}
