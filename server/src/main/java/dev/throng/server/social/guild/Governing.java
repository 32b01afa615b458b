package dev.throng.server.social.guild;

import static dev.throng.server.social.guild.Outcome.refused;
import static dev.throng.server.social.guild.Outcome.toldTo;

import dev.throng.engine.rules.GuildRules.Permission;
import dev.throng.protocol.message.GuildRank;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import dev.throng.server.store.social.People;
import dev.throng.server.store.social.guild.LockedGuild;
import dev.throng.server.store.social.guild.Rank;
import java.util.List;

/** What ranks let members do to their guild and to each other. Texts have passed the gate. */
final class Governing {
  private Governing() {}

  static Outcome kick(Sitting sitting, String name) {
    return sitting.over(
        name,
        Permission.KICK,
        (guild, member) -> {
          guild.remove(member.characterId());
          return toldTo(
              guild,
              "%s has removed %s from the guild.".formatted(sitting.name(), member.name()),
              member.characterId());
        });
  }

  static Outcome setRank(Sitting sitting, String name, int rankId) {
    return sitting.over(
        name, Permission.SET_RANK, (guild, member) -> setRank(sitting, guild, member, rankId));
  }

  static Outcome setMotd(Sitting sitting, String text) {
    return sitting.permitted(
        Permission.SET_MOTD,
        guild -> {
          guild.setMotd(text);
          return Outcome.DONE;
        });
  }

  /** With no name, it is the doer's own. */
  static Outcome setNote(Sitting sitting, String name, String text) {
    if (name.isEmpty()) {
      return sitting.asMember(guild -> setNote(guild, sitting.self(), text));
    }
    return sitting.about(
        name,
        person ->
            person.characterId() == sitting.self()
                ? setNote(sitting, "", text)
                : sitting.over(
                    name,
                    Permission.SET_NOTE,
                    (guild, member) -> setNote(guild, member.characterId(), text)));
  }

  static Outcome setRanks(Sitting sitting, List<GuildRank> wanted) {
    return sitting.asLeader(
        guild ->
            switch (Ranks.read(wanted, guild.ranks(), sitting.rules())) {
              case Checked.Failed<List<Rank>>(var refusal) -> new Outcome(refusal, List.of());
              case Checked.Passed<List<Rank>>(var ranks) -> {
                guild.setRanks(ranks);
                yield Outcome.DONE;
              }
            });
  }

  private static Outcome setRank(
      Sitting sitting, LockedGuild guild, People.Entry member, int rankId) {
    Rank old = guild.rankOf(member.characterId());
    Rank rank = guild.rank(rankId).orElse(null);
    if (rank == null) {
      return refused(Verdict.UNKNOWN, "The guild has no such rank.");
    } else if (!guild.rankOf(sitting.self()).isAbove(rank)) {
      return refused(Verdict.NOT_PERMITTED, "You can give only ranks below your own.");
    } else if (rank.id() == old.id()) {
      return refused(Verdict.ALREADY, member.name() + " has that rank already.");
    }
    guild.setRank(member.characterId(), rank);
    String verb = rank.isAbove(old) ? "promoted" : "demoted";
    return toldTo(guild, "%s has %s %s.".formatted(sitting.name(), verb, member.name()));
  }

  private static Outcome setNote(LockedGuild guild, long member, String text) {
    guild.setNote(member, text);
    return Outcome.DONE;
  }
}
