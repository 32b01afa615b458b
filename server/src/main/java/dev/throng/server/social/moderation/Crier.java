package dev.throng.server.social.moderation;

import dev.throng.server.cluster.Member;
import dev.throng.server.cluster.Roll;
import dev.throng.server.peers.Peers;
import dev.throng.server.social.Society;
import dev.throng.server.social.guild.Guilds;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Has the zone nodes take in a change, from a process that may have no society. Any thread. */
public final class Crier {
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  /** A line from the game, for those of some characters who are in the world. */
  record Word(List<Long> characters, String text) {}

  static final Peers.Topic<Word> WORDS = new Peers.Topic<>("moderation-word", Word.class);

  private final Peers peers;
  private final Roll roll;

  public Crier(Peers peers, Roll roll) {
    this.peers = peers;
    this.roll = roll;
  }

  /** Shows some characters a line, and has their guilds read again. A sweep makes good a loss. */
  public void tellOfGuild(Set<Long> characters, String text) {
    peers.announce(WORDS, new Word(List.copyOf(characters), text));
    Society.reread(peers, Guilds.NAME, characters);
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
