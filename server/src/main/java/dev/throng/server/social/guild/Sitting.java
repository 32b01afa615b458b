package dev.throng.server.social.guild;

import static dev.throng.server.social.guild.Outcome.refused;

import dev.throng.engine.rules.GuildRules.Permission;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.store.social.People;
import dev.throng.server.store.social.guild.GuildChange;
import dev.throng.server.store.social.guild.LockedGuild;
import dev.throng.server.text.NameKeys;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** One character's transaction, and the checks that many deeds share. Each goes on or refuses. */
record Sitting(GuildChange change, long self, String name, String realm, Rulebook rules) {
  static final Outcome IN_NO_GUILD = refused(Verdict.NOT_PERMITTED, "You are not in a guild.");

  Outcome asMember(Function<LockedGuild, Outcome> deed) {
    return change.lockGuildOf(self).map(deed).orElse(IN_NO_GUILD);
  }

  Outcome asLeader(Function<LockedGuild, Outcome> deed) {
    return asMember(
        guild ->
            guild.leader() == self
                ? deed.apply(guild)
                : refused(Verdict.NOT_PERMITTED, "Only the guild's leader may do that."));
  }

  Outcome permitted(Permission permission, Function<LockedGuild, Outcome> deed) {
    return asMember(
        guild ->
            guild.rankOf(self).may(permission)
                ? deed.apply(guild)
                : refused(Verdict.NOT_PERMITTED, "Your rank may not " + verb(permission) + "."));
  }

  /** For one who is in no guild, and cannot come to be in one meanwhile. */
  Outcome asOutsider(Supplier<Outcome> deed) {
    if (!change.lockCharacter(self)) {
      return refused(Verdict.UNKNOWN, "Your character has been deleted.");
    }
    return change.guildOf(self).isPresent()
        ? refused(Verdict.ALREADY, "You are in a guild already; leave it first.")
        : deed.get();
  }

  Outcome about(String typed, Function<People.Entry, Outcome> deed) {
    Optional<People.Entry> found = change.person(realm, NameKeys.of(typed));
    return found.map(deed).orElse(refused(Verdict.UNKNOWN, "Nobody has that name."));
  }

  /** For what is done to a member of a lower rank. */
  Outcome over(
      String typed, Permission permission, BiFunction<LockedGuild, People.Entry, Outcome> deed) {
    return about(
        typed,
        other ->
            permitted(
                permission,
                guild -> {
                  if (!guild.has(other.characterId())) {
                    return stranger(other);
                  }
                  return outranks(guild, other.characterId())
                      ? deed.apply(guild, other)
                      : refused(
                          Verdict.NOT_PERMITTED, other.name() + "'s rank is not below yours.");
                }));
  }

  boolean outranks(LockedGuild guild, long member) {
    return guild.rankOf(self).isAbove(guild.rankOf(member));
  }

  static Outcome stranger(People.Entry other) {
    return refused(Verdict.UNKNOWN, other.name() + " is not in your guild.");
  }

  private static String verb(Permission permission) {
    return switch (permission) {
      case SPEAK -> "speak";
      case INVITE -> "invite";
      case KICK -> "remove members";
      case SET_RANK -> "change members' ranks";
      case SET_MOTD -> "set the message of the day";
      case SET_NOTE -> "write others' notes";
      case DEPOSIT -> "deposit";
      case WITHDRAW -> "withdraw";
    };
  }
}
