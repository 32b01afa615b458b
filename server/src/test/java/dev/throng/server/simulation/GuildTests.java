package dev.throng.server.simulation;

import static dev.throng.server.simulation.Guildhall.MEMBER;
import static dev.throng.server.simulation.Guildhall.OFFICER;
import static dev.throng.server.simulation.Guildhall.action;
import static dev.throng.server.simulation.Guildhall.deed;
import static dev.throng.server.simulation.Guildhall.found;
import static dev.throng.server.simulation.Guildhall.guildOf;
import static dev.throng.server.simulation.Guildhall.guildsOf;
import static dev.throng.server.simulation.Guildhall.noticesOf;
import static dev.throng.server.simulation.Guildhall.partsOf;
import static dev.throng.server.simulation.Guildhall.ranking;
import static dev.throng.server.simulation.Guildhall.rosterOf;
import static dev.throng.server.simulation.Guildhall.writing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Game;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Guild;
import dev.throng.protocol.message.GuildAction;
import dev.throng.protocol.message.GuildAction.Deed;
import dev.throng.protocol.message.GuildRank;
import dev.throng.protocol.message.GuildRoster;
import dev.throng.protocol.message.Mute;
import dev.throng.protocol.message.Person;
import dev.throng.protocol.message.Person.Presence;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Society;
import dev.throng.server.social.Standing;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Guilds across nodes. Who may do what is tried in {@code GuildDeedTests}. */
class GuildTests {
  private static Game game;

  private Commons commons;
  private TestRealm realm;

  @BeforeAll
  static void load(@TempDir Path folder) throws Exception {
    game =
        Isles.gameIn(
            folder,
            Map.of(
                "rules/guilds.yaml",
                """
                version: 1
                guilds:
                  capacity: 1000
                  invitationExpires: 1h
                  requires: {items: {pie: 9}}
                  refusal: Founders bring nine pies.
                """));
  }

  @Test
  void membersOnTwoNodesSeeOneGuildFromItsFoundingToItsEnd() {
    start(2);
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    Player eve = commons.inTown("Eve");
    assertThat(bob.node()).isNotSameAs(ada.node());

    commons.succeed(ada, deed(Deed.CREATE, " Night  Owls "));
    assertThat(eve.viewOf(ada).descriptor().getGuild()).isEqualTo("Night Owls");
    commons.succeed(ada, deed(Deed.INVITE, "bob"));
    assertThat(guildOf(bob).getInvitationsList())
        .map(it -> it.getFrom() + " " + it.getGuild())
        .containsExactly("Ada Night Owls");
    commons.succeed(bob, deed(Deed.ACCEPT, "night owls"));
    commons.succeed(ada, writing(Deed.SET_MOTD, "Raid at eight"));
    assertThat(guildOf(bob))
        .extracting(Guild::getLeader, Guild::getMotd, Guild::getRank, Guild::getMembers)
        .containsExactly("Ada", "Raid at eight", MEMBER, 2);
    assertThat(standing(bob).guild).isEqualTo(standing(ada).guild).isPositive();
    assertThat(standing(bob).speaksInGuild).isTrue();

    List<GuildRank> ranks = guildOf(ada).getRanksList();
    commons.succeed(
        ada, setting(ranks.get(0), ranks.get(1), GuildRank.newBuilder().setName("Mute").build()));
    assertThat(standing(bob).speaksInGuild).isFalse();
    commons.succeed(ada, ranking(bob, OFFICER));
    commons.succeed(ada, deed(Deed.LEAVE, ""));
    assertThat(eve.viewOf(ada).descriptor().getGuild()).isEmpty();
    commons.succeed(bob, deed(Deed.DISBAND, "Night Owls"));

    assertThat(noticesOf(bob))
        .containsExactly(
            "Ada has invited you to the guild \"Night Owls\".",
            "Bob has joined the guild.",
            "Ada has promoted Bob.",
            "Ada has left the guild. Bob now leads the guild.",
            "Bob has disbanded the guild.");
    assertThat(noticesOf(eve)).isEmpty();
    assertThat(guildsOf(eve)).containsExactly(Guild.getDefaultInstance());
    assertThat(guildOf(bob)).isEqualTo(Guild.getDefaultInstance());
    assertThat(standing(bob).guild).isZero();
    assertThat(realm.nodes).allMatch(node -> node.gauge("guilds.known") == 0);
  }

