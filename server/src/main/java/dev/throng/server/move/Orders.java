package dev.throng.server.move;

import dev.throng.server.cluster.Member;
import dev.throng.server.peers.Peers;
import dev.throng.server.zone.ZoneId;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What an operator can have any zone node do, from any node. Calls never block. */
public final class Orders {
  /** Longer than all the attempts at one move can take. */
  public static final Duration TIME_TO_MOVE = Duration.ofMinutes(3);

  private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(5);

  private final Peers peers;

  public Orders(Peers peers) {
    this.peers = peers;
  }

  /** Closes the node to new zones, and moves those that it has. */
  public CompletableFuture<List<Outcome>> drain(Member node, Duration limit) {
    return peers
        .ask(node.card().peer(), Calls.DRAIN, limit.toMillis(), limit.plus(TIME_TO_ANSWER))
        .thenApply(Calls.Report::zones);
  }

  /** False if the node is stopping, and so stays closed. */
  public CompletableFuture<Boolean> reopen(Member node) {
    return peers.ask(node.card().peer(), Calls.REOPEN, true, TIME_TO_ANSWER);
  }

  /** With no target, the zone goes to the least loaded of the others. */
  public CompletableFuture<Outcome> move(ZoneId zone, Member owner, @Nullable Member target) {
    var order = new Calls.Order(zone, target == null ? Mover.ANYWHERE : target.id());
    return peers.ask(owner.card().peer(), Calls.MOVE, order, TIME_TO_MOVE);
  }
}
