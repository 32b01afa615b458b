package dev.throng.content.rehearsal;

import dev.throng.content.navigation.Navigator;
import dev.throng.content.navigation.Resolution;
import dev.throng.engine.Game;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import java.util.HashMap;
import java.util.Map;

/** A map's ground and navmesh, which are slow to make and so are kept for rehearsals to share. */
public final class Venue {
  private final Map<ChunkKey, Chunk> made = new HashMap<>();
  private final Game original;
  private final Navigator navigator;

  public Venue(Game game) {
    original = game;
    navigator =
        new Navigator(game.map(), game.movement(), Resolution.of(game.movement().physique()));
  }

  /** The game that it was made for, as it is rehearsed. */
  public Game game() {
    return adapt(original);
  }

  /** For any version of the game that has the same ground. */
  Game adapt(Game game) {
    // Performers send steps, whichever mode the game's clients use.
    return game.withMovement(game.movement().withMode(MovementRules.Mode.INPUT))
        .withMap(game.map().withChunks(this::chunk));
  }

  Chunk chunk(ChunkKey key) {
    return made.computeIfAbsent(key, original.map().chunks()::make);
  }

  Navigator navigator() {
    return navigator;
  }
}
