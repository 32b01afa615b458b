package dev.throng.server.store.social.guild;

import dev.throng.server.store.social.People;
import java.util.List;

/**
 * A guild without its roster.
 *
 * @param version rises with each change to it, its members or its invitations
 * @param leader as it was when this version was first read
 * @param ranks highest first
 */
public record Charter(
    long id,
    long version,
    String name,
    String motd,
    People.Entry leader,
    List<Rank> ranks,
    int members) {
  /** The lowest stands in for one that was removed between two reads. */
  public Rank rank(int rankId) {
    return ranks.stream().filter(rank -> rank.id() == rankId).findFirst().orElse(ranks.getLast());
  }
}
