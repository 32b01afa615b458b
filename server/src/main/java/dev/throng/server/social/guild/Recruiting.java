package dev.throng.server.social.guild;

import static dev.throng.server.social.guild.Outcome.refused;
import static dev.throng.server.social.guild.Outcome.toldTo;

import dev.throng.engine.rules.GuildRules;
import dev.throng.engine.rules.GuildRules.Permission;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.store.social.People;
import dev.throng.server.store.social.guild.GuildChange;
import dev.throng.server.store.social.guild.LockedGuild;
import dev.throng.server.store.social.guild.LockedGuild.Invitation;
import dev.throng.server.text.Names;
import java.util.List;
import java.util.Optional;

/** Invitations, which are the only way into a guild that exists. */
final class Recruiting {
  static final int MOST_FROM_A_GUILD = 100;
  static final int MOST_TO_A_CHARACTER = 10;

  private static final Outcome NOT_INVITED =
      refused(Verdict.NOT_INVITED, "That guild has not invited you, or the invitation has lapsed.");
  private static final Outcome FULL = refused(Verdict.NO_ROOM, "The guild is full.");

  private Recruiting() {}

  static Outcome invite(Sitting sitting, String name) {
    return sitting.about(
        name,
        invitee -> {
          // Characters are locked before guilds.
          boolean exists = sitting.change().lockCharacter(invitee.characterId());
          return sitting.permitted(
              Permission.INVITE,
              guild ->
                  exists
                      ? invite(sitting, guild, invitee)
                      : refused(Verdict.UNKNOWN, invitee.name() + " has just been deleted."));
        });
  }

  static Outcome accept(Sitting sitting, String guildName) {
    return sitting.asOutsider(
        () -> {
          long self = sitting.self();
          Optional<Long> wanted = find(sitting, guildName);
          List<LockedGuild> suitors = sitting.change().lockSuitors(self, List.of());
          LockedGuild guild =
              suitors.stream()
                  .filter(it -> wanted.equals(Optional.of(it.id())))
                  .findAny()
                  .orElse(null);
          Invitation from = guild == null ? null : guild.invitationOf(self).orElse(null);
          if (guild == null || from == null) {
            return NOT_INVITED;
          } else if (sitting.change().areEstranged(self, from.inviter())) {
            return refused(Verdict.BLOCKED, "A block stands between you and who invited you.");
          } else if (guild.size() >= sitting.rules().guilds().capacity()) {
            return FULL;
          }
          suitors.forEach(suitor -> suitor.uninvite(self));
          guild.admit(self, guild.ranks().getLast());
          return toldTo(guild, sitting.name() + " has joined the guild.", self);
        });
  }

  static Outcome decline(Sitting sitting, String guildName) {
    long self = sitting.self();
    // One who has not been invited must not be able to hold a guild's lock.
    LockedGuild guild =
        find(sitting, guildName)
            .filter(sitting.change().suitorsOf(self)::contains)
            .flatMap(sitting.change()::lock)
            .orElse(null);
    Invitation from = guild == null ? null : guild.invitationOf(self).orElse(null);
    if (guild == null || from == null) {
      return NOT_INVITED;
    }
    guild.uninvite(self);
    return toldTo(from.inviter(), sitting.name() + " has declined to join the guild.");
  }

  static Outcome withdraw(Sitting sitting, String name) {
    return sitting.about(
        name,
        invitee ->
            sitting.permitted(Permission.INVITE, guild -> withdraw(sitting, guild, invitee)));
  }

  private static Outcome invite(Sitting sitting, LockedGuild guild, People.Entry invitee) {
    GuildChange change = sitting.change();
    GuildRules rules = sitting.rules().guilds();
    long id = invitee.characterId();
    if (change.areEstranged(sitting.self(), id)) {
      return refused(Verdict.BLOCKED, "A block stands between you and " + invitee.name() + ".");
    } else if (change.guildOf(id).isPresent()) {
      return refused(Verdict.ALREADY, invitee.name() + " is in a guild already.");
    } else if (guild.invitationOf(id).isPresent()) {
      return refused(Verdict.ALREADY, invitee.name() + " has been invited already.");
    } else if (guild.size() >= rules.capacity()) {
      return FULL;
    } else if (guild.invited() >= MOST_FROM_A_GUILD) {
      return refused(
          Verdict.NO_ROOM,
          "The guild has %d invitations waiting; withdraw one.".formatted(MOST_FROM_A_GUILD));
    } else if (change.invitationsShownTo(id) >= MOST_TO_A_CHARACTER) {
      return refused(Verdict.NO_ROOM, invitee.name() + " has too many invitations waiting.");
    }
    long expiryMs = change.nowMs() + rules.invitationExpires().toMillis();
    guild.invite(id, new Invitation(sitting.self(), expiryMs));
    return toldTo(
        id, "%s has invited you to the guild \"%s\".".formatted(sitting.name(), guild.name()));
  }

  private static Outcome withdraw(Sitting sitting, LockedGuild guild, People.Entry invitee) {
    Invitation from = guild.invitationOf(invitee.characterId()).orElse(null);
    if (from == null) {
      return refused(Verdict.NOT_INVITED, invitee.name() + " has no invitation from the guild.");
    } else if (from.inviter() != sitting.self() && !sitting.outranks(guild, from.inviter())) {
      return refused(
          Verdict.NOT_PERMITTED, "That invitation is from one whose rank is not below yours.");
    }
    guild.uninvite(invitee.characterId());
    return Outcome.DONE;
  }

  private static Optional<Long> find(Sitting sitting, String typed) {
    return Names.asCharacter(typed)
        .flatMap(name -> sitting.change().guildCalled(sitting.realm(), Names.loginKey(name)));
  }
}
