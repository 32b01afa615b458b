package dev.throng.engine;

import dev.throng.engine.map.Spawn;
import dev.throng.engine.physics.Footing;
import dev.throng.engine.physics.Hit;
import dev.throng.engine.physics.Solid;
import dev.throng.engine.physics.Space;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.Box;
import java.util.Optional;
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
  private final Space space;
  private final Space withoutObjects;
  private final int waistMm;

  Landings(ActiveChunks chunks, Walker walker, Space space) {
    this.space = space;
    withoutObjects = space.withoutObjects();
    waistMm = walker.rules().physique().heightMm() / 2;
    this.chunks = chunks;
    footing = new Footing(walker);
  }

  Landing exactly(Position point) {
    if (!chunks.demand(point)) {
      return new NotYet();
    }
    return footing.at(point).<Landing>map(At::new).orElseGet(Nowhere::new);
  }

  /** The nearest firm place, which may be the point itself. */
  Landing beside(Position point) {
    return chunks.demand(point)
        ? aside(point, ASIDE_MM).<Landing>map(At::new).orElseGet(Nowhere::new)
        : new NotYet();
  }

  /** Where a character was, or beside that if the map has changed, or else at the spawn point. */
  Landing returning(@Nullable Position was, Spawn spawn, long characterId) {
    Landing landing = was == null ? new Nowhere() : exactly(was);
    if (was != null && landing instanceof Nowhere) {
      landing = beside(was);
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
    return aside(inside, reachMm).orElse(new Position(inside.x(), box.top(), inside.z()));
  }

  private Optional<Position> aside(Position point, int withinMm) {
    return footing.near(point, withinMm, found -> isOnSameSide(point, found));
  }

  /** Whether no wall lies between two places, and no object but one that holds the first. */
  private boolean isOnSameSide(Position from, Position to) {
    int y = Math.max(from.y(), to.y()) + waistMm;
    var inner = new Position(from.x(), y, from.z());
    var outer = new Position(to.x(), y, to.z());
    if (withoutObjects
        .raycast(outer, inner)
        .filter(hit -> hit.solid() instanceof Solid.Level)
        .isPresent()) {
      return false;
    }
    return space
        .raycast(outer, inner)
        .map(Hit::solid)
        .map(
            solid ->
                !(solid instanceof Solid.ClosedObject closed)
                    || closed.object().box().overlaps(from.x(), from.y(), from.z(), 0, 2 * waistMm))
        .orElse(true);
  }
}
