package dev.throng.server.simulation;

import static dev.throng.protocol.message.ContactAction.Deed.ACCEPT;
import static dev.throng.protocol.message.ContactAction.Deed.BLOCK;
import static dev.throng.protocol.message.ContactAction.Deed.DEED_UNSPECIFIED;
import static dev.throng.protocol.message.ContactAction.Deed.REJECT;
import static dev.throng.protocol.message.ContactAction.Deed.REMOVE;
import static dev.throng.protocol.message.ContactAction.Deed.REQUEST;
import static dev.throng.protocol.message.ContactAction.Deed.UNBLOCK;
import static dev.throng.protocol.message.ContactAction.Deed.WITHDRAW;
import static dev.throng.server.simulation.Acquaintance.book;
import static dev.throng.server.simulation.Acquaintance.contact;
import static dev.throng.server.simulation.Acquaintance.list;
import static dev.throng.server.simulation.Acquaintance.news;
import static dev.throng.server.simulation.Chatter.say;
import static dev.throng.server.simulation.Chatter.texts;
import static dev.throng.server.simulation.Chatter.whisper;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Game;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ContactAction.Deed;
import dev.throng.protocol.message.GuildAction;
import dev.throng.protocol.message.PartyAction;
import dev.throng.protocol.message.Person.Presence;
import dev.throng.protocol.message.TradeRequest;
import dev.throng.protocol.message.Verdict;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ada is in the town, on one node, and Bob is in the harbour, on another. */
class FriendTests {
  private static Game game;

  private final Commons commons = new Commons(game, 7, 2);
  private final TestRealm realm = commons.realm;
  private final Player ada = commons.inTown("Ada");
  private final Player bob = commons.inHarbour("Bob");

  @BeforeAll
  static void load(@TempDir Path folder) throws Exception {
    String rules = "{version: 1, friends: {mostFriends: 2, mostRequests: 2, mostBlocked: 2}}";
    game = Isles.gameIn(folder, Map.of("rules/friends.yaml", rules));
  }

  @Test
  void onlyFriendsSeeWhereEachOtherAreAndTravelShowsNobodyAsOffline() {
    assertThat(ada.node()).isNotSameAs(bob.node());
    succeed(ada, REQUEST, " bOB");
    assertThat(list(ada)).containsExactly("Bob REQUESTED");
    assertThat(list(bob)).containsExactly("Ada REQUESTING");

    succeed(bob, ACCEPT, "Ada");
    assertThat(list(ada)).containsExactly("Bob FRIEND harbour");
    assertThat(list(bob)).containsExactly("Ada FRIEND town");
    assertThat(texts(bob, "notice"))
        .containsExactly("Ada would like to be your friend.", "Ada is now your friend.");

    Isles.go(realm, bob, Isles.WAY_OUT, "town");
    realm.run(0.5);
    assertThat(list(ada)).containsExactly("Bob FRIEND town");
    assertThat(news(bob).getLast().getReset()).isTrue();
    assertThat(texts(ada, "notice")).containsExactly("Bob is now your friend.");

    long leftMs = realm.steadyClock.millis();
    bob.leave();
    realm.run(1);
    assertThat(verdict(ada, REQUEST, "Bob")).isEqualTo(Verdict.ALREADY); // It has her read again.
    assertThat(book(ada).get("Bob").getPerson())
        .matches(it -> it.getPresence() == Presence.OFFLINE && it.getMap().isEmpty())
        .matches(it -> it.getLastSeenMs() >= leftMs);

    Player back = Isles.again(realm, bob);
    realm.run(0.5);
    assertThat(texts(ada, "notice")).endsWith("Bob has gone offline.", "Bob has come online.");

    succeed(back, REMOVE, "Ada");
    assertThat(list(ada)).isEqualTo(list(back)).isEmpty();
    assertThat(realm.nodes).allMatch(node -> node.gauge("contacts.followed") == 0);
  }

  @Test
  void requestWaitsForOneWhoIsOfflineUntilItLapses() {
    long cyId = commons.enrol("Cy");
    succeed(ada, REQUEST, "Cy");
    succeed(bob, REQUEST, "Cy");
    realm.wallOrigin = realm.wallOrigin.plus(Duration.ofDays(13));
    Player cy = Isles.settled(realm, realm.logIn(cyId, "Cy"));
    succeed(cy, ACCEPT, "Ada");
    assertThat(list(cy)).containsExactly("Ada FRIEND town", "Bob REQUESTING");

    realm.wallOrigin = realm.wallOrigin.plus(Duration.ofDays(1));
    assertThat(verdict(cy, ACCEPT, "Bob")).isEqualTo(Verdict.NOT_INVITED);
    assertThat(list(cy)).containsExactly("Ada FRIEND town");
    succeed(bob, REQUEST, "Cy");
  }

