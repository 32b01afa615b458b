package dev.throng.server.simulation;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Guild;
import dev.throng.protocol.message.GuildAction;
import dev.throng.protocol.message.GuildAction.Deed;
import dev.throng.protocol.message.GuildRoster;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Guilds in the {@link Commons}, as their members see them. */
final class Guildhall {
  /** The ids of a new guild's ranks. */
  static final int LEADER = 1;

  static final int OFFICER = 2;
  static final int MEMBER = 3;

  private Guildhall() {}

  static Action.Builder deed(Deed deed, String name) {
    return action(GuildAction.newBuilder().setDeed(deed).setName(name));
  }

  static Action.Builder writing(Deed deed, String text) {
    return action(GuildAction.newBuilder().setDeed(deed).setText(text));
  }

  static Action.Builder ranking(Player member, int rank) {
    return action(
        GuildAction.newBuilder().setDeed(Deed.SET_RANK).setName(member.name).setRank(rank));
  }

  static Action.Builder action(GuildAction.Builder action) {
    return Action.newBuilder().setGuild(action);
  }

  static void found(Commons commons, String name, Player leader, Player... members) {
    commons.succeed(leader, deed(Deed.CREATE, name));
    for (Player member : members) {
      commons.succeed(leader, deed(Deed.INVITE, member.name));
      commons.succeed(member, deed(Deed.ACCEPT, name));
    }
  }

  static List<Guild> guildsOf(Player player) {
    return Commons.told(player, Envelope::hasGuild, Envelope::getGuild);
  }

  static Guild guildOf(Player player) {
    return guildsOf(player).getLast();
  }

  static List<GuildRoster> partsOf(Player player) {
    return Commons.told(player, Envelope::hasGuildRoster, Envelope::getGuildRoster);
  }

  /** What all its parts add up to, by name. */
  static Map<String, GuildRoster.Member> rosterOf(Player player) {
    var roster = new TreeMap<String, GuildRoster.Member>();
    for (GuildRoster part : partsOf(player)) {
      if (part.getReset()) {
        roster.clear();
      }
      part.getRemovedList().forEach(roster::remove);
      part.getMembersList().forEach(member -> roster.put(member.getPerson().getName(), member));
    }
    return roster;
  }

  static List<String> noticesOf(Player player) {
    return Commons.told(player, Envelope::hasChatLine, Envelope::getChatLine).stream()
        .filter(line -> line.getSource() == ChatLine.Source.GAME)
        .map(ChatLine::getText)
        .toList();
  }
}
