package dev.throng.server.zone;

import dev.throng.engine.map.ObjectIndex;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** For tests on open ground. */
public final class StraightPaths implements Paths {
  @Override
  public CompletableFuture<Waypoints> find(int seeker, Position from, Position to) {
    return CompletableFuture.completedFuture(new Waypoints(true, List.of(from, to)));
  }

  @Override
  public CompletableFuture<Waypoints> findForNpc(int seeker, Position from, Position to) {
    return find(seeker, from, to);
  }

  @Override
  public void tick(ObjectIndex objects) {}

  @Override
  public void abandon() {}
}
