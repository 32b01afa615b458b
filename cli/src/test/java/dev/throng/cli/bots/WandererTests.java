package dev.throng.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.MapLayout;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WandererTests {
  private static final Position ORIGIN = new Position(0, 0, 0);

  @ParameterizedTest
  @EnumSource
  void botsStayInsideAndEvenlySpread(Area.Shape shape) {
    var area = new Area(shape, ORIGIN, 20_000);
    var edge = new Area(shape, ORIGIN, 20_200);
    var innerHalf = new Area(shape, ORIGIN, 14_142);
    int inner = 0;
    for (int seed = 0; seed < 1_000; seed++) {
      var wanderer = new Wanderer(area, seed);
      List<Position> path = walk(wanderer, wanderer.start(), 500_000);
      assertThat(path.stream().allMatch(at -> edge.contains(at.x(), at.z()))).isTrue();
      inner += innerHalf.contains(path.getLast().x(), path.getLast().z()) ? 1 : 0;
    }
    assertThat(inner).isBetween(450, 550);
  }

  @Test
  void botFindsItsWayBackAndNeverSticksToWall() {
    var area = new Area(Area.Shape.DISC, ORIGIN, 20_000);
    Position end = walk(new Wanderer(area, 1), new Position(90_000, 0, 0), 500_000).getLast();
    assertThat(end.horizontalDistanceMm(ORIGIN)).isLessThan(20_200);
    for (int seed = 0; seed < 50; seed++) {
      assertThat(walk(new Wanderer(area, seed), ORIGIN, 3_000)).hasSize(900);
    }
  }

  /** Thirty seconds of steps, each of which must be a run. */
  private static List<Position> walk(Wanderer wanderer, Position start, int halfSideMm) {
    var map = new MapLayout(Bounds.square(halfSideMm), 64_000, true);
    var walker = new Walker(MovementRules.DEFAULT, new ChunkMap(map));
    wanderer.learn(map.bounds(), 5_000);
    var body = new Body();
    body.set(start.x(), 0, start.z(), 0, 0, Gait.IDLE);
    List<Position> path = new ArrayList<>();
    do {
      walker.advance(body, wanderer.next(body.x(), body.z()));
      path.add(body.position());
    } while (path.size() < 900 && body.gait() == Gait.RUN);
    assertThat(body.gait()).isEqualTo(Gait.RUN);
    return path;
  }
}
