package dev.throng.server.simulation;

import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.ALREADY;
import static dev.throng.protocol.message.Verdict.BLOCKED;
import static dev.throng.protocol.message.Verdict.INVALID;
import static dev.throng.protocol.message.Verdict.NOT_INVITED;
import static dev.throng.protocol.message.Verdict.NOT_PERMITTED;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.OFFLINE;
import static dev.throng.protocol.message.Verdict.TOO_OFTEN;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static dev.throng.protocol.message.Verdict.UNKNOWN;
import static dev.throng.protocol.message.Verdict.WRONG_TARGET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ContactAction;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.LootRule;
import dev.throng.protocol.message.Party;
import dev.throng.protocol.message.PartyAction.Deed;
import dev.throng.protocol.message.PartyVitals;
import dev.throng.protocol.message.Person;
import dev.throng.protocol.message.Person.Presence;
import dev.throng.protocol.message.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PartyTests extends Company {
  @Test
  void playersOnTwoNodesFormAPartyAndBreakItUp() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    Player cy = commons.inTown("Cy");
    assertThat(bob.node()).isNotSameAs(ada.node());
    assertThat(party(ada)).isEqualTo(Party.newBuilder().setCapacity(3).build());

    assertThat(act(ada, Deed.INVITE, " bOB")).isEqualTo(ACCEPTED);
    assertThat(party(ada).getInvitedList()).containsExactly("Bob");
    assertThat(party(bob).getInvitations(0).getFrom()).isEqualTo("Ada");
    assertThat(act(bob, Deed.ACCEPT, "ada")).isEqualTo(ACCEPTED);
    form(ada, cy);
    assertThat(party(bob).getMembersList())
        .extracting(it -> it.getPerson().getName(), it -> it.getPerson().getMap())
        .containsExactly(tuple("Ada", "town"), tuple("Bob", "harbour"), tuple("Cy", "town"));
    assertThat(bob.node().society.guest(bob.characterId).standing.party).isPositive();

    Action.Builder loot = doing(Deed.SET_LOOT, "");
    loot.getPartyBuilder().setLoot(LootRule.LOOT_LEADER);
    commons.succeed(ada, loot);
    assertThat(act(ada, Deed.PASS_LEAD, "Cy")).isEqualTo(ACCEPTED);
    assertThat(act(cy, Deed.LEAVE, "")).isEqualTo(ACCEPTED);
    assertThat(act(ada, Deed.KICK, "Bob")).isEqualTo(ACCEPTED);

    assertThat(notices(bob))
        .containsExactly(
            "You are in a party with Ada.",
            "Cy has joined the party.",
            "Loot now goes to the leader.",
            "Cy now leads the party.",
            "Cy has left the party.",
            "Ada now leads the party.",
            "You are no longer in a party.");
    assertThat(members(ada)).isEmpty();
    assertThat(bob.node().society.guest(bob.characterId).standing.party).isZero();
    assertThat(rows()).isEmpty();
  }

  @Test
  void nobodyJoinsWithoutAnInvitationThatStillHolds() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    assertThat(act(bob, Deed.ACCEPT, "Ada")).isEqualTo(NOT_INVITED);

    act(ada, Deed.INVITE, "Bob");
    assertThat(act(ada, Deed.INVITE, "Bob")).isEqualTo(ALREADY);
    assertThat(act(ada, Deed.ACCEPT, "Bob")).isEqualTo(NOT_INVITED);
    assertThat(act(ada, Deed.WITHDRAW, "Bob")).isEqualTo(ACCEPTED);
    assertThat(act(bob, Deed.ACCEPT, "Ada")).isEqualTo(NOT_INVITED);

    act(ada, Deed.INVITE, "Bob");
    assertThat(act(bob, Deed.DECLINE, "Ada")).isEqualTo(ACCEPTED);
    assertThat(notices(ada)).last().isEqualTo("Bob will not be joining the party.");
    assertThat(act(bob, Deed.ACCEPT, "Ada")).isEqualTo(NOT_INVITED);

    act(ada, Deed.INVITE, "Bob");
    realm.run(5.2);
    assertThat(party(bob).getInvitationsList()).isEmpty();
    assertThat(party(ada).getInvitedList()).isEmpty();
    assertThat(act(bob, Deed.ACCEPT, "Ada")).isEqualTo(NOT_INVITED);

    assertThat(act(ada, Deed.INVITE, "Bob")).isEqualTo(ACCEPTED);
    block(bob, ada);
    assertThat(act(bob, Deed.ACCEPT, "Ada")).isEqualTo(BLOCKED);
    assertThat(act(ada, Deed.INVITE, "Bob")).isEqualTo(BLOCKED);
    assertThat(rows()).isEmpty();
  }

  @Test
  void invitationFromOneWhoHasLeftThePartyOrTheGameMakesNoMember() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    Player cy = commons.inTown("Cy");
    form(ada, cy);
    assertThat(act(ada, Deed.INVITE, "Bob")).isEqualTo(ACCEPTED);
    assertThat(ada.node().gauge("party.members")).isEqualTo(2);
    act(ada, Deed.LEAVE, "");
    assertThat(party(bob).getInvitationsList()).isEmpty();
    assertThat(act(bob, Deed.ACCEPT, "Ada")).isEqualTo(NOT_INVITED);

    act(cy, Deed.INVITE, "Bob");
    cy.leave();
    realm.run(1);
    assertThat(act(bob, Deed.ACCEPT, "Cy")).isEqualTo(OFFLINE);
    assertThat(rows()).containsExactly("invitations");
  }

  @Test
  void nobodyActsBeyondItsPlaceAndEachRefusalHasItsVerdict() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    Player cy = commons.inTown("Cy");
    Player di = commons.inTown("Di");
    commons.enrol("Eve");
    assertThat(act(ada, Deed.LEAVE, "")).isEqualTo(NOT_PERMITTED);
    assertThat(act(ada, Deed.INVITE, "Ada")).isEqualTo(INVALID);
    assertThat(act(ada, Deed.INVITE, "Eve")).isEqualTo(OFFLINE);
    assertThat(act(ada, Deed.DEED_UNSPECIFIED, "")).isEqualTo(INVALID);
    for (String name : List.of("", "Zed", "B\0b'; --", "x".repeat(900))) {
      assertThat(act(ada, Deed.INVITE, name)).isEqualTo(UNKNOWN);
    }

    form(ada, bob);
    for (Deed deed : List.of(Deed.KICK, Deed.PASS_LEAD, Deed.SET_LOOT, Deed.INVITE)) {
      assertThat(act(bob, deed, "Ada")).isEqualTo(NOT_PERMITTED);
    }
    assertThat(act(ada, Deed.KICK, "Cy")).isEqualTo(WRONG_TARGET);
    assertThat(act(cy, Deed.INVITE, "Bob")).isEqualTo(ALREADY);

    act(ada, Deed.INVITE, "Di");
    assertThat(party(bob).getInvitedList()).containsExactly("Di");
    form(ada, cy);
    assertThat(act(di, Deed.ACCEPT, "Ada")).isEqualTo(NO_ROOM);
    assertThat(act(ada, Deed.INVITE, "Di")).isEqualTo(NO_ROOM);
    assertThat(IntStream.range(0, 15).mapToObj(_ -> act(ada, Deed.INVITE, "Di")).toList())
        .contains(TOO_OFTEN);
  }

  @Test
  void travelToAnotherNodeEarnsNoMoreInvitations() {
    Player ada = commons.inTown("Ada");
    assertThat(inviteNobody(ada, 20)).startsWith(UNKNOWN).contains(TOO_OFTEN);

    Isles.go(realm, ada, Isles.TO_HARBOUR, "harbour");

    assertThat(inviteNobody(ada, 8)).contains(TOO_OFTEN);
  }

  @Test
  void membersWhoGoTogetherAreOneMessageForTheRest() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    Player cy = commons.inTown("Cy");
    form(ada, bob, cy);
    bob.heard.clear();

    ada.leave();
    cy.leave();
    realm.run(2);

    assertThat(Commons.told(bob, Envelope::hasParty, Envelope::getParty)).hasSize(1);
    assertThat(party(bob).getMembersList())
        .map(it -> it.getPerson().getPresence())
        .containsExactly(Presence.OFFLINE, Presence.ONLINE, Presence.OFFLINE);
  }

  @Test
  void membersSeeEachOtherOnAnyNodeAndHearOnlyWhatChanges() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    Player cy = commons.inTown("Cy");
    form(ada, bob, cy);
    realm.run(2);
    assertThat(vitals(ada, "Bob").getAt().getZ()).isEqualTo(20_000);
    assertThat(vitals(ada, "Bob").getEntity()).isZero();
    assertThat(vitals(cy, "Bob").getHealth()).isEqualTo(255);
    assertThat(vitals(ada, "Cy").getEntity()).isEqualTo(cy.entityId());

    bob.heard.clear();
    realm.run(11);
    assertThat(bob.heard).noneMatch(Envelope::hasPartyVitals);

    ada.moveTo(TestRealm.at(0, -12));
    realm.run(4);
    assertThat(vitals(bob, "Ada").getAt().getZ()).isEqualTo(-12_000);
    assertThat(Commons.told(bob, Envelope::hasPartyVitals, Envelope::getPartyVitals))
        .hasSizeBetween(2, 8)
        .allMatch(message -> message.getMembersCount() == 1);

    realm.hide(ada, true);
    realm.run(2);
    for (Player other : List.of(bob, cy)) {
      assertThat(vitals(other, "Ada").hasAt()).isFalse();
      assertThat(vitals(other, "Ada").getEntity()).isZero();
    }
  }

  @Test
  void partyOutlastsALiveMoveARelogAndAFailover() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    form(ada, bob);
    realm.addNode();
    realm.run(8);

    var _ = ada.node().moves.drainToStop(Duration.ofSeconds(10));
    ada.heard.clear();
    realm.run(4);
    assertThat(members(ada)).containsExactly("Ada", "Bob");
    assertThat(vitals(ada, "Bob").getHealth()).isEqualTo(255);

    ada.leave();
    realm.run(2);
    assertThat(party(bob).getMembers(0).getPerson())
        .extracting(Person::getPresence, Person::getMap)
        .containsExactly(Presence.OFFLINE, "");
    assertThat(party(bob).getMembers(0).getPerson().getLastSeenMs()).isPositive();
    Player back = Isles.again(realm, ada);

    SimNode lost = bob.node();
    lost.kill();
    realm.await(
        "both are back",
        30,
        () -> Stream.of(back, bob).allMatch(it -> it.isPlaying() && it.node() != lost));
    realm.run(2);
    assertThat(party(bob).getLeader()).isEqualTo("Ada");
    assertThat(party(back).getMembersList())
        .hasSize(2)
        .allMatch(it -> it.getPerson().getPresence() == Presence.ONLINE);
  }

  @Test
  void absentLeaderLosesTheLeadAndThenItsPlaceAndAnAbandonedPartyLeavesNothing() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    Player cy = commons.inTown("Cy");
    form(ada, bob, cy);
    ada.leave();
    realm.run(19);
    assertThat(party(cy).getLeader()).isEqualTo("Ada");

    realm.await("Bob leads", 22, () -> party(cy).getLeader().equals("Bob"));
    assertThat(members(cy)).hasSize(3);
    assertThat(act(bob, Deed.PASS_LEAD, "Ada")).isEqualTo(OFFLINE);
    realm.await("Ada is dropped", 21, () -> members(cy).equals(List.of("Bob", "Cy")));

    commons.inTown("Di");
    assertThat(act(bob, Deed.INVITE, "Di")).isEqualTo(ACCEPTED);
    bob.leave();
    cy.leave();
    realm.run(61);
    assertThat(rows()).isEmpty();
  }

  @Test
  void partyAndFriendsHearAtOnceOfOneWhoIsDeleted() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    Player cy = commons.inTown("Cy");
    Player di = commons.inTown("Di");
    commons.succeed(di, Acquaintance.contact(ContactAction.Deed.REQUEST, "Bob"));
    form(ada, bob);
    act(ada, Deed.INVITE, "Di");
    form(ada, cy);
    ada.leave();
    di.leave();

    commons.delete(di);
    realm.run(0.5);
    assertThat(party(bob).getInvitedList()).isEmpty();
    assertThat(Acquaintance.list(bob)).isEmpty();

    commons.delete(ada);
    realm.run(0.5);
    assertThat(List.of(bob, cy)).map(Company::members).containsOnly(List.of("Bob", "Cy"));
  }

  @Test
  void nodeThatLosesSightOfAnotherDropsNobody() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    form(ada, bob);
    bob.node().lostCache = true;

    realm.run(75);

    assertThat(rows()).containsExactly("parties", "members", "members");
    assertThat(party(bob).getLeader()).isEqualTo("Ada");
  }

  @Test
  void membersShareAnInstanceWhichOneWhoIsKickedMustLeave() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    Player cy = commons.inTown("Cy");
    form(ada, bob, cy);
    Isles.go(realm, ada, Isles.TO_OWN_CAVE, "cave");
    Isles.go(realm, bob, Isles.TO_OWN_CAVE, "cave");
    assertThat(bob.zone()).isEqualTo(ada.zone());

    act(ada, Deed.KICK, "Bob");
    realm.run(4);
    assertThat(bob.isIn("cave")).isTrue();
    realm.await("Bob is sent out", 6, () -> bob.isIn("town"));

    Isles.go(realm, cy, Isles.TO_OWN_CAVE, "cave");
    assertThat(cy.zone()).isEqualTo(ada.zone());
  }

  @Test
  void travellerPrefersItsPartysLayerAndCanJoinTheLeaderLater() {
    Player first = commons.inHarbour("First");
    Player second = commons.inHarbour("Second");
    Player ada = commons.inHarbour("Ada");
    first.leave();
    second.leave();
    Player bob = commons.inTown("Bob");
    Player cy = commons.inTown("Cy");
    form(ada, bob, cy);
    assertThat(act(bob, Deed.JOIN_LEADER, "")).isEqualTo(UNAVAILABLE);

    Isles.go(realm, bob, Isles.TO_HARBOUR, "harbour");
    Isles.go(realm, cy, Isles.TO_HARBOUR, "harbour");
    assertThat(Stream.of(ada, bob, cy).map(it -> it.zone().layer())).containsExactly(2, 2, 1);
    assertThat(act(bob, Deed.JOIN_LEADER, "")).isEqualTo(ALREADY);

    bob.leave();
    realm.run(1);
    assertThat(act(cy, Deed.JOIN_LEADER, "")).isEqualTo(ACCEPTED);
    realm.await("Cy is with Ada", 5, () -> cy.isPlaying() && cy.zone().equals(ada.zone()));
  }

  private List<Verdict> inviteNobody(Player player, int times) {
    return IntStream.range(0, times).mapToObj(_ -> act(player, Deed.INVITE, "Nobody")).toList();
  }

  private static PartyVitals.Member vitals(Player reader, String name) {
    return Commons.told(reader, Envelope::hasPartyVitals, Envelope::getPartyVitals).stream()
        .flatMap(message -> message.getMembersList().stream())
        .filter(member -> member.getName().equals(name))
        .toList()
        .getLast();
  }
}