  @Test
  void requestCanBeRejectedWithdrawnOrCrossedAndNotMadeUp() {
    for (Deed deed : List.of(ACCEPT, REJECT, WITHDRAW)) {
      assertThat(verdict(ada, deed, "Bob")).isEqualTo(Verdict.NOT_INVITED);
    }
    succeed(ada, REQUEST, "Bob");
    assertThat(verdict(ada, ACCEPT, "Bob")).isEqualTo(Verdict.NOT_INVITED);
    assertThat(verdict(ada, REQUEST, "Bob")).isEqualTo(Verdict.ALREADY);
    assertThat(verdict(ada, REMOVE, "Bob")).isEqualTo(Verdict.UNAVAILABLE);
    assertThat(verdict(ada, DEED_UNSPECIFIED, "Bob")).isEqualTo(Verdict.INVALID);
    assertThat(verdict(ada, BLOCK, "ada")).isEqualTo(Verdict.INVALID);
    for (String name : List.of("", "Zed", "%", "Bob\0", "B".repeat(600))) {
      assertThat(verdict(ada, REQUEST, name)).isEqualTo(Verdict.UNKNOWN);
    }
    succeed(bob, REJECT, "Ada");
    assertThat(list(ada)).isEqualTo(list(bob)).isEmpty();
    succeed(ada, REQUEST, "Bob");
    succeed(ada, WITHDRAW, "Bob");
    assertThat(list(ada)).isEqualTo(list(bob)).isEmpty();

    var _ = commons.begin(ada, contact(REQUEST, "Bob"));
    succeed(bob, REQUEST, "Ada");
    assertThat(list(ada)).containsExactly("Bob FRIEND harbour");
    assertThat(list(bob)).containsExactly("Ada FRIEND town");
  }

  @Test
  void everyListHasALimitAndARefusalLeavesTheRequestWaiting() {
    Player cy = commons.inTown("Cy");
    Player di = commons.inTown("Di");
    succeed(bob, REQUEST, "Ada");
    succeed(cy, REQUEST, "Ada");
    assertThat(full(di, REQUEST, "Ada")).isEqualTo("Too many requests are waiting for Ada.");
    succeed(bob, REQUEST, "Cy");
    assertThat(full(bob, REQUEST, "Di")).startsWith("Too many of your requests");

    succeed(ada, ACCEPT, "Bob");
    succeed(ada, REQUEST, "Di");
    succeed(ada, ACCEPT, "Cy");
    assertThat(full(di, ACCEPT, "Ada")).isEqualTo("Ada has no room for another friend.");
    assertThat(full(di, REQUEST, "Ada")).isEqualTo("Ada has no room for another friend.");
    assertThat(list(di)).containsExactly("Ada REQUESTING");
    succeed(di, REJECT, "Ada");
    assertThat(full(ada, REQUEST, "Di")).startsWith("Your list of friends is full.");

    succeed(di, BLOCK, "Ada");
    succeed(di, BLOCK, "Bob");
    assertThat(full(di, BLOCK, "Cy")).startsWith("Your list of blocks is full.");
    assertThat(di.node().meters.counter("throng.contacts.full", "list", "blocked").count()).isOne();
  }

  @Test
  void blockEndsAFriendshipAndStopsAllElseUntilItIsLifted() {
    succeed(ada, REQUEST, "Bob");
    succeed(bob, ACCEPT, "Ada");
    commons.succeed(bob, guild(GuildAction.Deed.CREATE, "Gulls"));
    succeed(ada, BLOCK, "Bob");
    assertThat(list(ada)).containsExactly("Bob BLOCKED");
    assertThat(list(bob)).isEmpty();

    commons.succeed(bob, say("world", "unheard"));
    var invitation = PartyAction.newBuilder().setDeed(PartyAction.Deed.INVITE).setName("Ada");
    assertThat(
            List.of(
                contact(REQUEST, "Ada"),
                whisper("Ada", "psst"),
                Action.newBuilder().setParty(invitation),
                guild(GuildAction.Deed.INVITE, "Ada")))
        .allMatch(action -> commons.act(bob, action).getVerdict() == Verdict.BLOCKED);
    assertThat(verdict(ada, REQUEST, "Bob")).isEqualTo(Verdict.BLOCKED);
    assertThat(verdict(bob, UNBLOCK, "Ada")).isEqualTo(Verdict.UNAVAILABLE);

    Isles.go(realm, bob, Isles.WAY_OUT, "town");
    realm.run(0.5);
    assertThat(commons.act(bob, trade(ada)).getVerdict()).isEqualTo(Verdict.BLOCKED);
    assertThat(commons.act(ada, trade(bob)).getVerdict()).isEqualTo(Verdict.BLOCKED);
    realm.hide(ada, true);
    realm.run(0.3);
    assertThat(commons.act(bob, trade(ada)).getVerdict()).isEqualTo(Verdict.NO_TARGET);
    realm.hide(ada, false);

    succeed(bob, BLOCK, "Ada");
    succeed(bob, UNBLOCK, "Ada");
    assertThat(list(ada)).containsExactly("Bob BLOCKED");
    succeed(ada, UNBLOCK, "Bob");
    commons.succeed(bob, say("world", "heard"));
    commons.succeed(bob, trade(ada));
    assertThat(texts(ada, "world")).containsExactly("heard");
  }

