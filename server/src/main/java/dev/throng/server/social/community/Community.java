package dev.throng.server.social.community;

import dev.throng.server.cluster.Means;
import dev.throng.server.peers.Peers;
import dev.throng.server.social.Society;
import dev.throng.server.social.bank.BankNews;
import dev.throng.server.social.chat.Chats;
import dev.throng.server.social.contacts.Friends;
import dev.throng.server.social.finder.GroupFinder;
import dev.throng.server.social.gate.Gate;
import dev.throng.server.social.guild.Guilds;
import dev.throng.server.social.moderation.Moderation;
import dev.throng.server.social.party.Parties;
import dev.throng.server.store.Roster.Deletion.Deleted;
import dev.throng.server.store.SocialStore;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.random.RandomGenerator;

/** A society with every feature. */
public final class Community {
  private Community() {}

  public static Society found(
      Means means, SocialStore store, Executor thread, RandomGenerator random) {
    var society = new Society(means, thread, random);
    var gate = society.add(new Gate(society));

    society.add(new Friends(society, store.contacts()));

    Parties parties = society.add(new Parties(society, store.parties()));
    society.add(new GroupFinder(society, store.parties(), parties));

    society.add(new Guilds(society, gate, store.guilds()));

    var chats = society.add(new Chats(society, gate, store));

    society.add(new Moderation(society, store, gate, chats));

    society.add(new BankNews(society));
    return society;
  }

  /** Has every node read again those who knew a character. It needs no society of its own. */
  public static void announce(Peers peers, Deleted deletion) {
    reread(peers, Friends.NAME, deletion.contacts());
    reread(peers, Parties.NAME, deletion.fellows());
    reread(peers, Guilds.NAME, deletion.guildmates());
  }

  private static void reread(Peers peers, String feature, Set<Long> characters) {
    if (!characters.isEmpty()) {
      Society.reread(peers, feature, characters);
    }
  }
}
