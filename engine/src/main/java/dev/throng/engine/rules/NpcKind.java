package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A kind of monster or townsperson.
 *
 * @param look a word for clients; null for its id
 * @param scale how large clients draw it
 * @param sight it attacks enemies that it sees within this distance
 * @param leash it gives up this far from where the fight began
 * @param helpRadius when it is attacked, friends within this distance join in
 * @param fleeBelow it runs away once, at this percentage of its health
 * @param experience for each player who helped to kill it
 * @param corpseTime how long its body stays
 */
public record NpcKind(
    @Key String id,
    @Required String name,
    @Nullable String look,
    @Range(min = 0.1, max = 20) double scale,
    @Range(min = 1, max = Levels.MOST) int level,
    @Refers(Faction.class) @Nullable String faction,
    @Refers(Attribute.class) Map<String, Amount> attributes,
    @Refers(Resource.class) Map<String, Amount> resources,
    @Refers(Ability.class) List<String> abilities,
    boolean invulnerable,
    @Range(min = 0.1, max = 50) double walkSpeed,
    @Range(min = 0.1, max = 50) double runSpeed,
    @Range(min = 0, max = 50) double sight,
    @Range(min = 1, max = 200) double leash,
    @Range(min = 0, max = 50) double helpRadius,
    @Range(min = 0, max = 100) double fleeBelow,
    @Range(min = 0, max = Amount.MOST) long experience,
    Duration corpseTime,
    @Refers(Dialogue.class) @Nullable String dialogue,
    @Refers(LootTable.class) @Nullable String loot,
    @Refers(Vendor.class) @Nullable String vendor)
    implements Profile {

  public static final NpcKind DEFAULT =
      new NpcKind(
          "",
          "Unnamed",
          null,
          1,
          1,
          null,
          Map.of(),
          Map.of(),
          List.of(),
          false,
          1.5,
          4.5,
          10,
          30,
          0,
          0,
          0,
          Duration.ofSeconds(5),
          null,
          null,
          null);
}
