package dev.throng.server.social;

import java.util.List;
import java.util.Set;

/**
 * What one feature knows of a guest and others need. Each field has one feature that writes it, and
 * that then calls {@link Society#restate}.
 */
public final class Standing {
  /** The characters that it has blocked. They come along with a zone that moves. */
  public Set<Long> blocked = Set.of();

  /** The id of its party, or 0; and so {@code guild}. */
  public long party;

  public long guild;

  /** The other members of its party, the leader first. */
  public List<Long> fellows = List.of();

  public boolean speaksInGuild;

  /** Whether its account has a role. */
  public boolean staff;

  Standing() {}
}
