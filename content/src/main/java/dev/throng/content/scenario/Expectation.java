package dev.throng.content.scenario;

import dev.throng.engine.rules.Attribute;
import dev.throng.engine.rules.Channel;
import dev.throng.engine.rules.Effect;
import dev.throng.engine.rules.GearSlot;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.Leaderboard;
import dev.throng.engine.rules.MessageKind;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.rules.Property;
import dev.throng.engine.rules.Quest;
import dev.throng.engine.rules.Resource;
import dev.throng.engine.schema.Refers;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What must all be so. Each number is written as a {@link Comparison}.
 *
 * @param of whom it is about; null for the step's player
 * @param quests a stage's id, {@code completed} or {@code none}
 * @param chat by channel, words in a line that scripts have written to it, or {@code none}
 * @param distance in metres from the step's player
 * @param npcs how many of each kind are alive
 * @param players how many are in the zone
 * @param refusal words in the reason why a journey came to nothing
 */
public record Expectation(
    @Nullable String of,
    @Nullable Boolean alive,
    @Nullable String health,
    @Nullable String level,
    @Refers(Resource.class) @Nullable Map<String, String> resources,
    @Refers(Attribute.class) @Nullable Map<String, String> attributes,
    @Refers(Effect.class) @Nullable Map<String, String> effects,
    @Refers(Quest.class) @Nullable Map<String, String> quests,
    @Refers(Property.class) @Nullable Map<String, String> properties,
    @Nullable Map<String, String> variables,
    @Nullable Map<String, String> accountVariables,
    @Nullable Map<String, String> realmVariables,
    @Refers(Leaderboard.class) @Nullable Map<String, String> scores,
    @Refers(Leaderboard.class) @Nullable Map<String, String> ranks,
    @Nullable Map<String, String> chat,
    @Refers(Channel.class) @Nullable Map<String, Boolean> channels,
    @Nullable String broadcast,
    @Nullable Map<String, String> fetched,
    @Refers(Goods.class) @Nullable Map<String, String> items,
    @Refers(GearSlot.class) @Nullable Map<String, String> wearing,
    @Refers(Item.class) @Nullable Map<String, String> durability,
    @Refers(Item.class) @Nullable Map<String, String> enhancement,
    @Nullable String freeSlots,
    @Refers(Goods.class) @Nullable Map<String, String> bank,
    @Refers(Goods.class) @Nullable Map<String, String> mail,
    @Refers(Goods.class) @Nullable Map<String, String> drops,
    @Nullable Boolean inCombat,
    @Nullable String state,
    @Nullable String target,
    @Nullable Where near,
    @Nullable String map,
    @Nullable String layer,
    @Nullable String distance,
    @Refers(NpcKind.class) @Nullable Map<String, String> npcs,
    @Nullable String players,
    @Nullable Map<String, Boolean> open,
    @Nullable String notice,
    @Nullable String refusal,
    @Nullable String page,
    @Nullable Map<String, Boolean> choices,
    @Refers(MessageKind.class) @Nullable Map<String, Map<String, String>> received) {
  /** As {@code of}, it stands for the zone, which has only variables. */
  static final String ZONE = "zone";

  static final String NONE = "none";
  static final String COMPLETED = "completed";

  /** The keys that are about what the step's player has been sent, whoever {@code of} is. */
  static final Set<String> HEARD = Set.of("notice", "refusal", "page", "choices", "received");

  /** The keys that are about what players own, and NPCs do not. */
  static final Set<String> OWNED =
      Set.of(
          "items",
          "wearing",
          "durability",
          "enhancement",
          "freeSlots",
          "bank",
          "mail",
          "drops",
          "accountVariables",
          "channels",
          "scores",
          "ranks");

  /** Whether a key can be checked with nobody for {@code of} to stand for. */
  static boolean needsNobody(String key) {
    return HEARD.contains(key)
        || Set.of(
                "of",
                "map",
                "layer",
                "npcs",
                "players",
                "open",
                "realmVariables",
                "chat",
                "broadcast",
                "fetched")
            .contains(key);
  }
}
