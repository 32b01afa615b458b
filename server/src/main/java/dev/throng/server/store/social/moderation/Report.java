package dev.throng.server.store.social.moderation;

import dev.throng.protocol.movement.Position;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What one player has said of another.
 *
 * @param chat oldest first; empty in a list
 * @param closedMs 0 while it is open
 */
public record Report(
    long id,
    String serverId,
    long filedMs,
    Witness reporter,
    Witness subject,
    String reason,
    List<Line> chat,
    long closedMs,
    String closedBy,
    String note) {
  /**
   * A character, and where it was. It is stored as JSON, so fields may only be added.
   *
   * @param zone such as {@code main/meadow/2}; empty if it was not in the world
   * @param at null if that is not known
   */
  public record Witness(
      long accountId, long characterId, String name, String zone, @Nullable Point at) {}

  /** In metres. */
  public record Point(double x, double y, double z) {
    public static Point of(Position position) {
      return new Point(position.x() / 1e3, position.y() / 1e3, position.z() / 1e3);
    }

    @Override
    public String toString() {
      return String.format(Locale.ROOT, "%.1f %.1f %.1f", x, y, z);
    }
  }

  /** One that the reporter could have heard, also stored as JSON. The game's has no sender. */
  public record Line(
      long sentMs, String channel, String sender, String to, String text, boolean emote) {}
}
