package dev.throng.server.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Game;
import dev.throng.engine.map.ChunkLimits;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.ObjectIndex;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.server.settings.NavigationSettings;
import dev.throng.server.zone.Paths;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Time passes only between ticks, and while a chunk is made. */
class PathWorkerTests {
  private static final long CHUNK_NANOS = 5_000_000;
  private static final MapLayout LAYOUT = new MapLayout(Bounds.square(8_000_000), 16_000, false);
  private static final Position HOME = new Position(8_000, 0, 8_000);
  private static final Position NEAR = new Position(12_000, 0, 8_000);
  private static final Position FAR = new Position(400_000, 0, 8_000);
  private static final NavigationSettings SETTINGS =
      new NavigationSettings(
          Duration.ofMillis(10), 3, Duration.ofSeconds(2), 2_000, 20_000, 256, 1 << 20, 1 << 20);

  @TempDir Path data;
  private final Queue<Runnable> tasks = new ArrayDeque<>();
  private final MeterRegistry meters = new SimpleMeterRegistry();
  private final List<ChunkKey> made = new ArrayList<>();
  private ObjectIndex objects = ObjectIndex.EMPTY;
  private long nanos;
  private int chunksMade;
  private Paths paths;

  @BeforeEach
  void start() {
    var game = new Game("test", MovementRules.DEFAULT, 100_000, map(List.of()));
    paths = new PathWorker(game, SETTINGS, data, meters, tasks::add, () -> nanos).get();
  }

  @Test
  void searchRunsOffTheCallersThreadAndLeavesItsTilesInTheDataFolder() {
    paths.tick(objects);
    assertThat(tasks).isEmpty();

    CompletableFuture<Waypoints> way = paths.find(1, HOME, NEAR);
    assertThat(chunksMade).isZero();

    assertThat(await(way)).isEqualTo(new Waypoints(true, List.of(HOME, NEAR)));
    assertThat(data.resolve("navmesh")).isDirectoryContaining("glob:**.tile");
    assertThat(count("complete")).isOne();
    assertThat(meters.get("throng.paths.waiting").gauge().value()).isZero();
  }

  @Test
  void searchesKeepToTheBudgetAndSaveNoneUp() {
    for (int i = 0; i < 100; i++) {
      tick();
    }
    CompletableFuture<Waypoints> way = paths.find(1, HOME, FAR);
    for (int i = 0; i < 20; i++) {
      tick();
    }

    assertThat(way).isNotDone();
    assertThat(chunksMade).isBetween(2 * 20, 2 * 20 + 9); // One tile's chunks may overrun.
    assertThat(await(way).complete()).isTrue();
  }

  @Test
  void oneWhoKeepsClickingFarAwayDelaysOthersByOneTileAtMost() {
    await(paths.find(2, HOME, NEAR));
    for (int i = 0; i < 30; i++) {
      var out = new Position(i * 100_000, 0, -1_000_000);
      var _ = paths.find(1, out, new Position(out.x(), 0, -1_400_000));
      CompletableFuture<Waypoints> way = paths.find(2, HOME, NEAR);
      int before = chunksMade;
      while (!way.isDone()) {
        paths.tick(objects);
        runOne();
      }

      assertThat(way.join().complete()).isTrue();
      assertThat(chunksMade - before).isLessThanOrEqualTo(i == 0 ? 9 : 0);
      tick();
    }
    assertThat(count("replaced")).isEqualTo(29);
  }

  @Test
  void newerRequestReplacesTheOlderAndAFullQueueRefusesOthers() {
    CompletableFuture<Waypoints> first = paths.find(1, HOME, FAR);
    tick();
    var others = List.of(paths.find(2, HOME, NEAR), paths.find(3, HOME, NEAR));
    CompletableFuture<Waypoints> refused = paths.find(4, HOME, NEAR);
    CompletableFuture<Waypoints> second = paths.find(1, HOME, NEAR);

    assertThat(first).isCompletedWithValue(Waypoints.NONE);
    assertThat(refused).isCompletedWithValue(Waypoints.NONE.asBusy());
    assertThat(await(second).complete()).isTrue();
    assertThat(others).allMatch(way -> await(way).complete());
    assertThat(List.of(count("replaced"), count("queue_full"))).containsExactly(1, 1);
  }

