package dev.throng.server.simulation;

import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.ALREADY;
import static dev.throng.protocol.message.Verdict.INVALID;
import static dev.throng.protocol.message.Verdict.NOT_INVITED;
import static dev.throng.protocol.message.Verdict.NOT_PERMITTED;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static dev.throng.protocol.message.Verdict.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Activities;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Finder;
import dev.throng.protocol.message.FinderAction;
import dev.throng.protocol.message.Party;
import dev.throng.protocol.message.PartyAction.Deed;
import dev.throng.protocol.message.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GroupFinderTests extends Company {
  @Test
  void playersOnTwoNodesAreMatchedByRoleAndSentIntoOneInstance() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    SimNode town = ada.node();
    assertThat(finder(ada)).isEqualTo(Finder.getDefaultInstance());
    queue(ada, "delve", "helm", "oar");
    assertThat(finder(ada).getRolesList()).containsExactly("oar", "helm");
    queue(bob, "delve", "oar");
    await(Finder.State.MATCHED, ada, bob);
    assertThat(finder(ada).getRolesList()).containsExactly("helm");

    assertThat(answer(bob, FinderAction.Deed.ACCEPT)).isEqualTo(ACCEPTED);
    assertThat(answer(bob, FinderAction.Deed.ACCEPT)).isEqualTo(ALREADY);
    assertThat(finder(ada)).extracting(Finder::getAccepted, Finder::getSize).containsExactly(1, 2);
    assertThat(answer(ada, FinderAction.Deed.ACCEPT)).isEqualTo(ACCEPTED);
    realm.await("both are there", 5, () -> ada.isIn("cave") && bob.isIn("cave"));
    realm.run(2);

    assertThat(bob.zone()).isEqualTo(ada.zone());
    assertThat(party(bob).getMembersList())
        .extracting(it -> it.getPerson().getName(), Party.Member::getRole)
        .containsExactly(tuple("Ada", "helm"), tuple("Bob", "oar"));
    assertThat(finder(bob).getState()).isEqualTo(Finder.State.IDLE);
    assertThat(rows()).doesNotContain("tickets");
    assertThat(town.meters.get("throng.finder.wait").timer().count()).isEqualTo(2);

    Isles.go(realm, bob, Isles.WAY_OUT, "harbour");
    assertThat(act(bob, Deed.JOIN_LEADER, "")).isEqualTo(ACCEPTED);
    realm.await("Bob is back", 5, () -> bob.isPlaying() && bob.zone().equals(ada.zone()));
  }

  @Test
  void newcomerInAnInstanceOfItsOwnCanJoinThePartys() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    Player cy = commons.inTown("Cy");
    Isles.go(realm, cy, Isles.TO_OWN_CAVE, "cave");
    queue(ada, "delve", "helm");
    queue(bob, "delve", "oar");
    await(Finder.State.MATCHED, ada, bob);
    List.of(ada, bob).forEach(player -> answer(player, FinderAction.Deed.ACCEPT));
    realm.await("both are there", 5, () -> ada.isIn("cave") && bob.isIn("cave"));
    realm.run(2);
    Isles.go(realm, bob, Isles.WAY_OUT, "town");
    form(ada, cy);

    assertThat(act(cy, Deed.JOIN_LEADER, "")).isEqualTo(ACCEPTED);

    realm.await("Cy is with Ada", 5, () -> cy.isPlaying() && cy.zone().equals(ada.zone()));
    assertThat(act(cy, Deed.JOIN_LEADER, "")).isEqualTo(ALREADY);
  }

  @Test
  void listSaysWhoWaitsAndWhatIsBarredAndJoiningHoldsToIt() {
    Player ada = commons.inTown("Ada");
    assertThat(join(ada, "nap", "oar").getVerdict()).isEqualTo(UNKNOWN);
    assertThat(join(ada, "delve").getVerdict()).isEqualTo(INVALID);
    assertThat(join(ada, "delve", "oar", "cook").getVerdict()).isEqualTo(UNKNOWN);
    assertThat(join(ada, "vigil", "cantor").getVerdict()).isEqualTo(NOT_PERMITTED);
    assertThat(join(ada, "abyss", "oar").getMessage()).isEqualTo("Grow up first.");
    assertThat(answer(ada, FinderAction.Deed.LEAVE)).isEqualTo(UNAVAILABLE);
    queue(ada, "vigil", "oar", "oar");
    assertThat(join(ada, "delve", "oar").getVerdict()).isEqualTo(ALREADY);
    assertThat(answer(ada, FinderAction.Deed.ACCEPT)).isEqualTo(NOT_INVITED);

    answer(ada, FinderAction.Deed.LIST);
    Activities list = Commons.told(ada, Envelope::hasActivities, Envelope::getActivities).getLast();
    assertThat(list.getActivitiesList())
        .extracting(Activities.Activity::getRefusal)
        .containsExactly("", "", "Grow up first.", "");
    assertThat(list.getActivities(1).getRolesList())
        .extracting(Activities.Role::getAllowed, Activities.Role::getWaiting)
        .containsExactly(tuple(true, 1), tuple(false, 0));
    assertThat(answer(ada, FinderAction.Deed.LEAVE)).isEqualTo(ACCEPTED);
    assertThat(rows()).isEmpty();
  }

  @Test
  void thoseWhoDeclineLapseOrGoOfflineDropOutAndTheOtherKeepsItsPlace() {
    Player ada = commons.inHarbour("Ada");
    Player rival = commons.inTown("Rival");
    Player bob = commons.inTown("Bob");
    queue(ada, "delve", "helm");
    queue(rival, "delve", "helm");
    List<Runnable> letDowns =
        List.of(
            () -> answer(bob, FinderAction.Deed.DECLINE),
            () -> await(Finder.State.IDLE, bob),
            bob::leave);

    for (Runnable letDown : letDowns) {
      queue(bob, "delve", "oar");
      await(Finder.State.MATCHED, ada, bob);
      answer(ada, FinderAction.Deed.ACCEPT);
      letDown.run();
      realm.run(1);
      assertThat(finder(ada).getState()).isEqualTo(Finder.State.QUEUED);
      assertThat(rows()).containsExactly("tickets", "tickets");
    }
    assertThat(Commons.told(rival, Envelope::hasFinder, Envelope::getFinder)).hasSize(2);
    assertThat(notices(ada))
        .hasSize(3)
        .containsOnly("The match has fallen through. You keep your place in the queue.");
  }

  @Test
  void placeIsKeptThroughTravelAndThoseWhoHaveBlockedAreNotMatched() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    Player cy = commons.inTown("Cy");
    block(bob, ada);
    queue(ada, "delve", "helm");
    queue(bob, "delve", "oar");
    Isles.go(realm, ada, Isles.TO_HARBOUR, "harbour");
    realm.run(4);

    queue(cy, "delve", "oar");

    await(Finder.State.MATCHED, ada, cy);
    assertThat(finder(bob).getState()).isEqualTo(Finder.State.QUEUED);
  }

  @Test
  void partyIsMatchedWholeOnceAllHaveQueuedAndKeepsItsLeader() {
    Player cy = commons.inTown("Cy");
    Player di = commons.inTown("Di");
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    form(ada, bob);
    for (Player player : List.of(cy, di, bob)) {
      queue(player, "regatta", "oar");
    }
    realm.run(4);
    assertThat(finder(bob).getState()).isEqualTo(Finder.State.QUEUED);
    assertThat(notices(bob)).last().asString().contains("once each of you");

    queue(ada, "regatta", "oar");
    await(Finder.State.MATCHED, ada, bob, cy);
    List.of(ada, bob, cy).forEach(player -> answer(player, FinderAction.Deed.ACCEPT));
    realm.await(
        "all are there", 5, () -> Stream.of(ada, bob, cy).allMatch(it -> it.isIn("lagoon")));
    realm.run(1);

    assertThat(party(cy).getLeader()).isEqualTo("Ada");
    assertThat(rows()).containsExactly("parties", "members", "members", "members", "tickets");
    assertThat(join(cy, "delve", "oar").getVerdict()).isEqualTo(NO_ROOM);
  }

  @Test
  void oneWhoJoinsAPartyMeanwhileIsNotTornFromIt() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    Player cy = commons.inTown("Cy");
    queue(ada, "delve", "helm");
    queue(bob, "delve", "oar");
    await(Finder.State.MATCHED, ada, bob);
    form(cy, bob);

    answer(ada, FinderAction.Deed.ACCEPT);
    answer(bob, FinderAction.Deed.ACCEPT);

    assertThat(members(bob)).containsExactly("Cy", "Bob");
    assertThat(finder(ada).getState()).isEqualTo(Finder.State.QUEUED);
  }

  @Test
  void ticketOfOneWhoseNodeDiedIsNotMatchedAndIsDropped() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    queue(bob, "delve", "oar");
    bob.renewer = null;
    bob.node().kill();
    realm.run(13);

    queue(ada, "delve", "helm");
    realm.run(37);

    assertThat(Commons.told(ada, Envelope::hasFinder, Envelope::getFinder))
        .noneMatch(it -> it.getState() == Finder.State.MATCHED);
    assertThat(rows()).containsExactly("tickets");
  }

  @Test
  void matchOutlastsALiveMoveAndOneWhoseNodeDiesAsItSetsOutIsSentAgain() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    realm.addNode();
    realm.run(8);
    queue(ada, "delve", "helm");
    queue(bob, "delve", "oar");
    await(Finder.State.MATCHED, ada, bob);

    SimNode drained = ada.node();
    var _ = drained.moves.drainToStop(Duration.ofSeconds(10));
    assertThat(answer(ada, FinderAction.Deed.ACCEPT)).isEqualTo(ACCEPTED);
    realm.await("the town has moved", 3, () -> ada.isPlaying() && ada.node() != drained);
    realm.addNode();

    SimNode lost = bob.node();
    var _ = commons.begin(bob, doing(FinderAction.Deed.ACCEPT));
    realm.await("Bob sets out", 3, () -> lost.gauge("players.departing") > 0);
    lost.kill();

    realm.await(
        "both are there",
        45,
        () -> ada.isIn("cave") && bob.isIn("cave") && ada.zone().equals(bob.zone()));
    realm.run(2);
    assertThat(members(bob)).containsExactly("Ada", "Bob");
    assertThat(rows()).doesNotContain("tickets");
  }

  private static Action.Builder doing(FinderAction.Deed deed) {
    return Action.newBuilder().setFinder(FinderAction.newBuilder().setDeed(deed));
  }

  private ActionResult join(Player player, String activity, String... roles) {
    Action.Builder action = Action.newBuilder();
    action
        .getFinderBuilder()
        .setDeed(FinderAction.Deed.JOIN)
        .setActivity(activity)
        .addAllRoles(List.of(roles));
    return commons.act(player, action);
  }

  private void queue(Player player, String activity, String... roles) {
    assertThat(join(player, activity, roles).getVerdict()).isEqualTo(ACCEPTED);
  }

  private Verdict answer(Player player, FinderAction.Deed deed) {
    return commons.act(player, doing(deed)).getVerdict();
  }

  private void await(Finder.State state, Player... players) {
    realm.await(
        "they are " + state,
        9,
        () -> Stream.of(players).allMatch(it -> finder(it).getState() == state));
  }

  private static Finder finder(Player player) {
    return Commons.told(player, Envelope::hasFinder, Envelope::getFinder).getLast();
  }
}
