package dev.throng.server.store.social.party;

import java.util.List;

/**
 * A character's place in the group finder.
 *
 * @param roles those that it would take
 * @param seenMs when a node last said that it had the character
 * @param place what it has been offered, unless it is {@code QUEUED}
 */
public record Ticket(
    long characterId,
    String activity,
    List<String> roles,
    long sinceMs,
    long seenMs,
    Stage stage,
    Place place) {
  /** Each follows the one before, and a match that fails is queued again. */
  public enum Stage {
    QUEUED,
    MATCHED,
    READY,
    /** The match is a party now, and the character has yet to reach its instance. */
    CALLED
  }

  /**
   * A part in a match.
   *
   * @param match the id that its party will have
   */
  public record Place(long match, int size, String role, long expiryMs) {
    public static final Place NONE = new Place(0, 0, "", 0);
  }

  public boolean isBeingConfirmed() {
    return stage == Stage.MATCHED || stage == Stage.READY;
  }
}
