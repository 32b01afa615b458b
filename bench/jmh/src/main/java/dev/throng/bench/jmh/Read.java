package dev.throng.bench.jmh;

import dev.throng.protocol.snapshot.SnapshotWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** One snapshot through {@code SnapshotReader}, into a sink that only adds up what it is given. */
public class Read extends Micro {
  private static final int SNAPSHOTS = 250;

  @Param public Workload workload = Workload.FIELD;

  /** In place of the workload's own number. */
  OptionalInt players = OptionalInt.empty();

  private final List<Snapshot> snapshots = new ArrayList<>();
  private final Sum ids = new Sum();
  private final Sum whole = new WholeSum();
  private long moversPerPass;

  @Setup
  public void setUp() {
    var audience = new Audience(workload, players.orElse(workload.usualPlayers()));
    audience.settle(new Courier(audience, Courier.Delivery.NONE)::serveAll);
    audience.advance();
    new Courier(audience, this::keep).serveAll();
    Checks.exactly("snapshots", snapshots.size(), SNAPSHOTS);
    var first = new Sum();
    read(first);
    moversPerPass = first.movers;
    workload.checkMoversPerSnapshot((double) moversPerPass / SNAPSHOTS);
  }

  @Benchmark
  @OperationsPerInvocation(SNAPSHOTS)
  public long whole() {
    return read(whole);
  }

  @Benchmark
  @OperationsPerInvocation(SNAPSHOTS)
  public long idsOnly() {
    return read(ids);
  }

  @TearDown
  public void check() {
    Checks.exactly("movers in the last pass", Math.max(ids.movers, whole.movers), moversPerPass);
  }

  private void keep(Client client, SnapshotWriter written) {
    if (snapshots.size() < SNAPSHOTS) {
      var snapshot = new Snapshot();
      snapshot.copy(written);
      snapshots.add(snapshot);
    }
  }

  private long read(Sum sink) {
    sink.movers = 0;
    for (Snapshot snapshot : snapshots) {
      snapshot.read(sink);
    }
    return sink.total;
  }

  private static class Sum implements MoverSink {
    long movers;
    long total;

    @Override
    public final void moverId(int id) {
      movers++;
      total += id;
    }
  }

  private static final class WholeSum extends Sum {
    @Override
    public boolean wantsOnlyIds() {
      return false;
    }

    @Override
    public void near(int id, int x, int y, int z, int facing, int gait, int health) {
      far(id, x, y, z, facing, gait);
      total += health;
    }

    @Override
    public void far(int id, int x, int y, int z, int facing, int gait) {
      movers++;
      total += (long) id + x + y + z + facing + gait;
    }
  }
}
