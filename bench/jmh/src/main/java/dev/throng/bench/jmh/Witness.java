package dev.throng.bench.jmh;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.server.replication.Frame;

/** Reads one client's snapshots, to check that they show it what they should. */
final class Witness implements MoverSink {
  /** Time for a crowd's snapshots to get round to everyone. */
  static final int PATIENCE_TICKS = 2 * TICKS_PER_SECOND;

  /** Anyone further away may have come into view since the last snapshot. */
  private static final int SURE_MM = Workload.VIEW_MM - 5_000;

  private final Client client;
  private final int[] heardAtTick;
  private int tick;
  private long snapshots;
  private long movers;

  Witness(Client client, int idLimit) {
    this.client = client;
    heardAtTick = new int[idLimit];
  }

  void read(Frame frame) {
    tick = (int) frame.tick();
    snapshots++;
    client.latest().read(this);
  }

  @Override
  public void moverId(int id) {
    heardAtTick[id] = tick;
    movers++;
  }

  double moversPerSnapshot() {
    return (double) movers / snapshots;
  }

  /** How many are in its view, and have been in none of its recent snapshots. */
  int missing(Frame frame) {
    int own = client.viewer.entityId;
    int missing = 0;
    for (int id = 0; id < heardAtTick.length; id++) {
      if (id != own
          && frame.shows(id)
          && Math.hypot(frame.x(id) - frame.x(own), frame.z(id) - frame.z(own)) < SURE_MM
          && heardAtTick[id] < frame.tick() - PATIENCE_TICKS) {
        missing++;
      }
    }
    return missing;
  }
}
