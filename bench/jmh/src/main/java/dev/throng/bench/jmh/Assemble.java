package dev.throng.bench.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One snapshot from {@code SnapshotAssembler.assemble}. An invocation serves one tick's turns. */
public class Assemble extends Micro.OfZone {
  /** An audience and its one courier. */
  public abstract static class Turns {
    int players;

    private final Workload workload;
    private Audience audience;
    private Courier courier;

    Turns(Workload workload) {
      this.workload = workload;
      players = workload.usualPlayers();
    }

    @Setup
    public void setUp() {
      audience = new Audience(workload, players);
      courier = new Courier(audience, Courier.Delivery.NONE);
      audience.settle(courier::serveAll);
    }

    @Setup(Level.Invocation)
    public void advance() {
      audience.advance();
    }

    void serve() {
      courier.serveAll();
    }

    @TearDown
    public void check() {
      audience.check();
    }
  }

  /** 10,000 players. */
  @State(Scope.Thread)
  public static class Field extends Turns {
    public Field() {
      super(Workload.FIELD);
    }
  }

  /** 7,000 players. */
  @State(Scope.Thread)
  public static class Crowd extends Turns {
    public Crowd() {
      super(Workload.CROWD);
    }
  }

  @Benchmark
  @OperationsPerInvocation(Workload.FIELD_PLAYERS / Workload.PERIOD_TICKS)
  public void field(Field turns) {
    turns.serve();
  }

  @Benchmark
  @OperationsPerInvocation(Workload.CROWD_PLAYERS / Workload.PERIOD_TICKS)
  public void crowd(Crowd turns) {
    turns.serve();
  }
}
