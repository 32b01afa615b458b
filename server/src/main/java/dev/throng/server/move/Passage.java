package dev.throng.server.move;

import java.util.concurrent.CompletableFuture;

/** One attempt at a move, as it bears on the zone at one end of it. */
public final class Passage {
  /** Completes once it is known whether this node is to run the zone. */
  public final CompletableFuture<Void> decided = new CompletableFuture<>();

  /** Completed by whoever needs it to be decided soon. */
  public final CompletableFuture<Void> interrupted = new CompletableFuture<>();

  /** Whether those who want to enter must wait for the decision. */
  public boolean barred;

  /** Whether its clients must be told nothing, since the other node could not follow on from it. */
  public boolean sealed;
}
