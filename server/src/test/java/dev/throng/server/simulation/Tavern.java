package dev.throng.server.simulation;

import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.engine.Game;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.ContactAction;
import dev.throng.protocol.message.GuildAction;
import dev.throng.protocol.message.PartyAction;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Two nodes of the {@link Commons}, with channels and commands of the game's own. */
abstract class Tavern {
  private static final String RULES =
      """
      version: 1
      text: {perSecond: 10, burst: 100}
      chat: {history: 3, keepHistory: 1m, nearbyRange: 10, nearbyHearers: 2}
      channels:
        trade: {name: Trade, joined: false, perSecond: 1}
        crew: {name: Crew, joined: false, optional: false}
        news: {name: News, readOnly: true}
        feast: {name: Feast, requires: {items: {pie: 9}}, refusal: Bring nine pies.}
      commands:
        cry: {usage: CHANNEL WORD, description: Has the game write.}
        enlist: {description: Joins the crew.}
        botch: {description: Fails.}
        storm: {description: Is for the staff., staff: true}
      """;

  static Game game;

  Commons commons;
  TestRealm realm;

  @BeforeAll
  static void load(@TempDir Path folder) throws Exception {
    game =
        Isles.gameIn(folder, Map.of("rules/chat.yaml", RULES))
            .withScripts(() -> List.of(Tavern::register));
  }

  @BeforeEach
  void start() {
    commons = new Commons(game, 7, 2);
    realm = commons.realm;
  }

  /** Its verdict and its message. */
  String answer(Player player, Action.Builder action) {
    ActionResult result = commons.act(player, action);
    return result.getVerdict() + " " + result.getMessage();
  }

  void formParty(Player leader, Player... others) {
    for (Player other : others) {
      commons.succeed(leader, Company.doing(PartyAction.Deed.INVITE, other.name));
      commons.succeed(other, Company.doing(PartyAction.Deed.ACCEPT, leader.name));
    }
  }

  void formGuild(Player leader, Player... others) {
    commons.succeed(leader, inGuild(GuildAction.Deed.CREATE, "Owls"));
    for (Player other : others) {
      commons.succeed(leader, inGuild(GuildAction.Deed.INVITE, other.name));
      commons.succeed(other, inGuild(GuildAction.Deed.ACCEPT, "Owls"));
    }
  }

  void block(Player player, Player other) {
    var deed = ContactAction.newBuilder().setDeed(ContactAction.Deed.BLOCK).setName(other.name);
    commons.succeed(player, Action.newBuilder().setContact(deed));
  }

  static Action.Builder inGuild(GuildAction.Deed deed, String name) {
    return Action.newBuilder().setGuild(GuildAction.newBuilder().setDeed(deed).setName(name));
  }

  static double dropped(SimNode node, String reason) {
    return node.meters.get("throng.chat.dropped").tag("reason", reason).counter().count();
  }

  private static void register(Handlers handlers) {
    handlers.on(
        Event.Command.class,
        "cry",
        (zone, event) -> {
          String channel = event.words().getFirst();
          for (String word : event.words().subList(1, event.words().size())) {
            if (channel.equals("notice")) {
              zone.announceToRealm(word);
            } else {
              zone.writeToChannel(channel, word, event.player());
            }
          }
        });
    handlers.on(Event.Command.class, "enlist", (_, event) -> event.player().joinChannel("crew"));
    handlers.on(Event.Command.class, "storm", (zone, _) -> zone.announceToRealm("Storm"));
    handlers.on(
        Event.Command.class,
        "botch",
        (zone, _) -> {
          zone.announceToRealm("Never heard");
          throw new IllegalStateException("botched");
        });
  }
}
