package dev.throng.server.move;

import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.world.World;
import dev.throng.server.terrain.ChunkLibrary;
import dev.throng.server.zone.Handoff;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A zone that is to arrive. It ends with {@link #start} or {@link #cancel}. */
public interface Inbound {
  Passage passage();

  /** The node's id when it began. */
  long node();

  Game game();

  ChunkLibrary chunks();

  /** See {@link Handoff#prepared}. */
  CompletableFuture<Hooks> prepared();

  /** Takes a reading of the zone's clock, made a moment ago on the node that has it. */
  void synchronise(double timeMs);

  /** Holds the streams that resume these sessions too, and says how many it holds in all. */
  int expect(List<String> resumeTokens);

  /**
   * Takes in the sessions, or throws a {@link Setback}. Completes once nothing that this node has
   * asked of the store for their accounts is still to come.
   */
  CompletableFuture<Void> install(Handover handover, World world);

  /**
   * Goes on with what has been installed, and completes once the clients that waited are playing.
   *
   * @param latestCommits as {@link Deeds#convey} gave them
   */
  CompletableFuture<Void> start(
      World world, Handoff.Leftovers leftovers, long epoch, Map<Long, Long> latestCommits);

  void cancel();
}
