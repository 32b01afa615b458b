package dev.throng.content.scenario;

import dev.throng.content.document.Format;
import dev.throng.content.document.Spelt;
import dev.throng.engine.remote.Reply;
import dev.throng.engine.rules.CharacterClass;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.GuildRules;
import dev.throng.engine.rules.Levels;
import dev.throng.engine.rules.Property;
import dev.throng.engine.rules.Quest;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file in {@code tests} as its author writes it. */
public record ScenarioFile(
    @Required @Range(min = 1, max = 1) int version, @Required List<Scenario> scenarios) {
  static final Format FORMAT = new Format("test file", 1);
  static final ScenarioFile DEFAULT = new ScenarioFile(FORMAT.version(), List.of());

  /**
   * A story that is played in a realm of its own.
   *
   * @param map null for the game's start map
   * @param parameters for the instance that it starts in
   * @param spawners whether maps have their usual NPCs
   */
  public record Scenario(
      @Required String name,
      @Nullable String map,
      Map<String, Object> parameters,
      boolean spawners,
      Map<String, Player> players,
      List<Answer> answers,
      @Required List<Step> steps) {
    static final Scenario DEFAULT =
        new Scenario(
            "unnamed",
            null,
            Map.of(),
            true,
            Map.of("player", Player.DEFAULT),
            List.of(),
            List.of());
  }

  /**
   * A character as it is when the scenario starts.
   *
   * @param kind null for the game's first class
   * @param at null for where new characters appear
   * @param items beside those of its class
   * @param party any word; those who have the same are a party, which the first of them leads
   */
  public record Player(
      @Spelt("class") @Refers(CharacterClass.class) @Nullable String kind,
      @Range(min = 1, max = Levels.MOST) int level,
      @Nullable Where at,
      @Refers(Quest.class) List<String> completed,
      @Refers(Goods.class) Map<String, Long> items,
      @Nullable String party,
      @Nullable Guild guild) {
    static final Player DEFAULT = new Player(null, 1, null, List.of(), Map.of(), null, null);
  }

  /**
   * A player's place in a guild that has the ranks of the rules. A name alone will do.
   *
   * @param name {@code none} for no guild
   * @param rank from 1 for the leader's; null for the last
   */
  public record Guild(
      @Required String name, @Range(min = 1, max = GuildRules.MOST_RANKS) @Nullable Integer rank) {
    public static Guild of(String name) {
      return new Guild(name, null);
    }
  }

  /** Values to give someone, or the zone. */
  public record Assignment(
      @Nullable String of,
      @Refers(Property.class) Map<String, String> properties,
      Map<String, String> variables,
      Map<String, String> accountVariables,
      Map<String, String> realmVariables,
      @Nullable Guild guild) {
    static final Assignment DEFAULT =
        new Assignment(null, Map.of(), Map.of(), Map.of(), Map.of(), null);
  }

  /**
   * What a host says to scripts' HTTP requests.
   *
   * @param path null for any
   */
  public record Answer(
      @Required String host,
      @Nullable String path,
      @Range(min = 200, max = 599) int status,
      String body,
      Reply.@Nullable Reason failure) {
    static final Answer DEFAULT = new Answer("", null, 200, "", null);
  }
}