  @Test
  void invitationWaitsForOneWhoIsOfflineAndTheGuildFollowsThroughTravelAndAMove() {
    start(2);
    Player ada = commons.inTown("Ada");
    long absent = commons.enrol("Bob");
    found(commons, "Owls", ada);
    commons.succeed(ada, writing(Deed.SET_MOTD, "Welcome"));
    commons.succeed(ada, deed(Deed.INVITE, "Bob"));

    Player bob = Isles.settled(realm, realm.logIn(absent, "Bob"));
    commons.succeed(bob, deed(Deed.ACCEPT, "Owls"));
    assertThat(guildsOf(bob).getFirst().getInvitations(0).getGuild()).isEqualTo("Owls");

    bob.heard.clear();
    Isles.go(realm, bob, Isles.TO_HARBOUR, "harbour");
    realm.run(0.3);
    assertThat(guildsOf(bob)).map(Guild::getMotd).containsExactly("Welcome");

    Player eve = commons.inTown("Eve");
    commons.succeed(bob, deed(Deed.OPEN_ROSTER, ""));
    ada.heard.clear();
    var _ = realm.nodes.getFirst().moves.drainToStop(Duration.ofSeconds(10));
    realm.await("Ada is told again", 10, () -> !guildsOf(ada).isEmpty());
    assertThat(ada.node()).isSameAs(bob.node());
    assertThat(guildOf(ada).getName()).isEqualTo("Owls");
    assertThat(eve.viewOf(ada).descriptor().getGuild()).isEqualTo("Owls");
    assertThat(person(bob, "Ada").getPresence()).isEqualTo(Presence.ONLINE);
  }

  @Test
  void changeWhoseNoticeIsLostIsFoundByTheSweepWhichOtherwiseSendsNothing() {
    start(2);
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    found(commons, "Owls", ada, bob);

    bob.node().lostCache = true;
    commons.succeed(ada, deed(Deed.KICK, "Bob"));
    bob.node().lostCache = false;
    ada.heard.clear();
    assertThat(guildOf(bob).getName()).isEqualTo("Owls");
    assertThat(commons.act(bob, writing(Deed.SET_NOTE, "Still here")).getVerdict())
        .isEqualTo(Verdict.NOT_PERMITTED);

    realm.run(Society.SWEEP_MS / 1_000.0);
    assertThat(guildOf(bob).getName()).isEmpty();
    assertThat(guildsOf(ada)).isEmpty();
  }

  @Test
  void rosterFollowsPresenceAndIsReadOnceForAllWhoWatchIt() {
    start(2);
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    Player cy = commons.inTown("Cy");
    commons.inTown("Eve");
    found(commons, "Owls", ada, bob, cy);
    commons.succeed(ada, deed(Deed.OPEN_ROSTER, ""));
    commons.succeed(bob, deed(Deed.OPEN_ROSTER, ""));
    commons.succeed(cy, writing(Deed.SET_NOTE, "Cook"));
    realm.run(1);
    assertThat(realm.count("guilds.roster.reads")).isEqualTo(2);
    assertThat(partsOf(ada)).map(GuildRoster::getMembersCount).containsExactly(3, 1);
    assertThat(rosterOf(bob).get("Cy").getNote()).isEqualTo("Cook");
    assertThat(partsOf(cy)).isEmpty();

    Isles.go(realm, cy, Isles.TO_HARBOUR, "harbour");
    realm.run(0.5);
    assertThat(person(ada, "Cy").getMap()).isEqualTo("harbour");
    cy.leave();
    realm.run(1);
    assertThat(person(ada, "Cy").getPresence()).isEqualTo(Presence.OFFLINE);
    assertThat(person(ada, "Cy").getLastSeenMs()).isGreaterThan(TestRealm.EPOCH.toEpochMilli());
    assertThat(realm.count("guilds.roster.reads")).isEqualTo(2);

    commons.succeed(ada, deed(Deed.KICK, "Bob"));
    commons.succeed(ada, deed(Deed.INVITE, "Eve"));
    realm.run(1);
    assertThat(rosterOf(ada)).containsOnlyKeys("Ada", "Cy", "Eve");
    assertThat(rosterOf(bob))
        .as("what one who is out last saw")
        .containsOnlyKeys("Ada", "Bob", "Cy");
    assertThat(person(ada, "Eve").getMap()).as("where someone invited is").isEmpty();
    realm.wallOrigin = realm.wallOrigin.plus(Duration.ofHours(1));
    realm.run(1);
    assertThat(rosterOf(ada)).containsOnlyKeys("Ada", "Cy");

    commons.succeed(ada, deed(Deed.CLOSE_ROSTER, ""));
    assertThat(realm.gauge("guilds.roster.watchers")).isZero();
  }

