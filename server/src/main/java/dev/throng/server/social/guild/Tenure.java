package dev.throng.server.social.guild;

import static dev.throng.server.social.guild.Outcome.refused;
import static dev.throng.server.social.guild.Outcome.toldTo;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.store.social.People;
import dev.throng.server.store.social.guild.GuildChange;
import dev.throng.server.store.social.guild.LockedGuild;
import dev.throng.server.text.Names;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** How a guild begins and ends, and how its lead passes. */
final class Tenure {
  private Tenure() {}

  /** The name has passed the gate. */
  static Outcome create(Sitting sitting, String name) {
    return sitting.asOutsider(
        () -> {
          GuildChange change = sitting.change();
          long founder = sitting.self();
          var ranks = sitting.rules().guilds().ranks();
          if (change.found(sitting.realm(), name, Names.keys(name), founder, ranks).isEmpty()) {
            return refused(Verdict.ALREADY, "A guild has that name, or one that looks like it.");
          }
          change.lockSuitors(founder, List.of()).forEach(suitor -> suitor.uninvite(founder));
          return Outcome.DONE;
        });
  }

  static Outcome disband(Sitting sitting, String confirmation) {
    Optional<String> key = Names.asCharacter(confirmation).map(Names::loginKey);
    return sitting.asLeader(
        guild -> {
          if (!key.equals(Optional.of(Names.loginKey(guild.name())))) {
            return refused(Verdict.INVALID, "To disband the guild, give its name.");
          } else if (guild.hasGoods()) {
            return refused(Verdict.UNAVAILABLE, "Empty the guild's bank before you disband it.");
          }
          guild.disband();
          return toldTo(guild, sitting.name() + " has disbanded the guild.");
        });
  }

  static Outcome leave(Sitting sitting, Set<Long> present) {
    return sitting.asMember(
        guild -> {
          if (guild.needsItsLastMember()) {
            return refused(
                Verdict.UNAVAILABLE, "You are the guild's last member, so empty its bank first.");
          }
          long leader = guild.leader();
          guild.leave(sitting.self(), sitting.rules().guilds().leaderAbsence(), present);
          String news = sitting.name() + " has left the guild.";
          if (guild.leader() != leader) {
            news += " " + leads(sitting.change().person(guild.leader()).orElseThrow());
          }
          return toldTo(guild, news);
        });
  }

  static Outcome passLead(Sitting sitting, String name, Set<Long> present) {
    Duration absence = sitting.rules().guilds().leaderAbsence();
    return sitting.about(
        name,
        heir ->
            sitting.asLeader(
                guild -> {
                  long id = heir.characterId();
                  if (!guild.has(id)) {
                    return Sitting.stranger(heir);
                  } else if (id == guild.leader()) {
                    return refused(Verdict.ALREADY, "You lead the guild already.");
                  } else if (!present.contains(id) && guild.isAbsent(heir, absence)) {
                    return refused(
                        Verdict.OFFLINE, heir.name() + " has been away too long to lead.");
                  }
                  guild.crown(id);
                  return toldTo(guild, leads(heir));
                }));
  }

  /**
   * Passes the lead on if the leader is absent and another is not. It has tidings only if so.
   *
   * @param present members who are playing now
   */
  static Outcome succeed(GuildChange change, long guildId, Duration absence, Set<Long> present) {
    LockedGuild guild = change.lock(guildId).orElse(null);
    if (guild == null || guild.size() < 2 || present.contains(guild.leader())) {
      return Outcome.DONE;
    }
    People.Entry leader = change.person(guild.leader()).orElseThrow();
    if (!guild.isAbsent(leader, absence)) {
      return Outcome.DONE;
    }
    People.Entry heir = guild.heir(absence, present);
    if (!present.contains(heir.characterId()) && guild.isAbsent(heir, absence)) {
      return Outcome.DONE;
    }
    guild.crown(heir.characterId());
    return toldTo(guild, leader.name() + " has been away too long. " + leads(heir));
  }

  private static String leads(People.Entry heir) {
    return heir.name() + " now leads the guild.";
  }
}
