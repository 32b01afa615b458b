package dev.throng.client;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Where a character may enter the game: once, and within a minute.
 *
 * @param tlsName the name on the node's certificate; empty for the host
 * @param clientVersion that of the game's own client, such as 1.4.0; empty if it has none
 * @param renewer <b>Unstable.</b> Null for a ticket whose game ends when its node is lost.
 */
public record Ticket(
    String host,
    int port,
    boolean tls,
    String tlsName,
    String enterToken,
    long characterId,
    String clientVersion,
    @Nullable Renewer renewer) {

  /** <b>Unstable.</b> Gets another ticket for the same character, wherever that is by now. */
  public interface Renewer {
    /** Returns at once. */
    CompletableFuture<Renewal> renew();
  }

  /** A ticket that cannot renew itself. */
  public Ticket(String host, int port, boolean tls, String enterToken, long characterId) {
    this(host, port, tls, "", enterToken, characterId, "", null);
  }

  /** The same ticket, for a program that would rather hear that its node is lost than wait. */
  public Ticket withoutRenewal() {
    return new Ticket(host, port, tls, tlsName, enterToken, characterId, clientVersion, null);
  }

  /** Leaves out the token, which is a secret. */
  @Override
  public String toString() {
    return "Ticket[character " + characterId + " at " + host + ":" + port + "]";
  }
}