  @Test
  void fullRosterWithTheLongestNamesAndNotesComesInPartsOverABadLink() {
    start(1);
    Player ada = commons.inTown("Ada");
    found(commons, "Owls", ada);
    fillGuild(ada);
    ada.line.weather = Weather.STORM;

    commons.succeed(ada, deed(Deed.OPEN_ROSTER, ""));
    realm.run(3);
    Society society = ada.node().society;
    society.notify(society.guest(ada.characterId), "News. ".repeat(1_000));
    var noted = commons.begin(ada, writing(Deed.SET_NOTE, "Changed on the way"));
    realm.await("Ada is answered", 60, noted::isDone);
    assertThat(partsOf(ada).getLast().getMore()).as("an answer need not wait for it").isTrue();
    ada.line.weather = Weather.JITTERY;
    realm.await(
        "the roster has come",
        60,
        () -> !partsOf(ada).isEmpty() && !partsOf(ada).getLast().getMore());

    assertThat(ada.isPlaying()).isTrue();
    assertThat(noticesOf(ada)).as("what is left out if a client is behind").hasSize(1);
    assertThat(rosterOf(ada)).hasSize(1_000);
    assertThat(rosterOf(ada).get("Ada").getNote()).isEqualTo("Changed on the way");
    assertThat(partsOf(ada).stream().mapToInt(GuildRoster::getSerializedSize).sum())
        .as("bytes, which is twice what may wait for a client")
        .isGreaterThan(512 * 1_024);
  }

  @Test
  void chatDoesNotQueueBehindARosterThatComesSlowly() {
    start(1);
    Player ada = commons.inTown("Ada");
    found(commons, "Owls", ada);
    fillGuild(ada);
    ada.line.weather = Weather.STORM;
    commons.succeed(ada, deed(Deed.OPEN_ROSTER, ""));
    realm.run(5);

    ada.heard.clear();
    Society society = ada.node().society;
    society.notify(society.guest(ada.characterId), "News.");
    realm.await("Ada has the news", 30, () -> !noticesOf(ada).isEmpty());

    // Three fit the pages that are under way, one is being cut into pages, and one waits.
    assertThat(partsOf(ada).size()).as("parts that were ahead of it").isBetween(1, 5);
  }

  @Test
  void leadPassesFromOneWhoHasBeenAwayWhenAMemberComes() {
    start(1);
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    found(commons, "Owls", ada, bob);
    realm.wallOrigin = realm.wallOrigin.plus(Duration.ofDays(30));
    bob = relog(bob);
    assertThat(guildOf(bob).getLeader()).as("while she plays").isEqualTo("Ada");

    ada.leave();
    bob = relog(bob);

    assertThat(guildOf(bob).getLeader()).isEqualTo("Bob");
    assertThat(noticesOf(bob))
        .containsExactly("Ada has been away too long. Bob now leads the guild.");
    assertThat(realm.count("guilds.successions")).isEqualTo(1);
  }

  @Test
  void membersOnBothNodesSeeTheLeadPassFromOneWhoIsDeleted() {
    start(2);
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    Player cy = commons.inTown("Cy");
    found(commons, "Owls", ada, bob, cy);
    commons.succeed(cy, deed(Deed.OPEN_ROSTER, ""));
    ada.leave();

    commons.delete(ada);
    realm.run(1);

    assertThat(List.of(bob, cy)).map(it -> guildOf(it).getLeader()).containsOnly("Bob");
    assertThat(rosterOf(cy)).containsOnlyKeys("Bob", "Cy");
  }

  @Test
  void nameThatLooksTakenIsRefusedOnAnyNodeAndInAnyLocale() {
    start(2);
    Player ada = commons.inTown("Ada");
    Player bob = commons.inHarbour("Bob");
    found(commons, "Alice", ada);
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      for (String name :
          List.of("ALICE", "\u0410lice", "Ａｌｉｃｅ", "Al\u200Bice", "\u202EAlice", "Alice ")) {
        realm.run(2); // For the gate's rate.
        assertThat(commons.act(bob, deed(Deed.CREATE, name)).getVerdict())
            .as(name)
            .isEqualTo(Verdict.ALREADY);
      }
    } finally {
      Locale.setDefault(usual);
    }

