package dev.throng.server.simulation;

import static dev.throng.server.simulation.Acquaintance.contact;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Game;
import dev.throng.protocol.message.ContactAction;
import dev.throng.protocol.message.Contacts;
import dev.throng.protocol.message.GuildAction;
import dev.throng.protocol.message.PartyAction;
import dev.throng.protocol.message.Person;
import dev.throng.protocol.message.Person.Presence;
import dev.throng.server.peers.Peers;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.Role;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ada is a GM who hides in the town. Bob is in the harbour, on another node. */
class HidingTests {
  private static Game game;

  private final Precinct precinct = new Precinct(game);
  private final Commons commons = precinct.commons;
  private final TestRealm realm = precinct.realm;
  private final Player ada = precinct.appoint(commons.inTown("Ada"), Role.GM);
  private final Player bob = commons.inHarbour("Bob");

  @BeforeAll
  static void load(@TempDir Path folder) throws Exception {
    game = Isles.gameIn(folder);
  }

  @Test
  void friendsPartyAndGuildTakeHerToBeOfflineButTheStaffDoNot() {
    befriend();
    commons.succeed(bob, Company.doing(PartyAction.Deed.INVITE, "Ada"));
    commons.succeed(ada, Company.doing(PartyAction.Deed.ACCEPT, "Bob"));
    Guildhall.found(commons, "Owls", bob, ada);
    commons.succeed(bob, Guildhall.deed(GuildAction.Deed.OPEN_ROSTER, ""));
    Player cy = precinct.appoint(commons.inHarbour("Cy"), Role.MODERATOR);

    precinct.succeed(ada, "hide");
    realm.run(1);

    assertThat(asBobSeesHer())
        .allMatch(it -> it.getPresence() == Presence.OFFLINE && it.getMap().isEmpty());
    assertThat(commons.act(bob, Chatter.whisper("Ada", "there?")).getMessage())
        .isEqualTo("Ada is not online.");
    assertThat(commons.act(cy, Company.doing(PartyAction.Deed.INVITE, "Ada")).getMessage())
        .isEqualTo("Ada is not online.");
    assertThat(precinct.succeed(cy, "find Ada")).contains("in r/town");
    precinct.succeed(ada, "give Ada pie");

    precinct.succeed(ada, "hide off");
    realm.run(1);
    assertThat(asBobSeesHer()).allMatch(it -> it.getMap().equals("town"));
  }

  @Test
  void noJourneyOrMoveShowsHerForAMomentAndANewLoginDoes() {
    befriend();
    precinct.succeed(ada, "hide");
    realm.run(1);
    bob.heard.clear();

    precinct.succeed(ada, "goto Bob");
    arrive();
    SimNode first = ada.node();
    var _ = first.moves.drainToStop(ofSeconds(10));
    realm.run(4);

    assertThat(ada.node()).isNotSameAs(first);
    assertThat(Acquaintance.news(bob))
        .flatMap(Contacts::getContactsList)
        .isNotEmpty()
        .allMatch(it -> it.getPerson().getPresence() == Presence.OFFLINE);
    ada.leave();
    realm.run(1);
    Isles.again(realm, ada);
    realm.run(1);
    assertThat(Acquaintance.list(bob)).containsExactly("Ada FRIEND harbour");
  }

  @Test
  void roleThatIsTakenInMidTravelEndsIt() {
    precinct.succeed(ada, "hide");
    SimNode first = ada.node();
    Isles.setOut(realm, ada, Isles.TO_HARBOUR);
    for (int steps = 0; steps < 5_000 && first.society.guest(ada.characterId) != null; steps++) {
      realm.run(0.001);
    }
    assertThat(realm.nodes).allMatch(node -> node.society.guest(ada.characterId) == null);

    Precinct.STORE.staff().appoint(precinct.order(Deed.ROLE, ada), Role.PLAYER);
    var call = new Peers.Call<>("moderation-catch-up", String.class, Boolean.class);
    Peers peers = bob.node().means.peers();
    var _ = peers.ask(peers.self(), call, "", ofSeconds(1));
    arrive();

    assertThat(bob.viewOf(ada)).isNotNull();
    assertThat(bob.node().society.census().find(ada.characterId)).isPresent();
  }

  @Test
  void operatorCanShowHerAndWhomItHasHiddenStaysSoWithoutARole() {
    befriend();
    precinct.succeed(ada, "hide");

    var _ = ada.node().host.hide(ada.characterId, false);
    realm.run(1);
    assertThat(Acquaintance.list(bob)).containsExactly("Ada FRIEND town");

    var _ = ada.node().host.hide(ada.characterId, true);
    precinct.appoint(ada, Role.PLAYER);
    Isles.go(realm, ada, Isles.TO_HARBOUR, "harbour");
    realm.run(1);
    assertThat(bob.viewOf(ada)).isNull();
  }

  private void befriend() {
    commons.succeed(bob, contact(ContactAction.Deed.REQUEST, "Ada"));
    commons.succeed(ada, contact(ContactAction.Deed.ACCEPT, "Bob"));
  }

  private List<Person> asBobSeesHer() {
    return List.of(
        Acquaintance.book(bob).get("Ada").getPerson(),
        Company.party(bob).getMembersList().getLast().getPerson(),
        Guildhall.rosterOf(bob).get("Ada").getPerson());
  }

  private void arrive() {
    realm.await("Ada comes to the harbour", 10, () -> ada.isIn("harbour"));
    realm.run(1);
  }
}
