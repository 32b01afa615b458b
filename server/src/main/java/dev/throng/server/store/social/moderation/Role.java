package dev.throng.server.store.social.moderation;

/** What an agent may do. Each may do all that those before it may, and may act on them. */
public enum Role {
  PLAYER,
  MODERATOR,
  GM,
  ADMIN,
  /** Whoever has the admin token. No account has it. */
  OPERATOR;

  public boolean outranks(Role other) {
    return compareTo(other) > 0;
  }

  public boolean may(Deed deed) {
    return !deed.leastRole.outranks(this);
  }
}
