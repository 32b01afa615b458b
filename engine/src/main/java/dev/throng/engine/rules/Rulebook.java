package dev.throng.engine.rules;

import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Required;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything in a game's {@code rules} folder. Each map keeps the order in which it was written.
 */
public record Rulebook(
    @Required @Range(min = 1, max = 1) int version,
    CombatRules combat,
    Creation creation,
    Levels levels,
    PartyRules parties,
    Map<String, Activity> activities,
    EconomyRules economy,
    ChatRules chat,
    Map<String, Channel> channels,
    Map<String, SlashCommand> commands,
    TextRules text,
    FriendRules friends,
    GuildRules guilds,
    Map<String, Attribute> attributes,
    Map<String, Resource> resources,
    Map<String, Faction> factions,
    Map<String, CharacterClass> classes,
    Map<String, Ability> abilities,
    Map<String, Effect> effects,
    Map<String, NpcKind> npcs,
    Map<String, Interactable> interactables,
    Map<String, Dialogue> dialogues,
    Map<String, Quest> quests,
    Map<String, Property> properties,
    Map<String, MessageKind> messages,
    Map<String, Schedule> schedules,
    Map<String, Leaderboard> leaderboards,
    Map<String, Currency> currencies,
    Map<String, Rarity> rarities,
    Map<String, GearSlot> gearSlots,
    Map<String, Item> items,
    Map<String, LootTable> loot,
    Map<String, Vendor> vendors,
    Map<String, Recipe> recipes,
    Map<String, Enhancement> enhancements) {

  /** A game with no rules, in which characters only move. */
  public static final Rulebook DEFAULT =
      new Rulebook(
          1,
          CombatRules.DEFAULT,
          Creation.DEFAULT,
          Levels.DEFAULT,
          PartyRules.DEFAULT,
          Map.of(),
          EconomyRules.DEFAULT,
          ChatRules.DEFAULT,
          Map.of(),
          Map.of(),
          TextRules.DEFAULT,
          FriendRules.DEFAULT,
          GuildRules.DEFAULT,
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of());

  /** Every game has {@link Resource#HEALTH}, and it is the first of its resources. */
  public Rulebook {
    var all = new LinkedHashMap<String, Resource>();
    all.put(Resource.HEALTH, Resource.USUAL_HEALTH);
    all.putAll(resources);
    resources = Collections.unmodifiableMap(all);
    channels = Channel.withUsual(channels);
  }

  public @Nullable Goods goods(String id) {
    Item item = items.get(id);
    return item != null ? item : currencies.get(id);
  }

  /** It is a copy. */
  public List<String> goodsIds() {
    return Stream.concat(items.keySet().stream(), currencies.keySet().stream()).toList();
  }

  public boolean hasGoods() {
    return !items.isEmpty() || !currencies.isEmpty();
  }
}