  @Test
  void npcsAndPlayersEachHaveAQueueOfTheirOwn() {
    var npcs = IntStream.range(1, 5).mapToObj(id -> paths.findForNpc(id, HOME, NEAR)).toList();
    var players = IntStream.range(5, 9).mapToObj(id -> paths.find(id, HOME, NEAR)).toList();

    for (List<CompletableFuture<Waypoints>> ways : List.of(npcs, players)) {
      assertThat(ways.getLast()).isCompletedWithValue(Waypoints.NONE.asBusy());
      assertThat(ways.subList(0, 3)).allMatch(way -> await(way).complete());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void oneSeekerGetsHalfOfTheTimeHoweverManyOfTheOtherSortAreAsking(boolean isNpc) {
    var crowd = new ArrayList<CompletableFuture<Waypoints>>();
    for (int id = 1; id <= 3; id++) {
      crowd.add(findEastward(!isNpc, id, 400_000));
    }
    CompletableFuture<Waypoints> way = findEastward(isNpc, 4, 100_000);

    assertThat(await(way).complete()).isTrue();
    long own = made.stream().filter(key -> LAYOUT.square(key).minZ() > 3_500_000).count();
    assertThat((double) own / chunksMade).isBetween(0.4, 0.65);
    assertThat(crowd).noneMatch(CompletableFuture::isDone);
  }

  @Test
  void searchThatTakesTooLongAnswersWithWhatItHas() {
    Waypoints way = await(paths.find(1, HOME, new Position(1_900_000, 0, 8_000)));

    assertThat(way.complete()).isFalse();
    assertThat(way.points().getLast().x()).isBetween(100_000, 1_000_000);
    assertThat(count("timed_out")).isOne();
  }

  @Test
  void gateThatClosesDuringASearchIsGoneRound() {
    CompletableFuture<Waypoints> way = paths.find(1, HOME, new Position(100_000, 0, 8_000));
    tick();
    var gate =
        new MapObject("gate", "gate", new Box(12_000, 0, 8_000, 0, 500, 3_000, 6_000), false);
    objects = ObjectIndex.of(map(List.of(gate)));

    assertThat(await(way).points()).anyMatch(point -> Math.abs(point.z() - 8_000) > 3_000);
  }

  @Test
  void searchesOfAZoneThatHasStoppedAreEnded() {
    paths.tick(objects);
    CompletableFuture<Waypoints> way = paths.find(1, HOME, FAR);

    paths.abandon();
    runOne();

    assertThat(way).isCompletedWithValue(Waypoints.NONE);
    assertThat(chunksMade).isZero();
    assertThat(count("abandoned")).isOne();
    assertThat(meters.get("throng.paths.waiting").gauge().value()).isZero();
  }

  @Test
  void searchThatFailsHarmsNoOther() {
    var broken = new Position(-5_000_000, 0, 0);

    assertThat(await(paths.find(1, broken, broken))).isEqualTo(Waypoints.NONE);
    assertThat(await(paths.find(1, HOME, NEAR)).complete()).isTrue();
    assertThat(count("failed")).isOne();
  }

  /** Each seeker is a kilometre further along Z, so that none shares another's tiles. */
  private CompletableFuture<Waypoints> findEastward(boolean isNpc, int seeker, int distanceMm) {
    var from = new Position(0, 0, seeker * 1_000_000);
    var to = new Position(distanceMm, 0, from.z());
    return isNpc ? paths.findForNpc(seeker, from, to) : paths.find(seeker, from, to);
  }

  private GameMap map(List<MapObject> placed) {
    return new GameMap(
        "plain",
        LAYOUT,
        this::chunk,
        ChunkLimits.DEFAULT,
        List.of(),
        List.of(),
        List.of(new Spawn("home", HOME, 0, 0)),
        List.of(),
        placed);
  }

  private Chunk chunk(ChunkKey key) {
    if (key.x() < -300) {
      throw new IllegalStateException("this chunk cannot be made");
    }
    chunksMade++;
    made.add(key);
    nanos += CHUNK_NANOS;
    return Chunk.level(LAYOUT, key);
  }

  private void tick() {
    long next = nanos + 33_000_000;
    paths.tick(objects);
    while (!tasks.isEmpty()) {
      runOne();
    }
    nanos = Math.max(nanos, next);
  }

  private void runOne() {
    if (!tasks.isEmpty()) {
      tasks.remove().run();
    }
  }

  private Waypoints await(CompletableFuture<Waypoints> way) {
    for (int i = 0; i < 100 && !way.isDone(); i++) {
      tick();
    }
    assertThat(way).isDone();
    return way.join();
  }

  private int count(String ending) {
    return (int) meters.counter("throng.paths", "ending", ending).count();
  }
}
