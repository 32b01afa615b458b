package dev.throng.content.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.ObjectIndex;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.movement.WaypointFollower;
import dev.throng.protocol.movement.Waypoints;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import java.util.EnumSet;
import java.util.Set;

/** Follows paths as a client does, with the real movement step. */
final class Hiker {
  final Walker walker;

  Hiker(GameMap map, MovementRules rules) {
    var chunks = new ChunkMap(map.layout());
    ObjectIndex objects = ObjectIndex.of(map);
    for (ChunkKey key : map.layout().chunksIn(map.layout().bounds())) {
      chunks.put(map.chunks().make(key).withObjects(objects.near(key)));
    }
    walker = new Walker(rules, chunks);
  }

  Hiker(Site site) {
    this(site.map(), site.rules);
  }

  /** Checks that every point is on the floor and that the last is reached, and gives the gaits. */
  Set<Gait> follow(Waypoints way, boolean run) {
    for (Position point : way.points()) {
      assertThat(walker.survey(point.x(), point.y(), point.z()).floor())
          .as("the floor at %s of %s", point, way)
          .isEqualTo(point.y());
    }
    Position start = way.points().getFirst();
    var body = new Body();
    body.set(start.x(), start.y(), start.z(), 0, 0, Gait.IDLE);
    var follower = new WaypointFollower(way, walker.rules(), run);
    Set<Gait> gaits = EnumSet.noneOf(Gait.class);
    while (!follower.isDone() || body.gait().airborne()) {
      walker.advance(body, follower.step(body));
      gaits.add(body.gait());
    }
    Position end = way.points().getLast();
    assertThat(body.position().horizontalDistanceMm(end))
        .as("stopped at %s on %s", body.position(), way)
        .isLessThan(150);
    assertThat(Math.abs(body.y() - end.y()))
        .as("stopped at %s on %s", body.position(), way)
        .isLessThanOrEqualTo(walker.rules().physique().stairMm());
    return gaits;
  }
}
