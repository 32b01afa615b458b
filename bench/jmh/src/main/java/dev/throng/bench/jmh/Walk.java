package dev.throng.bench.jmh;

import dev.throng.content.MapFolder;
import dev.throng.content.document.DocumentException;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.physics.Footing;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** One player's movement step, in a field of 10,000. */
public class Walk extends Micro {
  /** What they run on. */
  public enum Ground {
    FLAT,
    /** The sample's {@code wilds}: hills, lakes and forest. */
    TERRAIN
  }

  @Param public Ground ground = Ground.FLAT;

  int players = Workload.FIELD_PLAYERS;

  private Walker walker;
  private Body[] bodies;
  private Runner[] runners;
  private int[] steps;

  @Setup
  public void setUp() throws DocumentException {
    Area area = Workload.FIELD.areaFor(players);
    walker = new Walker(Workload.RULES, chunksUnder(area));
    var footing = new Footing(walker);
    var random = new SplittableRandom(8);
    bodies = new Body[players];
    runners = new Runner[players];
    steps = new int[players];
    for (int i = 0; i < players; i++) {
      Optional<Position> found = Optional.empty();
      while (found.isEmpty()) {
        found = footing.comfortablyAt(area.randomPoint(random));
      }
      Position at = found.get();
      bodies[i] = new Body();
      bodies[i].set(at.x(), at.y(), at.z(), 0, 0, Gait.IDLE);
      runners[i] = new Runner(area, random.split());
    }
  }

  @Setup(Level.Invocation)
  public void steer() {
    for (int i = 0; i < players; i++) {
      if (bodies[i].gait() == Gait.IDLE) {
        runners[i].turnAside();
      }
      steps[i] = runners[i].steer(bodies[i], 1);
    }
  }

  @Benchmark
  @OperationsPerInvocation(Workload.FIELD_PLAYERS)
  public void step() {
    for (int i = 0; i < players; i++) {
      if (!walker.advance(bodies[i], steps[i])) {
        throw new IllegalStateException("a step lacked a chunk");
      }
    }
  }

  @TearDown
  public void check() {
    long moving = Arrays.stream(bodies).filter(body -> body.gait() != Gait.IDLE).count();
    Checks.within("players who moved in the last step", (double) moving, 0.95 * players, players);
  }

  private ChunkMap chunksUnder(Area area) throws DocumentException {
    if (ground == Ground.FLAT) {
      return new ChunkMap(Workload.FLAT_GROUND.layout());
    }
    GameMap map =
        MapFolder.read(Path.of(System.getProperty("throng.home"), "games/meadow/maps/wilds")).map();
    var chunks = new ChunkMap(map.layout());
    for (ChunkKey key : map.layout().chunksIn(Bounds.square(area.reachMm() + 10_000))) {
      chunks.put(map.chunks().make(key));
    }
    return chunks;
  }
}
