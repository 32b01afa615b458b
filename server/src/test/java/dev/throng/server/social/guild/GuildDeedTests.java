package dev.throng.server.social.guild;

import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.ALREADY;
import static dev.throng.protocol.message.Verdict.BLOCKED;
import static dev.throng.protocol.message.Verdict.INVALID;
import static dev.throng.protocol.message.Verdict.NOT_INVITED;
import static dev.throng.protocol.message.Verdict.NOT_PERMITTED;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.UNKNOWN;
import static dev.throng.server.social.guild.Court.LEADER;
import static dev.throng.server.social.guild.Court.MEMBER;
import static dev.throng.server.social.guild.Court.OFFICER;
import static dev.throng.server.social.guild.Court.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.document.DocumentException;
import dev.throng.protocol.message.GuildRank;
import dev.throng.protocol.message.GuildRank.Permission;
import dev.throng.protocol.message.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Who may join a guild, and who may do what in it. */
class GuildDeedTests {
  private final Court court;

  GuildDeedTests() throws DocumentException {
    court = new Court();
  }

  @Test
  void nobodyActsBeyondTheirRank() {
    court.does("Cy", it -> Recruiting.invite(it, "Fay"));
    List<GuildRank> ranks = List.of(rank(LEADER, "Boss").build(), rank(OFFICER, "All").build());
    List<String> before = court.select("select version from guilds");

    List<Function<Sitting, Outcome>> beyondAnOfficer =
        List.of(
            it -> Governing.kick(it, "Ada"),
            it -> Governing.kick(it, "Cy"),
            it -> Governing.kick(it, "Bob"),
            it -> Governing.setRank(it, "Cy", MEMBER),
            it -> Governing.setRank(it, "Bob", LEADER),
            it -> Governing.setRank(it, "Di", OFFICER),
            it -> Governing.setNote(it, "Cy", "Lazy"),
            it -> Governing.setRanks(it, ranks),
            it -> Recruiting.withdraw(it, "Fay"),
            it -> Tenure.passLead(it, "Bob", Set.of()),
            it -> Tenure.disband(it, "Owls"));
    for (String name : List.of("Bob", "Di", "Eve")) {
      assertThat(beyondAnOfficer).map(it -> court.tries(name, it)).containsOnly(NOT_PERMITTED);
    }
    for (String name : List.of("Di", "Eve")) {
      assertThat(court.tries(name, it -> Recruiting.invite(it, "Gus"))).isEqualTo(NOT_PERMITTED);
      assertThat(court.tries(name, it -> Governing.setMotd(it, "Hi"))).isEqualTo(NOT_PERMITTED);
    }
    assertThat(court.tries("Ada", it -> Governing.setRank(it, "Di", LEADER)))
        .isEqualTo(NOT_PERMITTED);
    assertThat(court.select("select version from guilds")).isEqualTo(before);

    court.does("Di", it -> Governing.setNote(it, "Di", "Mine"));
    court.does("Ada", it -> Recruiting.withdraw(it, "Fay"));
  }

  @Test
  void eachDeedNeedsItsOwnPermission() {
    record Use(Permission needs, Function<Sitting, Outcome> deed) {}
    List<Use> uses =
        List.of(
            new Use(Permission.INVITE, it -> Recruiting.invite(it, "Eve")),
            new Use(Permission.SET_MOTD, it -> Governing.setMotd(it, "Hi")),
            new Use(Permission.SET_NOTE, it -> Governing.setNote(it, "Di", "New")),
            new Use(Permission.SET_RANK, it -> Governing.setRank(it, "Di", 4)),
            new Use(Permission.KICK, it -> Governing.kick(it, "Di")));
    court.does("Ada", setting(rank(1, "A"), rank(2, "B"), rank(3, "C"), rank(0, "D")));

    for (Use granted : uses) {
      var officer = rank(2, "B").addPermissions(granted.needs());
      court.does("Ada", setting(rank(1, "A"), officer, rank(3, "C"), rank(4, "D")));
      for (Use use : uses) {
        assertThat(court.tries("Bob", use.deed()))
            .as("%s with %s", use.needs(), granted.needs())
            .isEqualTo(use.needs() == granted.needs() ? ACCEPTED : NOT_PERMITTED);
      }
    }
  }

  @Test
  void leaderHasNoSayInAnotherGuild() {
    court.does("Eve", it -> Tenure.create(it, "Foxes"));

    assertThat(court.tries("Eve", it -> Governing.kick(it, "Di"))).isEqualTo(UNKNOWN);
    assertThat(court.tries("Eve", it -> Tenure.passLead(it, "Di", Set.of()))).isEqualTo(UNKNOWN);
    assertThat(court.tries("Eve", it -> Tenure.disband(it, "Owls"))).isEqualTo(INVALID);
    assertThat(court.tries("Eve", it -> Recruiting.invite(it, "Di"))).isEqualTo(ALREADY);
    assertThat(court.tries("Eve", it -> Tenure.create(it, "Hares"))).isEqualTo(ALREADY);
  }