  @Test
  void blockStopsATradeFromTheFirstMomentAfterAMove() {
    Player cy = commons.inTown("Cy");
    succeed(ada, BLOCK, "Cy");

    var _ = ada.node().moves.drainToStop(Duration.ofSeconds(10));
    realm.await("the town has moved", 10, () -> cy.node().equals(bob.node()) && cy.isPlaying());

    assertThat(commons.act(cy, trade(ada)).getVerdict()).isEqualTo(Verdict.BLOCKED);
    assertThat(commons.act(ada, trade(cy)).getVerdict()).isEqualTo(Verdict.BLOCKED);
  }

  @Test
  void oneWhoHasAskedTooOftenMustWaitOnEveryNodeAndCanStillBlock() {
    for (int i = 0; i < 19; i++) {
      var _ = commons.begin(bob, contact(REQUEST, "Zed"));
    }
    assertThat(verdict(bob, REQUEST, "Zed")).isEqualTo(Verdict.UNKNOWN);
    Isles.go(realm, bob, Isles.WAY_OUT, "town");

    assertThat(verdict(bob, REQUEST, "Ada")).isEqualTo(Verdict.TOO_OFTEN);
    succeed(bob, BLOCK, "Ada");
    succeed(bob, UNBLOCK, "Ada");
    realm.run(8);
    succeed(bob, REQUEST, "Ada");
  }

  @Test
  void longestListWithTheLongestNamesArrivesWhole() {
    long cyId = commons.enrol("Cy");
    Commons.DATABASE.execute(
        """
        with many as (
          insert into characters (id, account_id, realm, name, class)
          select 1000 + n, ?, 'r', repeat('𠮷', 31) || chr(131072 + n), 'sailor'
          from generate_series(1, 1200) n returning id)
        insert into contacts (character_id, other, tie, since)
        select ?, id, 'friend', now() from many
        """,
        cyId,
        cyId);

    Player cy = Isles.settled(realm, realm.logIn(cyId, "Cy"));
    realm.await("the whole list", 20, () -> book(cy).size() == 1_200);

    assertThat(cy.isPlaying()).isTrue();
    assertThat(news(cy)).allMatch(part -> part.getSerializedSize() < 8_192);
  }

  @Test
  void nameThatHasPassedToAnotherCharacterShowsTheNewOne() {
    long first = commons.enrol("Cy");
    succeed(ada, BLOCK, "Cy");
    Commons.DATABASE.execute("delete from characters where id = ?", first);
    Commons.DATABASE.execute("delete from character_names where character_id = ?", first);
    commons.enrol("Cy");

    succeed(ada, REQUEST, "Cy");

    assertThat(list(ada)).containsExactly("Cy REQUESTED");
  }

  private void succeed(Player player, Deed deed, String name) {
    commons.succeed(player, contact(deed, name));
  }

  private Verdict verdict(Player player, Deed deed, String name) {
    return commons.act(player, contact(deed, name)).getVerdict();
  }

  private String full(Player player, Deed deed, String name) {
    var result = commons.act(player, contact(deed, name));
    assertThat(result.getVerdict()).isEqualTo(Verdict.NO_ROOM);
    return result.getMessage();
  }

  private static Action.Builder guild(GuildAction.Deed deed, String name) {
    return Action.newBuilder().setGuild(GuildAction.newBuilder().setDeed(deed).setName(name));
  }

  private static Action.Builder trade(Player with) {
    return Action.newBuilder()
        .setTradeRequest(TradeRequest.newBuilder().setPlayer(with.entityId()));
  }
}
