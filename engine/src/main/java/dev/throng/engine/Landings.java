package dev.throng.engine;

import dev.throng.engine.physics.Footing;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.Box;
import org.jspecify.annotations.Nullable;

/** Chooses where to put someone down, and sends for the ground that it needs to choose. */
final class Landings {
  /** How far someone is moved aside from a place that has become solid. */
  private static final int ASIDE_MM = 6_000;

  /** The answer. */
  sealed interface Landing {}

  record At(Position position) implements Landing {}

  record Nowhere() implements Landing {}

  /** A chunk is on its way; ask again next tick. */
  record NotYet() implements Landing {}

  private final ActiveChunks chunks;
  private final Footing footing;

  Landings(ActiveChunks chunks, Walker walker) {
    this.chunks = chunks;
    footing = new Footing(walker);
  }

  Landing exactly(Position point) {
    if (!chunks.demand(point)) {
      return new NotYet();
    }
    return footing.at(point).<Landing>map(At::new).orElseGet(Nowhere::new);
  }

  /** Where a character was, or beside that if the map has changed, or else at the spawn point. */
  Landing returning(@Nullable Position was, Spawn spawn, long characterId) {
    Landing landing = was == null ? new Nowhere() : exactly(was);
    if (was != null && landing instanceof Nowhere) {
      landing = footing.near(was, ASIDE_MM).<Landing>map(At::new).orElse(landing);
    }
    return landing instanceof Nowhere ? in(spawn, characterId) : landing;
  }

  /** Never {@link Nowhere}: a spawn point that has been built over still takes its arrivals. */
  Landing in(Spawn spawn, long characterId) {
    Position centre = spawn.centre();
    Position point = spawn.point(characterId);
    if (!chunks.demand(centre) || !chunks.demand(point)) {
      return new NotYet();
    }
    return new At(
        footing
            .comfortablyAt(point)
            // The disc may overhang a roof or a bridge.
            .filter(at -> Math.abs(at.y() - centre.y()) <= at.horizontalDistanceMm(centre) / 2)
            .or(() -> footing.near(centre, ASIDE_MM))
            .orElse(centre));
  }

  /** Where someone goes when a box closes round them: beside it, or failing that on top. */
  Position outOf(Box box, Position inside) {
    int reachMm = Math.min(box.widthMm(), box.depthMm()) / 2 + ASIDE_MM;
    return footing.near(inside, reachMm).orElse(new Position(inside.x(), box.top(), inside.z()));
  }
}