  @Test
  void invitationThatHasEndedInAnyWayAdmitsNobody() {
    assertThat(accepts("Eve")).as("one that never was").isEqualTo(NOT_INVITED);
    List<Runnable> endings =
        List.of(
            () -> court.does("Eve", it -> Recruiting.decline(it, "owls")),
            () -> court.does("Bob", it -> Recruiting.withdraw(it, "Eve")),
            () -> court.nowMs += Duration.ofDays(7).toMillis(),
            () -> {
              court.does("Eve", it -> Recruiting.accept(it, "Owls"));
              court.does("Eve", Court::leave);
            },
            () -> {
              court.does("Eve", it -> Tenure.create(it, "Foxes"));
              court.does("Eve", Court::leave);
            },
            () -> {
              court.does("Ada", it -> Governing.setRank(it, "Bob", MEMBER));
              court.does("Ada", it -> Governing.setRank(it, "Bob", OFFICER));
            },
            () -> court.does("Ada", it -> Governing.kick(it, "Bob")));

    for (Runnable ending : endings) {
      court.does("Bob", it -> Recruiting.invite(it, "Eve"));
      ending.run();
      assertThat(accepts("Eve")).isEqualTo(NOT_INVITED);
    }
  }

  @Test
  void invitationDoesNotAdmitToANewGuildOfTheSameName() {
    court.does("Bob", it -> Recruiting.invite(it, "Eve"));
    court.does("Ada", it -> Tenure.disband(it, " OWLS"));
    court.does("Fay", it -> Tenure.create(it, "Owls"));

    assertThat(accepts("Eve")).isEqualTo(NOT_INVITED);
    assertThat(court.members()).containsExactly("Fay Leader");
  }

  @Test
  void blockOnEitherSideStopsAnInvitationEvenOneThatWasMadeBefore() {
    court.does("Bob", it -> Recruiting.invite(it, "Eve"));
    court.block("Eve", "Bob");
    court.block("Bob", "Fay");

    assertThat(accepts("Eve")).isEqualTo(BLOCKED);
    assertThat(court.tries("Bob", it -> Recruiting.invite(it, "Fay"))).isEqualTo(BLOCKED);
  }

  @Test
  void invitationsAreLimitedButThoseFromTheBlockedTakeNoRoom() {
    court.execute(
        "insert into guild_invitations select ?, n, ?, ? from generate_series(1, ?) n",
        idOf("Eve"),
        idOf("Gus"),
        Long.MAX_VALUE,
        Recruiting.MOST_TO_A_CHARACTER);
    assertThat(court.tries("Bob", it -> Recruiting.invite(it, "Eve"))).isEqualTo(NO_ROOM);
    court.block("Eve", "Gus");
    court.does("Bob", it -> Recruiting.invite(it, "Eve"));

    court.execute(
        "insert into guild_invitations select -n, id, leader, ? from guilds, generate_series(2, ?) n",
        court.nowMs + 1,
        Recruiting.MOST_FROM_A_GUILD);
    assertThat(court.tries("Bob", it -> Recruiting.invite(it, "Fay"))).isEqualTo(NO_ROOM);
    court.nowMs++;
    court.does("Bob", it -> Recruiting.invite(it, "Fay"));
    assertThat(court.select("select 1 from guild_invitations where character_id < 0")).isEmpty();
  }

  @Test
  void membersOfARankThatGoesFallAndItsIdIsNotUsedAgain() {
    court.does("Ada", setting(rank(LEADER, "Queen"), rank(0, "Knight"), rank(MEMBER, "Page")));

    assertThat(court.members()).containsExactly("Ada Queen", "Bob Page", "Cy Page", "Di Page");
    assertThat(court.tries("Ada", it -> Governing.setRank(it, "Di", OFFICER))).isEqualTo(UNKNOWN);
    court.does("Ada", it -> Governing.kick(it, "Di")); // Though the list gave her no permission.
  }

  @Test
  void unsoundRanksAreRefused() {
    var first = rank(LEADER, "Leader");

    assertThat(
            Stream.of(
                setting(rank(OFFICER, "Officer"), first),
                setting(first, rank(LEADER, "Twin")),
                setting(first, rank(0, "LEADER")),
                setting(first, rank(0, "New").addPermissionsValue(99)),
                setting(first, rank(0, "New").setItemsADay(-1)),
                setting(first, rank(0, "New").putMoneyADay("gold", 1_000)),
                setting(first, rank(0, "New").putMoneyADay("gold", -1)),
                setting(first, rank(0, "New").putMoneyADay("shells", 1))))
        .map(deed -> court.tries("Ada", deed))
        .containsOnly(INVALID);
    assertThat(court.tries("Ada", setting(first, rank(9, "New")))).isEqualTo(UNKNOWN);
  }

  @Test
  void limitOnACurrencyThatTheRulesHaveLostIsKept() {
    court.execute("update guild_ranks set money_a_day = '{\"shells\": 5}' where id = 2");
    court.does("Ada", setting(rank(LEADER, "A"), rank(OFFICER, "B").putMoneyADay("gold", 7)));

    assertThat(court.seatOf("Bob").rank().moneyADay()).containsOnlyKeys("gold", "shells");
  }

  private Verdict accepts(String name) {
    return court.tries(name, it -> Recruiting.accept(it, "Owls"));
  }

  private static GuildRank.Builder rank(int id, String name) {
    return GuildRank.newBuilder().setId(id).setName(name);
  }

  private static Function<Sitting, Outcome> setting(GuildRank.Builder... ranks) {
    return it -> Governing.setRanks(it, Stream.of(ranks).map(GuildRank.Builder::build).toList());
  }
}
