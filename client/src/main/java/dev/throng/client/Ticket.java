package dev.throng.client;

/** Where a character may enter the game: once, and within a minute. */
public record Ticket(String host, int port, boolean tls, String enterToken, long characterId) {
  /** Leaves out the token, which is a secret. */
  @Override
  public String toString() {
    return "Ticket[character " + characterId + " at " + host + ":" + port + "]";
  }
}
