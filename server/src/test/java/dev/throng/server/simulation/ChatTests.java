package dev.throng.server.simulation;

import static dev.throng.server.simulation.Chatter.channels;
import static dev.throng.server.simulation.Chatter.command;
import static dev.throng.server.simulation.Chatter.lines;
import static dev.throng.server.simulation.Chatter.say;
import static dev.throng.server.simulation.Chatter.shown;
import static dev.throng.server.simulation.Chatter.texts;
import static dev.throng.server.simulation.Chatter.tune;
import static dev.throng.server.simulation.Chatter.whisper;
import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.core.view.View;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.GuildAction;
import dev.throng.protocol.message.PartyAction;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Place;
import dev.throng.protocol.message.Slot;
import dev.throng.protocol.wire.Frames;
import dev.throng.server.zone.Ticket;
import dev.throng.server.zone.ZoneId;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Who hears what. */
class ChatTests extends Tavern {
  @Test
  void eachChannelReachesItsOwnAudience() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    Player cy = commons.inHarbour("Cy");
    assertThat(cy.node()).isNotSameAs(ada.node());
    commons.succeed(ada, say("nearby", "near"));
    commons.succeed(ada, say("map", "town"));
    commons.succeed(ada, say("world", "all"));
    commons.succeed(ada, whisper("cy", "psst"));

