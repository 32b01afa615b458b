package dev.throng.server.social.guild;

import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.Guild;
import dev.throng.server.social.Guest;
import dev.throng.server.store.social.guild.Charter;
import dev.throng.server.store.social.guild.Rank;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The members of one guild who are on this node. */
final class Chapter {
  final Set<Guest> guests = new LinkedHashSet<>();

  /** When the leader's absence may next be looked into. */
  long reviewAtMs = Long.MIN_VALUE;

  private final Map<Integer, Portrait> byRank = new HashMap<>();
  private Charter charter;

  Chapter(Charter charter) {
    this.charter = charter;
  }

  Charter charter() {
    return charter;
  }

  void renew(Charter latest) {
    if (latest.version() != charter.version()) {
      charter = latest;
      reloaded();
    }
  }

  void reloaded() {
    byRank.clear();
  }

  /** It is encoded once for all who have the rank. */
  Portrait portrait(Rank own, Rulebook rules) {
    return byRank.computeIfAbsent(
        own.id(),
        _ -> {
          Guild.Builder message =
              Guild.newBuilder()
                  .setName(charter.name())
                  .setMotd(charter.motd())
                  .setLeader(charter.leader().name())
                  .setRank(own.id())
                  .setMembers(charter.members())
                  .setCapacity(rules.guilds().capacity());
          charter.ranks().forEach(rank -> message.addRanks(Ranks.write(rank, rules)));
          return new Portrait(message.build());
        });
  }
}
