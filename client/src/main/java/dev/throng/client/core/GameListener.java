package dev.throng.client.core;

import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.snapshot.Own;

/** What happens to one game. Calls come from the thread that drives it, and must not block. */
public interface GameListener {
  /**
   * A session has begun: the first, or one after a travel or the loss of a zone. Nothing of an
   * earlier one holds, neither its entity ids nor its clock.
   */
  default void entered(Entered entered) {}

  /** The session is over, and the client is on its way to the next. */
  default void travelling() {}

  /**
   * The link or the node is lost, and the client is trying to get back. {@link #resumed}, {@link
   * #entered} or {@link #ended} tells how that went. A zone that moves in good order causes no
   * call.
   */
  default void interrupted() {}

  /** The same session goes on after an interruption. */
  default void resumed() {}

  /** The player's own body, lent for the call, has taken a predicted step. */
  default void stepped(Body body) {}

  /** The body, lent for the call, was pushed and could take no step. */
  default void blocked(Body body) {}

  /** A snapshot says where the server has the character, which is behind the prediction. */
  default void confirmed(Own own) {}

  /** The server overruled the client, and the body, lent for the call, is where it said. */
  default void corrected(Body body) {}

  /**
   * The game has changed how the character moves. The SDK's own steps follow that; a controller
   * that reports positions must, and has about a second to start.
   */
  default void paced(Pace change) {}

  /**
   * A message of {@code play.proto}, {@code items.proto}, {@code travel.proto} or {@code
   * social.proto}, or the player's own descriptor, has come. {@link Knowledge} already has it.
   */
  default void heard(Envelope message) {}

  /** The game is over, or never began. This is the last call. */
  default void ended(Ending ending) {}
}