    assertThat(texts(bob, "nearby")).containsExactly("near");
    assertThat(lines(bob, "nearby").getFirst().getEntity()).isEqualTo(ada.entityId());
    assertThat(texts(bob, "map")).containsExactly("town");
    assertThat(texts(bob, "whisper")).isEmpty();
    assertThat(texts(cy, "nearby")).isEmpty();
    assertThat(texts(cy, "map")).isEmpty();
    assertThat(texts(cy, "world")).containsExactly("all");
    assertThat(lines(cy, "whisper"))
        .isEqualTo(lines(ada, "whisper"))
        .singleElement()
        .extracting(ChatLine::getSender, ChatLine::getTo, ChatLine::getSource)
        .containsExactly("Ada", "Cy", ChatLine.Source.PLAYER);
  }

  @Test
  void nearbyReachesTheNearestFewWithinRange() {
    Player ada = commons.inTown("Ada");
    List<Player> others = List.of("Bob", "Cy", "Di").stream().map(commons::inTown).toList();
    realm.teleport(ada, at(50, 50));
    realm.teleport(others.get(0), at(59, 50));
    realm.teleport(others.get(1), at(61, 50));
    realm.run(0.5);
    commons.succeed(ada, say("nearby", "far"));
    realm.teleport(others.get(1), at(52, 50));
    realm.teleport(others.get(2), at(51, 50));
    realm.run(0.5);
    commons.succeed(ada, say("nearby", "crowded"));

    assertThat(others)
        .map(it -> texts(it, "nearby"))
        .containsExactly(List.of("far"), List.of("crowded"), List.of("crowded"));
    assertThat(texts(ada, "nearby")).containsExactly("far", "crowded");
  }

  @Test
  void thoseWhoAreKickedOnAnotherNodeMissTheVeryNextLine() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    Player cy = commons.inHarbour("Cy");
    formParty(ada, bob, cy);
    formGuild(ada, bob, cy);
    commons.succeed(ada, say("party", "before"));
    commons.succeed(ada, say("guild", "before"));

    // Their node finds word of the kicks and the lines waiting together.
    bob.node().stall(2);
    commons.succeed(ada, Company.doing(PartyAction.Deed.KICK, "Bob"));
    commons.succeed(ada, inGuild(GuildAction.Deed.KICK, "Bob"));
    for (String text : List.of("he is gone", "at last")) {
      var _ = commons.begin(ada, say("party", text));
      var _ = commons.begin(ada, say("guild", text));
    }
    realm.run(3);

    for (String channel : List.of("party", "guild")) {
      assertThat(texts(bob, channel)).containsExactly("before");
      assertThat(texts(cy, channel)).containsExactly("before", "he is gone", "at last");
      assertThat(answer(bob, say(channel, "hello?")))
          .isEqualTo("NOT_PERMITTED You are not in a " + channel + ".");
    }
    assertThat(channels(bob)).doesNotContain("party", "guild");
    assertThat(channels(cy)).contains("party", "guild");
  }

  @Test
  void oneWhoIsBlockedIsNotHeardLiveOrInHistory() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    block(bob, ada);
    commons.succeed(ada, say("world", "from Ada"));
    commons.succeed(ada, command("cry", "world about-Ada"));
    commons.succeed(bob, say("world", "from Bob"));

    assertThat(answer(ada, whisper("Bob", "hi")))
        .isEqualTo("BLOCKED Bob is not taking your whispers.");
    assertThat(answer(bob, whisper("Ada", "hi"))).isEqualTo("BLOCKED You have blocked Ada.");
    Isles.go(realm, bob, Isles.WAY_OUT, "town");
    realm.teleport(ada, bob.position());
    realm.run(0.5);
    commons.succeed(ada, say("nearby", "from Ada"));

    assertThat(shown(bob, "world")).containsExactly("from Bob");
    assertThat(texts(bob, "nearby")).isEmpty();
    assertThat(texts(bob, "whisper")).isEmpty();
    assertThat(texts(ada, "world")).containsExactly("from Ada", "about-Ada", "from Bob");
  }

  @Test
  void anotherRealmHearsNothing() {
    commons = new Commons(game, 7, 1, plan -> plan.realms = List.of("r", "west"));
    realm = commons.realm;
    Player ada = commons.inTown("Ada");
    commons.succeed(ada, say("world", "earlier"));
    long id = realm.createCharacter("Wes", at(0, 0));
    String token =
        realm.issue(new Ticket(id, id, "login", ZoneId.ofLayer("west", "town", 1))).join();
    var ticket = new dev.throng.client.Ticket("cluster", TestRealm.FIRST_PORT, false, token, id);
    Player wes = Isles.settled(realm, new Player(realm, id, "Wes", ticket, new View()));

    for (String channel : List.of("nearby", "map", "world")) {
      commons.succeed(ada, say(channel, "east"));
      commons.succeed(wes, say(channel, "west"));
      assertThat(texts(wes, channel)).containsExactly("west");
    }
    commons.succeed(ada, command("cry", "notice east"));
    assertThat(texts(wes, "notice")).isEmpty();
    assertThat(answer(ada, whisper("Wes", "hi")))
        .isEqualTo("UNKNOWN There is nobody of that name.");
  }

  @Test
  void channelsOfTheGameFollowChoicesScriptsAndConditions() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    assertThat(channels(ada))
        .containsExactly("nearby", "map", "world", "(trade)", "news.", "feast", "whisper");

    commons.succeed(ada, tune("trade", true));
    commons.succeed(ada, tune("world", false));
    commons.succeed(ada, command("enlist", ""));
    var _ = Isles.discardPie(ada);
    realm.run(1.5);
    commons.succeed(ada, say("crew", "aboard"));
    commons.succeed(ada, say("trade", "pies for sale"));
    commons.succeed(bob, say("world", "hello"));
    commons.succeed(bob, say("feast", "cheers"));
    assertThat(texts(bob, "crew")).isEmpty();
    assertThat(texts(bob, "trade")).isEmpty();
    assertThat(answer(ada, say("feast", "hi"))).isEqualTo("NOT_PERMITTED Bring nine pies.");

    ada.leave();
    realm.run(1);
    Player again = Isles.again(realm, ada);
    realm.run(0.5);
    assertThat(channels(again))
        .containsExactly("nearby", "map", "(world)", "trade", "crew", "news.", "whisper");
    for (Player player : List.of(ada, again)) {
      assertThat(texts(player, "world")).isEmpty();
      assertThat(texts(player, "feast")).isEmpty();
    }
  }

  @Test
  void everyRefusalSaysWhy() {
    Player ada = commons.inTown("Ada");
    commons.enrol("Bob");

    assertThat(
            List.of(
                say("nowhere", "hi"),
                say("notice", "hi"),
                say("trade", "hi"),
                say("crew", "hi"),
                say("news", "hi"),
                say("world", " "),
                tune("crew", true),
                tune("whisper", false),
                whisper("bob", "hi"),
                whisper("ada", "hi"),
                whisper("", "hi")))
        .map(action -> answer(ada, action))
        .containsExactly(
            "UNKNOWN There is no such channel.",
            "NOT_PERMITTED Only the game and its operators give notices.",
            "NOT_PERMITTED You have not joined Trade.",
            "NOT_PERMITTED That channel is not open to you.",
            "NOT_PERMITTED News is only for reading.",
            "INVALID The text is empty.",
            "NOT_PERMITTED That channel cannot be joined or left at will.",
            "NOT_PERMITTED That channel cannot be joined or left at will.",
            "OFFLINE Bob is not online.",
            "INVALID You cannot whisper to yourself.",
            "UNKNOWN There is nobody of that name.");
  }

  @Test
  void channelHasOnePaceOnAllNodes() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    commons.succeed(ada, tune("trade", true));
    commons.succeed(bob, tune("trade", true));
    for (int i = 0; i < 3; i++) {
      var _ = commons.begin(ada, say("trade", "pies"));
    }
    realm.run(0.3);

    assertThat(answer(bob, say("trade", "fish")))
        .isEqualTo("BUSY Too many are talking in that channel. Try again in 1 s.");
    realm.run(1);
    commons.succeed(bob, say("trade", "fish"));
    assertThat(texts(ada, "trade")).containsExactly("pies", "pies", "pies", "fish");
  }

  @Test
  void linkShowsWhatTheServerKnowsOfAnItemThatTheSpeakerHas() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    Pick pies = inBag(0).setCount(500).build();

    commons.succeed(ada, linking("See \uFFFC", List.of(pies)));
    for (Pick.Builder forged : List.of(inBag(1), inBag(-1), inBag(0).setItem("crown"))) {
      assertThat(answer(ada, linking("\uFFFC", List.of(forged.build())))).startsWith("CHANGED");
    }
    assertThat(answer(ada, linking("\uFFFC\uFFFC", List.of(pies)))).startsWith("INVALID");
    assertThat(answer(ada, linking("\uFFFC".repeat(4), List.of(pies, pies, pies, pies))))
        .isEqualTo("INVALID A line may link at most 3 items.");

    assertThat(lines(bob, "world"))
        .flatMap(ChatLine::getLinksList)
        .map(link -> link.getStack().getCount() + " " + link.getKind().getName())
        .containsExactly("9 Pie");
  }

  @Test
  void badUtf8EndsItsSendersSessionAndReachesNobody() {
    Player ada = commons.inTown("Ada");
    long id = commons.enrol("Bob");

    // A euro sign; then one that is cut short, an overlong line feed and half of a surrogate pair.
    sayBytes(id, "e282ac");
    for (String hex : List.of("e28221", "e0808a", "eda080")) {
      assertThat(sayBytes(id, hex).farewell.getReason()).as(hex).isEqualTo(Reason.MALFORMED);
    }
    commons.succeed(ada, say("world", "still here"));

    assertThat(texts(ada, "world")).containsExactly("€", "still here");
  }

  /** Enters, and says three bytes to the world. */
  private Puppet sayBytes(long characterId, String hex) {
    var puppet = new Puppet(realm, realm.newAddress());
    puppet.enter(realm.ticketFor(characterId, false), characterId);
    realm.await("a puppet enters", 5, () -> puppet.entered != null);
    Action.Builder action = say("world", "???").setNumber(1);
    byte[] frame = Frames.encode(Envelope.newBuilder().setAction(action).build());
    int at = new String(frame, StandardCharsets.ISO_8859_1).indexOf("???");
    System.arraycopy(HexFormat.of().parseHex(hex), 0, frame, at, 3);
    puppet.line.sendFrame(frame);
    realm.run(1);
    return puppet;
  }

  private static Pick.Builder inBag(int index) {
    return Pick.newBuilder().setSlot(Slot.newBuilder().setPlace(Place.PLACE_BAG).setIndex(index));
  }

  private static Action.Builder linking(String text, List<Pick> links) {
    Action.Builder action = say("world", text);
    action.getChatBuilder().addAllLinks(links);
    return action;
  }
}
