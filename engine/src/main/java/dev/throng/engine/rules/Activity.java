package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the group finder queues players for.
 *
 * @param map one that is instanced
 * @param to a spawn point of it; null for its first
 * @param parameters for the instance's scripts
 * @param requires beside what the map requires
 * @param refusal what someone is told who does not meet that
 */
public record Activity(
    @Key String id,
    @Required String name,
    String description,
    @Required String map,
    @Nullable String to,
    Map<String, Object> parameters,
    @Required Map<String, Role> roles,
    Condition requires,
    String refusal) {

  public static final int MOST_ROLES = 8;

  public static final Activity DEFAULT =
      new Activity(
          "",
          "Unnamed",
          "",
          "",
          null,
          Map.of(),
          Map.of(),
          Condition.DEFAULT,
          "You are not ready for that yet.");

  /**
   * A part to play in it.
   *
   * @param count how many a match has
   * @param classes those that may take it; none for all
   */
  public record Role(
      @Key String id,
      @Required String name,
      @Range(min = 1, max = PartyRules.LARGEST) int count,
      @Refers(CharacterClass.class) List<String> classes) {

    public static final Role DEFAULT = new Role("", "Unnamed", 1, List.of());

    public boolean allows(String characterClass) {
      return classes.isEmpty() || classes.contains(characterClass);
    }
  }

  /** How many players a match has. */
  public int size() {
    return roles.values().stream().mapToInt(Role::count).sum();
  }
}
