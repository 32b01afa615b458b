package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.util.List;

/**
 * A side. Its members and friends cannot be attacked by it, and its NPCs attack enemies on sight.
 * Either of two factions may name the other.
 */
public record Faction(
    @Key String id,
    @Required String name,
    @Refers(Faction.class) List<String> enemies,
    @Refers(Faction.class) List<String> friends) {
  public static final Faction DEFAULT = new Faction("", "Unnamed", List.of(), List.of());
}
