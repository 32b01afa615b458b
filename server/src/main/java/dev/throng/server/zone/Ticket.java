package dev.throng.server.zone;

import dev.throng.protocol.movement.Position;
import org.jspecify.annotations.Nullable;

/**
 * Leave for one character to enter one zone.
 *
 * @param login the one that it is good for; empty for a bot, which an operator vouches for
 * @param binding whether the character goes to that zone wherever it is stored. If not, the zone is
 *     only where it was expected to belong.
 * @param placeAt where to put the character instead of where it was saved
 * @param detours how many nodes have sent the character on, rather than let it in
 * @param invited whether it is a zone node that has told the client to connect again
 * @param squeezes whether the character may enter that zone even if it is full
 */
public record Ticket(
    long accountId,
    long characterId,
    String login,
    ZoneId zone,
    boolean binding,
    @Nullable Position placeAt,
    int detours,
    boolean invited,
    boolean squeezes) {
  public Ticket(long accountId, long characterId, String login, ZoneId zone) {
    this(accountId, characterId, login, zone, false, null, 0, false, false);
  }

  public String realm() {
    return zone.realm();
  }

  /** A bot is not held against its address. */
  public boolean bot() {
    return login.isEmpty();
  }

  /** For the same character's next zone. */
  public Ticket onwardTo(ZoneId next) {
    return new Ticket(accountId, characterId, login, next, false, null, 0, true, false);
  }

  /** The same for one whom the staff send. */
  public Ticket squeezingInto(ZoneId next) {
    return new Ticket(accountId, characterId, login, next, false, null, 0, true, true);
  }

  /** In place of this one, whose zone will not do. */
  public Ticket detourTo(ZoneId other, boolean bindingNow) {
    return new Ticket(
        accountId, characterId, login, other, bindingNow, placeAt, detours + 1, true, false);
  }
}
