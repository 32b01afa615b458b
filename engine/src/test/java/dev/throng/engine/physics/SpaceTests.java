package dev.throng.engine.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.protocol.terrain.Prop;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SpaceTests {
  private static final Position WEST = new Position(-20_000, 1_000, 0);
  private static final Position EAST = new Position(20_000, 1_000, 0);

  private final Scene scene = new Scene();

  @Test
  void rayTellsWhereAndWhatItHit() {
    var tree = new Prop(0, 10_000, 0, 0, 0, 100, 400, 5_000);
    scene.props.add(tree);

    Hit hit = scene.space().raycast(WEST, EAST).orElseThrow();

    assertThat(hit.point()).isEqualTo(new Position(9_600, 1_000, 0));
    assertThat(hit.distanceMm()).isEqualTo(29_600);
    assertThat(hit.normal().x()).isCloseTo(-1, within(1e-9));
    assertThat(hit.solid()).isEqualTo(new Solid.Scenery(tree));
  }

  @Test
  void gateBlocksSightUntilItOpens() {
    var gate = new MapObject("gate", "gate", new Box(0, 0, 0, 64, 4_000, 3_000, 500), false);
    scene.objects.add(gate);
    assertThat(solid(scene.space().raycast(WEST, EAST))).isEqualTo(new Solid.ClosedObject(gate));

    scene.objects.set(0, gate.withOpen(true));
    assertThat(scene.space().hasLineOfSight(WEST, EAST)).isTrue();
  }

  @Test
  void feetSeeFeetOnASlopeButNotThroughIt() {
    scene.height = (x, z) -> x / 3 + z / 7;
    HeightGrid terrain = scene.terrain(scene.layout.bounds());
    var low = new Position(-7_777, terrain.heightAt(-7_777, 123), 123);
    var high = new Position(9_001, terrain.heightAt(9_001, 4_567), 4_567);
    Space space = scene.space();

    assertThat(space.hasLineOfSight(low, high)).isTrue();
    assertThat(space.hasLineOfSight(high, low)).isTrue();
    assertThat(space.raycast(low, new Position(9_001, 0, 4_567)).orElseThrow().distanceMm())
        .isLessThan(20);
  }

  @Test
  void rayMayLeaveTheFloorThatItStartsOn() {
    Space space = scene.add(new Box(0, 2_000, 0, 0, 8_000, 500, 8_000)).space();
    var feet = new Position(100, 2_500, 300);

    assertThat(space.raycast(feet, new Position(100, 9_000, 300))).isEmpty();
    assertThat(space.raycast(feet, new Position(100, 0, 300)).orElseThrow().point())
        .isEqualTo(feet);
  }

  @Test
  void entitiesStopOnlyTheRaysThatAskForThem() {
    scene.stand(WEST.x(), 0, 0);
    scene.stand(5_000, 0, 0);
    scene.stand(5_000, 0, 0);
    Space space = scene.space();

    assertThat(space.raycast(WEST, EAST)).isEmpty();
    assertThat(solid(space.raycast(WEST, EAST, _ -> true))).isEqualTo(new Solid.Entity(0));
    assertThat(solid(space.raycast(WEST, EAST, id -> id != 0))).isEqualTo(new Solid.Entity(1));
  }

  @Test
  void missingChunkIsSolidButTheOutsideIsEmpty() {
    ChunkMap map = scene.chunks();
    map.remove(new ChunkKey(0, 0));
    Space space = scene.space(map);

    Hit hit = space.raycast(WEST, EAST).orElseThrow();

    assertThat(hit.solid()).isEqualTo(new Solid.MissingChunk());
    assertThat(hit.point()).isEqualTo(new Position(0, 1_000, 0));
    assertThat(hit.normal().x()).isEqualTo(-1);
    assertThat(space.solidsIn(new Position(-500, 5_000, 500), 600)).containsExactly(hit.solid());
    assertThat(space.solidsIn(new Position(-500, 5_000, -500), 600)).isEmpty();
    assertThat(space.raycast(WEST, new Position(-900_000, 1_000, 0))).isEmpty();
  }

  @Test
  void bareMapIsLevelGround() {
    Space space = scene.space(new ChunkMap(new MapLayout(Bounds.square(500_000), 64_000, true)));

    Hit hit = space.raycast(WEST, new Position(380_000, -1_000, 0)).orElseThrow();

    assertThat(hit)
        .isEqualTo(new Hit(new Position(180_000, 0, 0), Vector.UP, 200_002, new Solid.Terrain()));
    assertThat(space.hasLineOfSight(new Position(0, 0, 0), new Position(400_000, 0, 9))).isTrue();
    assertThat(space.solidsIn(WEST, 1_000)).containsExactly(new Solid.Terrain());
    assertThat(space.solidsIn(WEST, 999)).isEmpty();
  }

  @Test
  void queriesVisitOnlyThoseNearbyAndMovingCostsNothing() {
    for (int i = 0; i < 3_600; i++) {
      scene.stand(i % 60 * 1_000 - 30_000, 0, i / 60 * 1_000 - 30_000);
    }
    Space space = scene.space();
    space.entitiesMoved();
    assertThat(scene.bodiesRead).isZero();
    assertThat(space.entitiesIn(new Position(0, 0, 0), 500)).containsExactly(1_830);

    scene.bodiesRead = 0;
    space.entitiesIn(EAST, 1_000);
    space.raycast(WEST, new Position(-15_000, 1_000, 500), _ -> false);
    assertThat(scene.bodiesRead).isBetween(1, 360);

    Body first = scene.bodies.getFirst();
    first.set(100, 0, 100, 0, 0, Gait.IDLE);
    space.entitiesMoved();
    assertThat(space.entitiesIn(new Position(0, 0, 0), 500)).containsExactly(0, 1_830);
  }

  @Test
  void refusesQueriesThatAreTooLarge() {
    Space space = scene.space();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> space.raycast(WEST, new Position(Integer.MAX_VALUE, 0, 0)))
        .withMessageContaining("longer than");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> space.entitiesIn(WEST, -1))
        .withMessageContaining("radius");
  }

  private static Solid solid(Optional<Hit> hit) {
    return hit.orElseThrow().solid();
  }
}
