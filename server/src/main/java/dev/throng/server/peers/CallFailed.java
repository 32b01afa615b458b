package dev.throng.server.peers;

/** A question has no answer, and waiting would bring none. */
public final class CallFailed extends RuntimeException {
  private static final long serialVersionUID = 1;

  CallFailed(String message) {
    super(message);
  }
}
