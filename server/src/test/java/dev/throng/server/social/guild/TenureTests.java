package dev.throng.server.social.guild;

import static dev.throng.protocol.message.Verdict.OFFLINE;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static dev.throng.server.social.guild.Court.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.document.DocumentException;
import dev.throng.server.store.Roster.Deletion;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Who leads a guild next, and how one ends. Of its officers, Cy joined before Bob. */
class TenureTests {
  private static final Duration MONTH = Duration.ofDays(30);
  private static final String ALL_ROWS =
      """
      select id from guilds union all select guild from guild_names
      union all select guild from guild_ranks union all select guild from guild_members
      union all select guild from guild_invitations
      """;

  private final Court court;

  TenureTests() throws DocumentException {
    court = new Court();
  }

  @Test
  void leadGoesToTheHighestInRankAndThenToTheLongestThere() {
    court.does("Ada", Court::leave);
    assertThat(court.members()).containsExactly("Bob Officer", "Cy Leader", "Di Member");

    court.does("Cy", it -> Tenure.passLead(it, "Di", Set.of()));
    assertThat(court.members()).containsExactly("Bob Officer", "Cy Officer", "Di Leader");
  }

  @Test
  void thoseWhoAreAbsentArePassedOver() {
    court.nowMs += MONTH.toMillis();
    court.lastSaw("Di");

    assertThat(court.tries("Ada", it -> Tenure.passLead(it, "Cy", Set.of()))).isEqualTo(OFFLINE);
    court.does("Ada", Court::leave);
    assertThat(court.members()).contains("Di Leader");
  }

  @Test
  void leaderKeepsTheLeadUntilTheTimeIsUpAndAnotherPlays() {
    court.lastSaw("Ada");
    court.nowMs += MONTH.toMillis() - 1;
    assertThat(afterReview(MONTH, "Di")).contains("Ada Leader");

    court.nowMs++;
    assertThat(afterReview(MONTH)).as("while all are away").contains("Ada Leader");
    assertThat(afterReview(Duration.ZERO, "Di")).contains("Ada Leader");
    assertThat(afterReview(MONTH, "Ada", "Di")).contains("Ada Leader");
    assertThat(afterReview(MONTH, "Di", "Bob")).contains("Ada Officer", "Bob Leader");
  }

  @Test
  void deletedCharactersLeaveNothingBehindAndTheLastTakesTheGuild() {
    court.does("Ada", it -> Recruiting.invite(it, "Eve"));
    court.does("Bob", it -> Recruiting.invite(it, "Fay"));

    assertThat(court.delete("Ada"))
        .isEqualTo(new Deletion.Deleted(Set.of(), Set.of(), Set.of(1L, 2L, 3L, 4L, idOf("Eve"))));
    assertThat(court.members()).containsExactly("Bob Officer", "Cy Leader", "Di Member");
    court.delete("Fay");
    assertThat(court.select("select guild from guild_invitations")).isEmpty();
    assertThat(court.delete("Gus")).isEqualTo(new Deletion.Deleted(Set.of(), Set.of(), Set.of()));

    List.of("Cy", "Di", "Bob").forEach(court::delete);
    assertThat(court.select(ALL_ROWS)).isEmpty();
  }

  @Test
  void guildEndsOnlyWithAnEmptyBank() {
    court.does("Bob", it -> Recruiting.invite(it, "Eve"));
    court.fillBank();
    assertThat(court.tries("Ada", it -> Tenure.disband(it, "Owls"))).isEqualTo(UNAVAILABLE);
    List.of("Ada", "Cy").forEach(name -> court.does(name, Court::leave));
    assertThat(court.delete("Di")).isInstanceOf(Deletion.Deleted.class);
    assertThat(court.delete("Bob")).isEqualTo(new Deletion.BankNotEmpty());
    assertThat(court.tries("Bob", Court::leave)).isEqualTo(UNAVAILABLE);

    court.execute("delete from holdings");
    court.does("Bob", Court::leave);
    assertThat(court.select(ALL_ROWS)).isEmpty();
  }

  private List<String> afterReview(Duration absence, String... playing) {
    long guild = court.seatOf("Ada").guild().id();
    var present = Set.copyOf(Stream.of(playing).map(Court::idOf).toList());
    court.does("Di", it -> Tenure.succeed(it.change(), guild, absence, present));
    return court.members();
  }
}
