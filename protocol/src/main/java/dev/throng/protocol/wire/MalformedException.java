package dev.throng.protocol.wire;

/** Bytes that break the wire specification. The message never quotes them. */
public final class MalformedException extends Exception {
  private static final long serialVersionUID = 1;

  public MalformedException(String what) {
    // No stack trace: a peer decides how often this is thrown.
    super(what, null, false, false);
  }
}
