package dev.throng.server.social.party;

import dev.throng.engine.rules.PartyRules;
import dev.throng.protocol.message.LootRule;
import java.util.Optional;
import java.util.stream.Stream;

/** Loot rules on the wire, and in words. */
final class Loot {
  private Loot() {}

  static Optional<PartyRules.Loot> read(LootRule rule) {
    return Stream.of(PartyRules.Loot.values()).filter(loot -> write(loot) == rule).findFirst();
  }

  static LootRule write(PartyRules.Loot loot) {
    return switch (loot) {
      case ROUND_ROBIN -> LootRule.LOOT_ROUND_ROBIN;
      case FREE_FOR_ALL -> LootRule.LOOT_FREE_FOR_ALL;
      case LEADER -> LootRule.LOOT_LEADER;
    };
  }

  static String explain(LootRule rule) {
    return switch (rule) {
      case LOOT_FREE_FOR_ALL -> "Loot is now free for all of the party.";
      case LOOT_LEADER -> "Loot now goes to the leader.";
      case LOOT_ROUND_ROBIN, UNRECOGNIZED -> "The party now takes turns at loot.";
    };
  }
}
