package dev.throng.bench.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** One player's share of {@code World.tick}, in a field of 10,000 of whom a third send steps. */
public class Tick extends Micro.OfZone {
  int players = Workload.FIELD_PLAYERS;

  private Scene scene;

  @Setup
  public void setUp() {
    scene = new Scene(Workload.FIELD, players);
  }

  @Setup(Level.Invocation)
  public void steer() {
    scene.steer();
  }

  @Benchmark
  @OperationsPerInvocation(Workload.FIELD_PLAYERS)
  public void field() {
    scene.tick();
  }

  @TearDown
  public void check() {
    scene.checkAllRun();
  }
}
