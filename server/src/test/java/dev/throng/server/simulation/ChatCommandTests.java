package dev.throng.server.simulation;

import static dev.throng.server.simulation.Chatter.command;
import static dev.throng.server.simulation.Chatter.commands;
import static dev.throng.server.simulation.Chatter.lines;
import static dev.throng.server.simulation.Chatter.say;
import static dev.throng.server.simulation.Chatter.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.protocol.message.ChatLine;
import dev.throng.server.social.chat.Notices;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.Role;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Slash commands, and the lines of scripts and operators. */
class ChatCommandTests extends Tavern {
  @Test
  void scriptWritesAsTheGameOnEveryNodeUnlessItFails() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    commons.succeed(ada, command("CRY", "notice  Hark\uFF01"));
    commons.succeed(ada, command("cry", "news extra"));
    commons.succeed(ada, command("cry", "party alone"));
    formParty(ada, bob);
    commons.succeed(ada, command("cry", "party together"));

    assertThat(answer(ada, command("botch", ""))).startsWith("SCRIPT_FAILED");
    assertThat(answer(ada, command("dance", ""))).isEqualTo("UNKNOWN There is no such command.");
    assertThat(texts(bob, "notice")).contains("Hark\uFF01").doesNotContain("Never heard");
    assertThat(texts(bob, "party")).containsExactly("together");
    assertThat(lines(bob, "news"))
        .singleElement()
        .extracting(ChatLine::getSource, ChatLine::getSender, ChatLine::getText)
        .containsExactly(ChatLine.Source.GAME, "", "extra");
    assertThat(dropped(ada.node(), "no_audience")).isOne();
  }

  @Test
  void scriptReachesTheGroupsOfOneWhoIsComingOrGoing() {
    commons = new Commons(game.withScripts(() -> List.of(ChatCommandTests::herald)), 7, 2);
    realm = commons.realm;
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    formParty(ada, bob);
    formGuild(ada, bob);

    Isles.go(realm, bob, Isles.TO_HARBOUR, "harbour");
    realm.run(1);
    bob.leave();
    realm.run(1);

    assertThat(texts(ada, "party")).containsExactly("Bob comes");
    assertThat(texts(ada, "guild")).containsExactly("Bob goes", "Bob goes");
  }

  @Test
  void floodFromAScriptIsCutAndLeavesPlayersTheirTurn() {
    Player ada = commons.inTown("Ada");
    commons.succeed(ada, command("cry", "world" + " a".repeat(50)));
    commons.succeed(ada, say("world", "hush"));

    assertThat(texts(ada, "world")).hasSize(22).endsWith("hush");
    assertThat(dropped(ada.node(), "too_fast")).isEqualTo(29);
  }

  @Test
  void commandForTheStaffNeedsARoleAndIsLoggedAndAMuteStopsAnyCommand() {
    var precinct = new Precinct(game);
    commons = precinct.commons;
    Player ada = commons.inTown("Ada");
    assertThat(answer(ada, command("storm", "")))
        .isEqualTo("NOT_PERMITTED You may not use /storm.");
    assertThat(commands(ada)).containsExactly("botch", "cry", "enlist");

    precinct.appoint(ada, Role.MODERATOR);
    commons.succeed(ada, command("storm", "at sea"));
    commons.succeed(ada, say("news", "Take cover"));
    assertThat(commands(ada)).contains("storm");
    assertThat(lines(ada, "news").getFirst().getStaff()).isTrue();
    assertThat(precinct.entries().getLast())
        .extracting(it -> it.by(), it -> it.deed(), it -> it.detail(), it -> it.outcome())
        .containsExactly("Ada", "command", "/storm at sea", "done");

    precinct.impose(Deed.MUTE, ada, Duration.ofHours(1));
    precinct.realm.run(2.5);
    assertThat(answer(ada, command("cry", "world psst"))).startsWith("MUTED");
    assertThat(texts(ada, "world")).isEmpty();
  }

  @Test
  void operatorLearnsWhichNodeHasMissedANotice() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    List<String> peers = realm.nodes.stream().map(node -> node.means.peers().self()).toList();

    var first = notice(peers, "Soon");
    realm.run(0.3);
    bob.node().lostCache = true;
    var second = notice(peers, "Now");
    realm.run(3.5);

    assertThat(first).isCompletedWithValue(List.of());
    assertThat(second).isCompletedWithValue(List.of(peers.getLast()));
    assertThat(texts(ada, "notice")).containsExactly("Soon", "Now");
    assertThat(lines(bob, "notice"))
        .singleElement()
        .extracting(ChatLine::getSource, ChatLine::getText)
        .containsExactly(ChatLine.Source.OPERATOR, "Soon");
  }

  private static void herald(Handlers handlers) {
    handlers.on(
        Event.Joined.class,
        null,
        (zone, event) ->
            zone.writeToChannel("party", event.player().name() + " comes", event.player()));
    handlers.on(
        Event.Leaving.class,
        null,
        (zone, event) ->
            zone.writeToChannel("guild", event.player().name() + " goes", event.player()));
  }

  private CompletableFuture<List<String>> notice(List<String> peers, String text) {
    return Notices.give(realm.nodes.getFirst().means.peers(), peers, List.of("r"), text, 0);
  }
}
