package dev.throng.cli.bench.overload;

import dev.throng.cli.bots.Area;
import dev.throng.cli.bots.Bot;
import dev.throng.client.core.view.Entity;
import dev.throng.client.core.view.Replica;
import dev.throng.client.core.view.View;
import dev.throng.client.game.Network;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.snapshot.Own;

/** A bot that keeps a whole view, and counts its updates by distance. */
public final class Onlooker extends Bot {
  // Well within the nearest 50, and well beyond them, at any density that a run has.
  private static final int NEAR_WITHIN_MM = 35_000;
  private static final int FAR_FROM_MM = 85_000;
  private static final int FAR_WITHIN_MM = 97_000;

  private volatile View view = new View();
  private int x;
  private int z;
  private int nearUpdates;
  private int farUpdates;
  private double countedUntilMs = Network.nowMs();

  public Onlooker(int index, Area area) {
    super(index, area);
  }

  /** Adds what it has seen since it was last asked. */
  public void report(Rates rates) {
    client()
        .read(
            _ -> {
              double nowMs = Network.nowMs();
              double seconds = (nowMs - countedUntilMs) / 1000;
              rates.nearSeconds += seconds * view.entities().stream().filter(this::isNear).count();
              rates.farSeconds += seconds * view.entities().stream().filter(this::isFar).count();
              rates.nearUpdates += nearUpdates;
              rates.farUpdates += farUpdates;
              nearUpdates = 0;
              farUpdates = 0;
              countedUntilMs = nowMs;
              return rates;
            });
  }

  @Override
  protected Replica newReplica() {
    view = new View(this::updated);
    return view;
  }

  @Override
  public void confirmed(Own own) {
    x = own.x();
    z = own.z();
  }

  /** A snapshot may have a near mover in its far slice too, and the view shows only the first. */
  private void updated(Entity mover) {
    nearUpdates += isNear(mover) ? 1 : 0;
    farUpdates += isFar(mover) ? 1 : 0;
  }

  private boolean isNear(Entity mover) {
    return distanceMm(mover.position()) < NEAR_WITHIN_MM;
  }

  private boolean isFar(Entity mover) {
    double distanceMm = distanceMm(mover.position());
    return distanceMm >= FAR_FROM_MM && distanceMm < FAR_WITHIN_MM;
  }

  private double distanceMm(Position at) {
    return Math.hypot((double) at.x() - x, (double) at.z() - z);
  }
}
