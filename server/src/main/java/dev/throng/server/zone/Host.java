package dev.throng.server.zone;

import dev.throng.engine.Input;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** One node's zone role, as the cluster sees it. Calls come from any thread and never block. */
public interface Host extends Presence {
  /** Starts whichever of these zones are not running, if the directory confirms them as its own. */
  void run(List<ZoneId> zones);

  /**
   * The same for a zone that someone is about to enter; says once it knows whether it runs here.
   */
  CompletableFuture<Boolean> open(ZoneId zone);

  /**
   * Lets go of an account that another node wants, unless the claim is no longer the latest.
   *
   * @return 0 once that node may try again, or else how many ms the character lingers in a fight
   */
  CompletableFuture<Long> surrender(long accountId, Seats.Held claim);

  /** Turns everyone out and stops every zone, as the node has lost its right to them. */
  CompletableFuture<Void> abandon();

  /** Gives an input to each of these zones that runs here. */
  void deliver(Predicate<ZoneId> zones, Input input);
}
