package dev.throng.server.social.moderation;

import dev.throng.server.cluster.Member;
import dev.throng.server.cluster.Roll;
import dev.throng.server.peers.Peers;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Has the zone nodes take in a change, from a process that may have no society. Any thread. */
public final class Crier {
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private final Peers peers;
  private final Roll roll;

  public Crier(Peers peers, Roll roll) {
    this.peers = peers;
    this.roll = roll;
  }

  /** Gives the names of the nodes that have not said that they have it, and so will poll for it. */
  public CompletableFuture<List<String>> spread() {
    peers.announce(Watch.CHANGED, ""); // The roll may lack a node that has only just started.
    CompletableFuture<List<String>> unheard = CompletableFuture.completedFuture(List.of());
    for (Member member : roll.survey().members()) {
      if (member.card().address() != null) {
        CompletableFuture<Boolean> heard =
            peers.ask(member.card().peer(), Watch.CATCH_UP, "", PATIENCE).exceptionally(_ -> false);
        unheard =
            unheard.thenCombine(
                heard,
                (names, has) ->
                    has
                        ? names
                        : Stream.concat(names.stream(), Stream.of(member.card().name())).toList());
      }
    }
    return unheard;
  }
}
