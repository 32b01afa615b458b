package dev.throng.bench.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** One player's share of {@code Publisher.publish}, in a field of 10,000. */
public class Publish extends Micro.OfZone {
  int players = Workload.FIELD_PLAYERS;

  private Scene scene;

  @Setup
  public void setUp() {
    scene = new Scene(Workload.FIELD, players);
  }

  @Setup(Level.Invocation)
  public void tick() {
    var _ = scene.frame(); // As the network thread would, so that all three frames are in use.
    scene.steer();
    scene.tick();
  }

  @Benchmark
  @OperationsPerInvocation(Workload.FIELD_PLAYERS)
  public void field() {
    scene.publish();
  }

  @TearDown
  public void check() {
    scene.checkAllRun();
    scene.checkAllPublished();
  }
}
