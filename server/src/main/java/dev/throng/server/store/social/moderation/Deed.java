package dev.throng.server.store.social.moderation;

/** All that staff and operators can do. The log keeps these names, so none may change. */
public enum Deed {
  MUTE(Role.MODERATOR, Scope.JUNIORS),
  UNMUTE(Role.MODERATOR, Scope.JUNIORS),
  KICK(Role.MODERATOR, Scope.JUNIORS),
  FIND(Role.MODERATOR, Scope.ANYONE),
  REPORTS(Role.MODERATOR, Scope.JUNIORS),
  RESOLVE(Role.MODERATOR, Scope.JUNIORS),
  /** One of the game's own commands for the staff. */
  COMMAND(Role.MODERATOR, Scope.ANYONE),
  BAN(Role.GM, Scope.JUNIORS),
  UNBAN(Role.GM, Scope.JUNIORS),
  TELEPORT(Role.GM, Scope.SELF_AND_JUNIORS),
  GOTO(Role.GM, Scope.ANYONE),
  SUMMON(Role.GM, Scope.JUNIORS),
  GIVE(Role.GM, Scope.SELF_AND_JUNIORS),
  HIDE(Role.GM, Scope.SELF_AND_JUNIORS),
  ROLE(Role.OPERATOR, Scope.JUNIORS),
  RENAME_GUILD(Role.OPERATOR, Scope.ANYONE),
  DISBAND_GUILD(Role.OPERATOR, Scope.ANYONE);

  /** Whom it may be about. */
  enum Scope {
    JUNIORS,
    SELF_AND_JUNIORS,
    ANYONE
  }

  final Role leastRole;
  final Scope scope;

  Deed(Role leastRole, Scope scope) {
    this.leastRole = leastRole;
    this.scope = scope;
  }
}
