package dev.throng.server.move;

import dev.throng.engine.Game;
import dev.throng.server.terrain.ChunkLibrary;
import dev.throng.server.zone.Address;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongFunction;

/** A zone that is to leave. It ends with {@link #stay}, {@link #depart} or {@link #evacuate}. */
public interface Outbound {
  Passage passage();

  Game game();

  ChunkLibrary chunks();

  double timeMs();

  /** The resume tokens of those who are connected. */
  List<String> players();

  /** Freezes it for just long enough to make a handover. */
  CompletableFuture<Handover> rehearse();

  /** Tells some of the {@link #players} to open a second stream. */
  void standBy(List<String> resumeTokens, Address address);

  /** Lets nobody else in, and completes once those who are entering have finished. */
  CompletableFuture<Void> bar();

  /** Freezes it, and waits for the stores to answer all of its writes. */
  CompletableFuture<Handover> seal();

  /** See {@link Handoff#reclaim}. */
  CompletableFuture<Boolean> reclaim();

  /** It plays on here, with all that its clients have sent meanwhile. */
  void stay();

  /** Another node has it. Completes once that has been sent whatever came too late. */
  CompletableFuture<Void> depart(Address address, Courier courier);

  /** Issues the tickets for an evacuation. */
  CompletableFuture<Void> book();

  /**
   * Sends everyone to enter the zone anew on another node, and closes it here.
   *
   * @param bequeath is given the zone's epoch once all is saved, and says whether the other node
   *     has it
   * @return what that said
   */
  CompletableFuture<Boolean> evacuate(
      Address address, LongFunction<CompletableFuture<Boolean>> bequeath);
}
