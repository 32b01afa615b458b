package dev.throng.server.move;

import dev.throng.server.zone.ZoneId;

/**
 * What has become of a zone that was to move. It is public in the admin API.
 *
 * @param to the name of the node that has it now, or empty
 * @param pauseMs how long it stood still, if it moved live
 * @param why empty if it moved live
 */
public record Outcome(
    String zone, Result result, String to, int players, long pauseMs, String why) {
  /** In short. */
  public enum Result {
    MOVED,
    /** It was saved and has started afresh on the other node, where its players enter again. */
    RESTARTED,
    /** It has ended here, and no other node was given it. */
    CLOSED,
    STAYED
  }

  static Outcome of(ZoneId zone, Result result, String why) {
    return new Outcome(zone.toString(), result, "", 0, 0, why);
  }

  @Override
  public String toString() {
    String who = players + (players == 1 ? " player" : " players");
    return zone
        + switch (result) {
          case MOVED -> " moved to %s with %s, and paused for %d ms".formatted(to, who, pauseMs);
          case RESTARTED -> " restarted on %s with %s, as %s".formatted(to, who, why);
          case CLOSED -> " has closed: " + why;
          case STAYED -> " has not moved: " + why;
        };
  }
}