    commons.succeed(bob, deed(Deed.CREATE, "夜のフクロウ"));
    assertThat(guildOf(bob).getName()).isEqualTo("夜のフクロウ");
  }

  @Test
  void founderMustMeetTheRules() {
    start(1);
    Player ada = commons.inTown("Ada");
    var _ = Isles.discardPie(ada);

    assertThat(commons.act(ada, deed(Deed.CREATE, "Owls")))
        .extracting(ActionResult::getVerdict, ActionResult::getMessage)
        .containsExactly(Verdict.UNAVAILABLE, "Founders bring nine pies.");
  }

  @Test
  void everyTextPassesTheGateButRanksThatKeepTheirNamesNeedNot() {
    start(1);
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    found(commons, "Owls", ada);
    GuildRank first = guildOf(ada).getRanks(0);
    GuildRank last = guildOf(ada).getRanks(2);
    String tooLong = "o".repeat(501);

    assertThat(
            Stream.of(
                commons.act(bob, deed(Deed.CREATE, tooLong)),
                commons.act(bob, deed(Deed.CREATE, "<b>Owls</b>")),
                commons.act(ada, writing(Deed.SET_MOTD, tooLong)),
                commons.act(ada, writing(Deed.SET_NOTE, tooLong)),
                commons.act(ada, writing(Deed.SET_MOTD, "a\0b")),
                commons.act(ada, writing(Deed.SET_NOTE, "\033[2J")),
                commons.act(ada, setting(first, last.toBuilder().setName(tooLong).build())),
                commons.act(ada, setting(first)),
                commons.act(ada, deed(Deed.DEED_UNSPECIFIED, ""))))
        .map(ActionResult::getVerdict)
        .containsOnly(Verdict.INVALID);
    assertThat(commons.act(ada, deed(Deed.INVITE, "B\0b")).getVerdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(commons.act(bob, deed(Deed.ACCEPT, "O\0")).getVerdict())
        .isEqualTo(Verdict.NOT_INVITED);
    commons.succeed(ada, writing(Deed.SET_MOTD, "<b>'; -- %s 😀"));
    assertThat(guildOf(ada).getMotd()).isEqualTo("<b>'; -- %s 😀");

    ada.node().society.mutes().put(ada.characterId, Mute.newBuilder().setMuted(true).build());
    assertThat(commons.act(ada, writing(Deed.SET_MOTD, "Hello")).getVerdict())
        .isEqualTo(Verdict.MUTED);
    commons.succeed(ada, setting(first, last));
  }

  @Test
  void burstOfDeedsPassesAndAFloodDoesNotEvenAfterARelog() {
    start(1);
    Player ada = commons.inTown("Ada");
    int passed = 0;
    while (asksForRoster(ada) == Verdict.NOT_PERMITTED && passed < 200) {
      passed++;
    }
    assertThat(passed).isBetween(60, 70);

    Player again = relog(ada);
    assertThat(Stream.generate(() -> asksForRoster(again)).limit(10)).contains(Verdict.TOO_OFTEN);
  }

  private void start(int nodes) {
    commons = new Commons(game, 7, nodes);
    realm = commons.realm;
  }

  /** With the longest names and notes. */
  private static void fillGuild(Player leader) {
    Commons.DATABASE.execute(
        """
        with made as (
          insert into characters (id, account_id, realm, name, class)
          select n, ?, 'r', repeat('𠮷', 31) || chr(131072 + n), 'sailor' from generate_series(1001, 1999) n
          returning id)
        insert into guild_members
        select made.id, guilds.id, 3, repeat('😀', 100), now() from made, guilds
        """,
        leader.characterId);
  }

  private Verdict asksForRoster(Player player) {
    var result = commons.begin(player, deed(Deed.OPEN_ROSTER, ""));
    realm.await("an answer", 5, result::isDone);
    return result.join().orElseThrow().getVerdict();
  }

  private Player relog(Player player) {
    player.leave();
    realm.run(1);
    Player again = Isles.again(realm, player);
    realm.run(0.5);
    return again;
  }

  private static Action.Builder setting(GuildRank... ranks) {
    return action(GuildAction.newBuilder().setDeed(Deed.SET_RANKS).addAllRanks(List.of(ranks)));
  }

  private static Standing standing(Player player) {
    return player.node().society.guest(player.characterId).standing;
  }

  private static Person person(Player watcher, String name) {
    return rosterOf(watcher).get(name).getPerson();
  }
}
