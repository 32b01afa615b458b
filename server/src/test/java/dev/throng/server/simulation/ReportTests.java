package dev.throng.server.simulation;

import static dev.throng.server.simulation.Chatter.say;
import static dev.throng.server.simulation.Chatter.whisper;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Game;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.PlayerReport;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.Reports;
import dev.throng.server.store.social.moderation.Role;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Players report each other, and the staff read what the server knows of it. */
class ReportTests {
  private static Game game;

  private final Precinct precinct = new Precinct(game);
  private final Commons commons = precinct.commons;
  private final Player ada = commons.inTown("Ada");

  @BeforeAll
  static void load(@TempDir Path folder) throws Exception {
    game = Isles.gameIn(folder);
  }

  @Test
  void reportHasTheChatOfBothNodesButNoWhispersWithOthers() {
    Player bob = commons.inHarbour("Bob");
    Player cy = commons.inTown("Cy");
    Player mod = precinct.appoint(commons.inHarbour("Mod"), Role.MODERATOR);
    commons.succeed(cy, say("nearby", "good day"));
    commons.succeed(bob, say("nearby", "out of earshot"));
    commons.succeed(bob, whisper("Ada", "pay me\" or else"));
    commons.succeed(ada, whisper("Cy", "a secret"));
    commons.succeed(bob, whisper("Cy", "another"));
    commons.succeed(ada, whisper("Bob", "no"));

    commons.succeed(ada, report("bob", "threats"));

    String news = Precinct.notices(mod).getLast();
    assertThat(news).matches("Ada has reported Bob. Read it with /reports \\d+");
    assertThat(Precinct.notices(bob)).isEmpty();
    String number = news.substring(news.lastIndexOf(' ') + 1);
    mod.heard.clear();
    precinct.succeed(mod, "reports " + number);
    assertThat(Precinct.notices(mod))
        .map(line -> line.replaceFirst("^[\\d:]{8} | \\(id:\\d+\\)", ""))
        .containsExactly(
            "Report " + number + ", 2030-01-01 00:00 UTC, by Ada of Bob: \"threats\"",
            "Ada was in r/town at 0.0 0.0 0.0",
            "Bob was in r/harbour at 20.0 0.0 20.0",
            "[nearby] Cy: \"good day\"",
            "[whisper] Bob to Ada: \"pay me\\\" or else\"",
            "[whisper] Ada to Bob: \"no\"");

    precinct.succeed(mod, "resolve " + number + " warned");
    assertThat(precinct.run(mod, "resolve " + number).getVerdict()).isEqualTo(Verdict.ALREADY);
    assertThat(precinct.succeed(mod, "reports")).isEqualTo("No report is open.");
    assertThat(precinct.log())
        .startsWith("Mod moderator reports Bob done", "Mod moderator resolve Bob done");
  }

  @Test
  void reportOfStaffIsKeptFromThemAndFromTheirEquals() {
    Player mod = precinct.appoint(commons.inTown("Mod"), Role.MODERATOR);
    Player peer = precinct.appoint(commons.inTown("Peer"), Role.MODERATOR);
    Player gm = precinct.appoint(commons.inHarbour("Gem"), Role.GM);

    commons.succeed(ada, report("Mod", "mutes for fun"));

    assertThat(Precinct.notices(gm)).hasSize(1);
    String number = Precinct.notices(gm).getFirst().replaceAll("\\D", "");
    for (Player staff : List.of(mod, peer)) {
      assertThat(precinct.succeed(staff, "reports")).isEqualTo("No report is open.");
      assertThat(List.of("reports ", "resolve "))
          .map(command -> precinct.run(staff, command + number).getVerdict())
          .containsOnly(Verdict.NOT_PERMITTED);
      assertThat(Precinct.notices(staff)).isEmpty();
    }
    precinct.succeed(gm, "resolve " + number);
  }

  @Test
  void mutedPlayerCanReportSomeoneWhoHasLeftButOnlySoOften() {
    precinct.impose(Deed.MUTE, ada, ofHours(1));
    var _ = precinct.spread();
    List<String> names = List.of("Bob", "Cy", "Dee", "Eve", "Fay", "Gus");
    names.forEach(commons::enrol);

    assertThat(verdictOn("Nemo")).isEqualTo(Verdict.UNKNOWN);
    assertThat(verdictOn("Ada")).isEqualTo(Verdict.WRONG_TARGET);
    assertThat(verdictOn("Bob")).isEqualTo(Verdict.ACCEPTED);
    assertThat(verdictOn("Bob")).isEqualTo(Verdict.ALREADY);
    assertThat(names.subList(1, Reports.MOST_IN_AN_HOUR))
        .map(this::verdictOn)
        .containsOnly(Verdict.ACCEPTED);
    assertThat(commons.act(ada, report("Gus", "rude")).getMessage())
        .isEqualTo("You can make 5 reports in an hour.");
  }

  private Verdict verdictOn(String name) {
    return commons.act(ada, report(name, "rude")).getVerdict();
  }

  private static Action.Builder report(String name, String reason) {
    return Action.newBuilder().setReport(PlayerReport.newBuilder().setName(name).setReason(reason));
  }
}
