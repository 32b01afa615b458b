package dev.throng.server.social;

import dev.throng.engine.Hooks;
import dev.throng.engine.Question;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.movement.Position;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A player's session, as social life may use it. */
public interface Berth {
  /**
   * A character as its zone last showed it.
   *
   * @param health from 0 for dead to 255 for whole
   */
  record Figure(int level, int health, Position position, boolean hidden) {}

  /** Empty for a moment after it has joined. */
  Optional<Figure> figure();

  /** Sends a frame that must arrive. A client that is too far behind for it loses its session. */
  void send(byte[] frame);

  /** Sends one that is left out if the client is far behind, and says whether it will go. */
  boolean offer(byte[] frame);

  /** Whether what it was given has yet to set out, so that anything bulky had better wait. */
  boolean hasBacklog();

  /** It follows all that has been sent, and does not wait for the client's turn. */
  void answer(ActionResult result);

  /** It completes on the network thread, and is cancelled if the player or its zone goes first. */
  <A> CompletableFuture<A> consult(Question<A> question);

  /** Those of its zone, only to ask what they handle. Empty until the zone has had a tick here. */
  Optional<Hooks> scripts();

  /** Whether its zone is about to leave this node, so that nothing should be begun for it. */
  boolean isMoving();

  void end(Disconnect why);
}
