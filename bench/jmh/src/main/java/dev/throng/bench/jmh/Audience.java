package dev.throng.bench.jmh;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.snapshot.Cells;
import dev.throng.protocol.wire.MovePacket;
import dev.throng.server.replication.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A scene's clients, who take their turns in the order of the server's {@code Round}. */
final class Audience {
  private static final int SORT_EVERY_TICKS = 90;
  private static final int CLIENTS_PER_WITNESS = 100;

  private final Workload workload;
  private final Scene scene;
  private final Client[] clients;
  private final List<Witness> witnesses = new ArrayList<>();
  private final List<Client> due = new ArrayList<>();
  private final MovePacket move = new MovePacket();
  private final Strangers strangers = new Strangers(move);

  /** The places of the clients, by cell. */
  private final long[] order;

  /** By client, kept apart so that looking for the due does not bring them into the cache. */
  private final long[] dueTicks;

  private Frame frame;
  private long sortAtTick;

  Audience(Workload workload, int players) {
    this.workload = workload;
    scene = new Scene(workload, players);
    frame = scene.frame();
    int[] ids = scene.entityIds();
    int idLimit = Arrays.stream(ids).max().orElseThrow() + 1;
    clients = new Client[players];
    order = new long[players];
    dueTicks = new long[players];
    for (int i = 0; i < players; i++) {
      boolean witness = i % CLIENTS_PER_WITNESS == 0;
      clients[i] = new Client(i, ids[i], witness || meetsStrangers());
      if (witness) {
        witnesses.add(new Witness(clients[i], idLimit));
      }
    }
  }

  /** Runs until the first flood of descriptors is over. Whoever is due then has been served. */
  void settle(Runnable serveTheDue) {
    for (int i = 0; i < Witness.PATIENCE_TICKS; i++) {
      advance();
      serveTheDue.run();
    }
    check();
  }

  /** Those who were due, and must have been served, answer. Then the world ticks. */
  void advance() {
    for (int i = 0; i < due.size(); i++) {
      answer(due.get(i));
    }
    scene.advance();
    frame = scene.frame();
    if (frame.tick() >= sortAtTick) {
      sortAtTick = frame.tick() + SORT_EVERY_TICKS;
      sortByCell();
    }
    due.clear();
    for (long entry : order) {
      if (dueTicks[(int) entry] <= frame.tick()) {
        due.add(clients[(int) entry]);
      }
    }
  }

  Frame frame() {
    return frame;
  }

  List<Client> due() {
    return due;
  }

  long nowMs() {
    return frame.tick() * 1_000 / TICKS_PER_SECOND;
  }

  void check() {
    scene.checkAllRun();
    double share = (double) clients.length / Workload.PERIOD_TICKS;
    Checks.within("viewers who were due", due.size(), share - 1, share + 1);
    Checks.exactly(
        "viewers whose links were taken for poor",
        Arrays.stream(clients).filter(client -> client.viewer.isThrottled()).count(),
        0);
    Checks.exactly(
        "viewers with pages that have not been acknowledged",
        Arrays.stream(clients).filter(this::isBehind).count(),
        0);
    Checks.exactly(
        "players in view whom witnesses were not shown",
        witnesses.stream().mapToInt(witness -> witness.missing(frame)).sum(),
        0);
    workload.checkMoversPerSnapshot(
        witnesses.stream().mapToDouble(Witness::moversPerSnapshot).average().orElseThrow());
  }

  /** A crowd's clients come to know everyone, and are taken to have done so. */
  private boolean meetsStrangers() {
    return workload == Workload.FIELD;
  }

  private boolean isBehind(Client client) {
    return dueTicks[client.index] > frame.tick()
        && !client.viewer.hasReached(client.viewer.pageAfterMail(frame));
  }

  private void answer(Client client) {
    if (client.index % CLIENTS_PER_WITNESS == 0) {
      witnesses.get(client.index / CLIENTS_PER_WITNESS).read(frame);
    }
    if (meetsStrangers()) {
      strangers.find(client);
    }
    client.acknowledge(frame, move, nowMs());
    dueTicks[client.index] = client.viewer.dueTick();
  }

  private void sortByCell() {
    for (int i = 0; i < clients.length; i++) {
      int id = clients[i].viewer.entityId;
      order[i] = (long) Cells.key(Cells.of(frame.x(id)), Cells.of(frame.z(id))) << Integer.SIZE | i;
    }
    Arrays.sort(order);
  }
}
