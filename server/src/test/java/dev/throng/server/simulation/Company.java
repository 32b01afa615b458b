package dev.throng.server.simulation;

import dev.throng.engine.Game;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Party;
import dev.throng.protocol.message.PartyAction;
import dev.throng.protocol.message.PartyAction.Deed;
import dev.throng.protocol.message.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Two nodes of the {@link Commons}, with parties of three and an activity in the cave. */
abstract class Company {
  private static Game game;

  Commons commons;
  TestRealm realm;

  @BeforeAll
  static void load(@TempDir Path folder) throws Exception {
    String rules =
        """
        version: 1
        parties:
          size: 3
          answerWithin: 5s
          confirmWithin: 5s
          passLeadAfter: 30s
          dropAfter: 50s
          evictAfter: 5s
        classes: {priest: {name: Priest}}
        activities:
          delve:
            name: Delve
            map: Cave
            roles: {oar: {name: Oar}, helm: {name: Helm}}
          vigil:
            name: Vigil
            map: cave
            roles: {oar: {name: Oar}, cantor: {name: Cantor, classes: [priest]}}
          abyss:
            name: Abyss
            map: cave
            requires: {level: 9}
            refusal: Grow up first.
            roles: {oar: {name: Oar, count: 2}}
          regatta:
            name: Regatta
            map: lagoon
            roles: {oar: {name: Oar, count: 3}}
        """;
    game =
        Isles.gameIn(
            folder,
            Map.of(
                "rules/parties.yaml",
                rules,
                "maps/lagoon/map.yaml",
                "{version: 1, size: 200, instanced: true}"));
  }

  @BeforeEach
  void start() {
    commons = new Commons(game, 7, 2);
    realm = commons.realm;
  }

  static Action.Builder doing(Deed deed, String name) {
    return Action.newBuilder().setParty(PartyAction.newBuilder().setDeed(deed).setName(name));
  }

  Verdict act(Player player, Deed deed, String name) {
    return commons.act(player, doing(deed, name)).getVerdict();
  }

  void form(Player leader, Player... others) {
    for (Player other : others) {
      commons.succeed(leader, doing(Deed.INVITE, other.name));
      commons.succeed(other, doing(Deed.ACCEPT, leader.name));
    }
  }

  static Party party(Player player) {
    return Commons.told(player, Envelope::hasParty, Envelope::getParty).getLast();
  }

  static List<String> members(Player player) {
    return party(player).getMembersList().stream().map(it -> it.getPerson().getName()).toList();
  }

  static List<String> notices(Player player) {
    return Commons.told(player, Envelope::hasChatLine, Envelope::getChatLine).stream()
        .map(ChatLine::getText)
        .toList();
  }

  static void block(Player player, Player other) {
    Commons.DATABASE.execute(
        "insert into contacts (character_id, other, tie, since) values (?, ?, 'blocked', now())",
        player.characterId,
        other.characterId);
  }

  /** The name of the table, for each row that parties and the finder have. */
  static List<String> rows() {
    return Commons.DATABASE.select(
        """
        select 'parties' from parties union all select 'members' from party_members
        union all select 'invitations' from party_invitations
        union all select 'tickets' from finder_tickets
        """);
  }
}
