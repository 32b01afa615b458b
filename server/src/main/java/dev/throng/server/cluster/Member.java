package dev.throng.server.cluster;

import dev.throng.server.zone.Address;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A node that is enrolled. Its card and its standing are stored as JSON, in which unknown fields
 * are ignored, so a build can read those of the one after it.
 *
 * @param id never used twice
 * @param lapsed whether its lease has run out, by the database's clock
 */
public record Member(long id, Card card, Standing standing, boolean lapsed) {
  /** Whether it has the zone role, and the realm in its settings. */
  public boolean runs(String realm) {
    return card.address() != null && standing.players().containsKey(realm);
  }

  /**
   * What does not change while a process runs.
   *
   * @param peer its address among the {@link dev.throng.server.peers.Peers}
   * @param address null if it has no zone role
   * @param alone whether it has no Redis, and so can share the database with no other node
   */
  public record Card(String name, String peer, @Nullable Address address, boolean alone) {}

  /**
   * What it says of itself each time it renews its lease.
   *
   * @param open whether it takes new zones
   * @param busy the share of its time that ticks have lately taken, from 0 to 1
   * @param players for each realm in its settings
   * @param content the version of the game that it runs
   * @param contentSinceMs since when, counting from 1970
   * @param surplus whether it is waiting for its turn to be replaced
   * @param unheard whether it cannot reach Redis, so that nobody could enter a zone there
   * @param room how many more players it would take, if it is overloaded
   */
  public record Standing(
      boolean open,
      double busy,
      Map<String, Integer> players,
      String content,
      long contentSinceMs,
      boolean surplus,
      boolean unheard,
      @Nullable Integer room) {
    /** That of a node which is staying, is heard and keeps time. */
    public Standing(
        boolean open,
        double busy,
        Map<String, Integer> players,
        String content,
        long contentSinceMs) {
      this(open, busy, players, content, contentSinceMs, false, false, null);
    }
  }
}
