package dev.throng.content.rehearsal.travel;

import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static dev.throng.protocol.message.Verdict.WRONG_TARGET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.api.Event;
import dev.throng.api.Party;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Fellowship;
import dev.throng.engine.Fellowship.Member;
import dev.throng.engine.Game;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.party.Outings;
import dev.throng.engine.party.Parties;
import dev.throng.engine.rules.Activity;
import dev.throng.engine.rules.PartyRules;
import dev.throng.engine.rules.PartyRules.Loot;
import dev.throng.protocol.message.Verdict;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PartyTravelTests extends Harbour {
  @Test
  void oneWhoJoinsInItsOwnInstanceStaysThereAndFindsItAgainAfterLeaving() {
    start();
    Performer other = game.join("Other", 0, 0);
    walk(hero, 0, -12);
    Rehearsal own = hero.zone();
    form(hero, other);
    walk(other, 0, -12);
    game.pass(32);
    assertThat(hero.zone()).isSameAs(own).isNotSameAs(other.zone());

    walk(hero, 50, 45);
    send(hero, player -> player.enterInstance("cave", null, null, null));
    assertThat(hero.zone()).isSameAs(other.zone());

    walk(hero, 50, 45);
    game.rehearsal().tour().leaveParty(hero);
    walk(hero, 0, -12);
    assertThat(hero.zone()).isSameAs(own);
  }

  @Test
  void formerMemberIsSentOutThoughItWasOfflineButOnlyWhileAMemberIsInside() {
    start();
    Performer other = game.join("Other", 0, 0);
    Performer third = game.join("Third", 0, 0);
    form(hero, other, third);
    walk(other, 0, -12);
    other.leave();
    game.rehearsal().tour().leaveParty(other);
    other.enter();
    game.pass(33);
    assertThat(other.zone().map()).isEqualTo("cave");

    walk(hero, 0, -12);
    game.pass(28);
    assertThat(Playtest.notices(other)).singleElement().asString().contains("in 30 s");
    assertThat(other.zone()).isSameAs(hero.zone());
    game.pass(5);
    assertThat(List.of(hero.zone().map(), other.zone().map())).containsExactly("cave", "test");
  }

  @Test
  void scriptsSeeATravellersPartyAsItArrivesAndItLapsesUnlessConfirmed() {
    var seen = new ArrayList<String>();
    start(
        handlers -> {
          handlers.on(
              Event.Joined.class,
              null,
              (zone, event) -> seen.add(zone.map() + " " + describe(event.player().party())));
          handlers.on(
              Event.PartyChanged.class,
              null,
              (_, event) -> seen.add("now " + describe(event.player().party())));
        });
    // Only this zone is told, as if the party ended while the hero was on its way.
    List<Member> members = List.of(new Member(1, "Hero", "tank"), new Member(9, "Away", ""));
    hero.consult(new Parties.Enrol(new Fellowship(4, 9, Loot.LEADER, members)), Boolean.class);
    walk(hero, 0, -12);
    game.pass(5);

    assertThat(seen)
        .containsExactly(
            "test none",
            "now Away [Hero, Away] 1 tank",
            "cave Away [Hero, Away] 1 tank",
            "now none");
    hero.leave();
    assertThat(hero.stored().state().fields()).doesNotContainKey("party");
  }

  @Test
  void membersAreFriendsWhereEveryoneElseMayFight() {
    game =
        new Playtest(folder, RULES)
            .onMap("pvp: everyone\n" + HOME)
            .withMap("Island", ISLAND)
            .withMap("keep", KEEP)
            .withMap("cave", CAVE)
            .start();
    hero = game.hero();
    Performer other = game.join("Other", 1, 0);
    form(hero, other);
    assertThat(hero.act(using("jab", other.actor().id())).getVerdict()).isEqualTo(WRONG_TARGET);

    game.rehearsal().tour().leaveParty(other);
    assertThat(hero.act(using("jab", other.actor().id())).getVerdict()).isEqualTo(ACCEPTED);
  }

  @Test
  void activityLeadsToTheSameInstanceAsItsPortalButNotOutOfAFight() {
    String activity =
        "activities: {dig: {name: Dig, map: cave, to: altar, roles: {any: {name: Any, count: 2}}}}";
    game =
        new Playtest(folder, RULES + activity)
            .onMap(HOME)
            .withMap("Island", ISLAND)
            .withMap("keep", KEEP)
            .withMap("cave", CAVE)
            .start();
    hero = game.hero();
    Performer other = game.join("Other", 0, 0);
    Performer fighter = game.join("Fighter", 0, 0);
    form(hero, other, fighter);
    walk(other, 0, -12);
    jabBoar(fighter);

    assertThat(fighter.consult(new Outings.Embark("dig"), Ruling.class))
        .isEqualTo(new Ruling.Refused(UNAVAILABLE, "You are in a fight."));
    assertThat(hero.consult(new Outings.Embark("dig"), Ruling.class)).isEqualTo(Ruling.DONE);
    game.pass(0.3);

    assertThat(hero.zone()).isSameAs(other.zone());
    assertThat(hero.actor().position().x()).isBetween(65_000, 75_000);
    assertThat(hero.consult(new Outings.Embark("dig"), Ruling.class))
        .isEqualTo(new Ruling.Refused(Verdict.ALREADY, "You are there already."));
  }

  @Test
  void mistakesInTheRulesAreNamed() {
    String rules =
        """
        parties: {dropAfter: 1s}
        activities:
          a: {name: A, map: cavee, roles: {r: {name: R}}}
          b: {name: B, map: keep, roles: {r: {name: R, count: 6, classes: [nun]}}}
          c: {name: C, map: cave, to: alter, roles: {r: {name: R, count: 3}}}
        """;
    assertThatThrownBy(
            () ->
                TestGame.withRules(rules)
                    .withMap("cave", CAVE.replaceAll("(?s)objects.*", ""))
                    .withMap("keep", "")
                    .readIn(folder))
        .cause()
        .hasMessageContainingAll(
            "parties.dropAfter must be from 30s to 7d, not 1s",
            "activities.a.map is \"cavee\", but maps has no such folder; the nearest valid name is cave",
            "activities.a.roles must be for two players at least",
            "activities.b.map is \"keep\", which is not instanced",
            "activities.b.roles.r.classes[0] names \"nun\"",
            "activities.b.roles are for 6 players, but a party holds 5",
            "activities.c.roles are for 3 players, but the maxPlayers of cave is 2",
            "activities.c.to is \"alter\", but the map cave has no such spawn point");
  }

  @Test
  void manualHasAnExampleThatLoadsAndDescribesEveryKey() throws IOException {
    String manual = Files.readString(Path.of(System.getProperty("throng.home"), "docs/parties.md"));
    String example = manual.split("```(yaml)?", -1)[1].replace("version: 1", "");

    Game loaded = TestGame.withRules(example).withMap("crypt", "instanced: true").readIn(folder);

    assertThat(loaded.rules().activities().get("crypt").size()).isEqualTo(5);
    for (Class<?> rule : List.of(PartyRules.class, Activity.class, Activity.Role.class)) {
      assertThat(rule.getRecordComponents())
          .extracting(RecordComponent::getName)
          .allMatch(key -> key.equals("id") || manual.contains("." + key + "` |"));
    }
  }

  private void form(Performer... players) {
    game.rehearsal().tour().formParty(List.of(players), Loot.ROUND_ROBIN);
  }

  private static String describe(Party party) {
    return party == null
        ? "none"
        : "%s %s %d %s"
            .formatted(party.leader(), party.members(), party.here().size(), party.role());
  }
}
