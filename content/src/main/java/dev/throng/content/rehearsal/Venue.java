package dev.throng.content.rehearsal;

import dev.throng.content.navigation.Navigator;
import dev.throng.content.navigation.Resolution;
import dev.throng.engine.Game;
import dev.throng.engine.map.ChunkSource;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import java.util.HashMap;
import java.util.Map;

/** Maps' ground and navmeshes, which are slow to make and so are kept for rehearsals to share. */
public final class Venue {
  /** One map's, as it was when a rehearsal first came there. */
  static final class Ground {
    final Navigator navigator;
    private final ChunkSource source;
    private final Map<ChunkKey, Chunk> made = new HashMap<>();

    private Ground(Game game) {
      source = game.map().chunks();
      navigator =
          new Navigator(game.map(), game.movement(), Resolution.of(game.movement().physique()));
    }

    Chunk chunk(ChunkKey key) {
      return made.computeIfAbsent(key, source::make);
    }
  }

  private final Map<String, Ground> byMap = new HashMap<>();

  /** A game as a zone of its map rehearses it. Every version of it must have the same ground. */
  public Game adapt(Game game) {
    // Performers send steps, whichever mode the game's clients use.
    return game.withMovement(game.movement().withMode(MovementRules.Mode.INPUT))
        .withMap(game.map().withChunks(groundOf(game)::chunk));
  }

  Ground groundOf(Game game) {
    return byMap.computeIfAbsent(game.map().name(), _ -> new Ground(game));
  }
}
