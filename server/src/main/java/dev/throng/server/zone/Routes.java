package dev.throng.server.zone;

/** How the APIs find the node to send a character to. Calls block. */
public interface Routes {
  /** Keeps a place in a zone for a character that is stored there, or the nearest thing to it. */
  Routing guess(String realm, long accountId, Whereabouts stored);

  /** Whether any node runs the realm, or could. */
  boolean isServed(String realm);
}
