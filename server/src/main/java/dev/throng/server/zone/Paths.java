package dev.throng.server.zone;

import dev.throng.engine.map.ObjectIndex;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import java.util.concurrent.CompletableFuture;

/** Finds one zone's paths, off its tick. Calls come from any thread and never block. */
public interface Paths {
  /**
   * Queues a search. It always completes: with no points if there is no way at all, if too many are
   * waiting, if its zone stops, or if a newer search by the same seeker replaces it.
   */
  CompletableFuture<Waypoints> find(int seeker, Position from, Position to);

  /** The same in a queue of their own, so that NPCs and players cannot crowd each other out. */
  CompletableFuture<Waypoints> findForNpc(int seeker, Position from, Position to);

  /** Follows each of the zone's ticks: grants a tick's budget, and says how its objects stand. */
  void tick(ObjectIndex objects);

  /** Ends the searches that are waiting, once the zone will tick no more. */
  void abandon();
}
