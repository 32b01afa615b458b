package dev.throng.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.map.ChunkLimits;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.physics.Hit;
import dev.throng.engine.physics.Solid;
import dev.throng.engine.world.World;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.protocol.terrain.Mesh;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A world with a pit at X = 10 m, a crevice at 30 m, a cliff from 40 m and a broken chunk. */
class HazardTests {
  private static final MapLayout LAYOUT = new MapLayout(Bounds.square(500_000), 64_000, false);
  private static final ChunkKey BROKEN = new ChunkKey(4, 0);
  private static final Position SPAWN = new Position(0, 0, 0);
  private static final MapObject DOOR =
      new MapObject("door", "door", new Box(0, 0, 5_000, 0, 2_000, 3_000, 200), false);
  private static final int EAST = Step.of(127, 0, 64, true, false);

  private final World world =
      new World(
          new Game(
              "T",
              MovementRules.DEFAULT,
              100_000,
              new GameMap(
                  "hazards",
                  LAYOUT,
                  HazardTests::chunk,
                  ChunkLimits.DEFAULT,
                  List.of(),
                  List.of(),
                  List.of(new Spawn("start", SPAWN, 0, 0)),
                  List.of(),
                  List.of(DOOR))));
  private final List<Output> heard = new ArrayList<>();
  private List<Input> due = new ArrayList<>();
  private int steps;

  @Test
  void whoeverWalksIntoPitIsPutBackWhereTheyLastStood() {
    Actor actor = join(new Position(7_000, 0, 0));
    hold(actor, EAST, 40);
    assertThat(actor.body().y()).isLessThan(-800);
    hold(actor, Step.of(127, 0, 64, true, true), 25 * 6);
    assertThat(heard).filteredOn(Output.Rescued.class::isInstance).isNotEmpty();
    run(150);
    assertThat(actor.body().y()).isZero();
  }

  @Test
  void whoeverDropsIntoCreviceIsPutBackOnTheRoof() {
    Actor actor = join(new Position(29_000, 4_000, 0));
    hold(actor, EAST, 6);
    hold(actor, Step.idle(64), 25);
    assertThat(actor.body().position()).isEqualTo(new Position(29_996, 0, 0));
    run(150);
    assertThat(actor.body().position()).isEqualTo(new Position(29_000, 4_000, 0));
  }

  @Test
  void whoeverLogsInStuckEndsOnTheirOwnSideOfEveryWall() {
    Actor actor = join(new Position(30_000, 0, 0));
    run(150);
    assertThat(actor.body().position()).isEqualTo(SPAWN);
  }

  @Test
  void nobodyIsFetchedFromSlopeThatTheyCanWalkDown() {
    Actor actor = join(new Position(55_000, 0, 0));
    run(300);
    assertThat(actor.body().position()).isEqualTo(new Position(55_000, 30_000, 0));
  }

  @Test
  void characterSavedInChunkThatCannotBeMadeEntersAtTheSpawn() {
    assertThat(join(new Position(300_000, 0, 0)).body().position()).isEqualTo(SPAWN);
    run(60);
    assertThat(heard).containsOnlyOnce(new Output.LoadChunk(BROKEN));
  }

  @Test
  void raysMeetTheWorldsObjectsAndCharactersAsTheyNowAre() {
    Actor actor = join(new Position(0, 0, 8_000));
    var eye = new Position(0, 1_000, 0);
    var beyond = new Position(0, 1_000, 20_000);
    assertThat(world.space().raycast(eye, beyond, _ -> true).map(Hit::solid))
        .contains(new Solid.ClosedObject(DOOR));

    due.add(new Input.Edit(1, new ObjectEdit.SetOpen("door", true)));
    run(1);
    assertThat(world.space().raycast(eye, beyond, _ -> true).map(Hit::solid))
        .contains(new Solid.Entity(actor.id()));

    hold(actor, EAST, 6);
    assertThat(world.space().raycast(eye, beyond, _ -> true)).isEmpty();
  }

  private static Chunk chunk(ChunkKey key) {
    Bounds square = LAYOUT.square(key);
    int[] xs = IntStream.rangeClosed(-2, 66).map(i -> square.minX() + 1_000 * i).toArray();
    int[] zs = IntStream.rangeClosed(-2, 66).map(i -> square.minZ() + 1_000 * i).toArray();
    int[] heights = IntStream.range(0, 69 * 69).map(i -> height(xs[i % 69], zs[i / 69])).toArray();
    var terrain = new HeightGrid(xs, zs, heights, new byte[69 * 69], HeightGrid.Diagonal.MAIN);
    Mesh houses =
        Mesh.join(
            List.of(
                new Box(27_800, 0, 0, 0, 4_000, 4_000, 20_000).mesh(0),
                new Box(32_200, 0, 0, 0, 4_000, 4_000, 20_000).mesh(0)));
    return new Chunk(LAYOUT, key, terrain, Chunk.DRY, houses, List.of());
  }

  private static int height(int x, int z) {
    return x == 10_000 && z == 0 ? -1_500 : 2 * Math.max(0, x - 40_000);
  }

  private Actor join(Position at) {
    due.add(new Input.Join(1, "", at, 0));
    run(5);
    return world.actor(1);
  }

  private void hold(Actor actor, int step, int ticks) {
    for (int i = 0; i < ticks; i++) {
      due.add(new Input.Steps(actor.id(), ++steps, new int[] {step}));
      run(1);
    }
  }

  private void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
      var outputs = new ArrayList<Output>();
      world.tick(world.now() + 1, due, outputs);
      due = new ArrayList<>();
      for (Output output : outputs) {
        if (output instanceof Output.LoadChunk(ChunkKey key)) {
          due.add(new Input.ChunkLoaded(key, key.equals(BROKEN) ? null : chunk(key)));
        }
      }
      heard.addAll(outputs);
    }
  }
}
