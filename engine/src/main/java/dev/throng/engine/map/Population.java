package dev.throng.engine.map;

import dev.throng.protocol.movement.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who lives on a map, and how they may treat each other.
 *
 * @param respawn where the dead come back; null for the map's first spawn point
 */
public record Population(Pvp pvp, @Nullable Spawn respawn, List<Spawner> spawners) {
  public static final Population NONE = new Population(Pvp.NONE, null, List.of());

  /** Which players may attack each other. */
  public enum Pvp {
    NONE,
    /** Those whose factions are enemies. */
    FACTIONS,
    EVERYONE
  }

  /**
   * Keeps so many NPCs of one kind in a disc.
   *
   * @param respawnTicks from a death to the replacement
   * @param wanderMm how far each strolls from where it appeared
   * @param patrol points that each walks round instead, if there are any
   */
  public record Spawner(
      Spawn disc, String npc, int count, int respawnTicks, int wanderMm, List<Position> patrol) {
    public Spawner {
      patrol = List.copyOf(patrol);
    }

    public String name() {
      return disc.name();
    }
  }

  public Population {
    spawners = List.copyOf(spawners);
  }
}
