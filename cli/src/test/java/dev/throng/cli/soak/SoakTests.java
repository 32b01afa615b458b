package dev.throng.cli.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.cli.game.Run;
import dev.throng.cli.node.ThrongProcess;
import dev.throng.cli.soak.crowd.Score;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoakTests {
  @Test
  void nothingIsLostOrDuplicatedThroughAKillOfEachKind() throws IOException {
    Run run = Run.throng("soak", "--seconds=10", "--seed=1");

    assertThat(run.status()).as(run.output()).isZero();
    JsonNode outcome = new ObjectMapper().readTree(run.output().lines().toList().getLast());
    assertThat(outcome.get("lost").asLong()).isZero();
    assertThat(outcome.get("duplicated").asLong()).isZero();
    assertThat(outcome.get("kills").asInt()).isGreaterThanOrEqualTo(3);
    assertThat(outcome.get("killed").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrder("server", "database", "both");
    assertThat(outcome.get("acknowledged").asLong()).isPositive();
    assertThat(outcome.at("/operations/guild_deposit").asLong()).isPositive();
    assertThat(outcome.at("/operations/guild_withdraw").asLong()).isPositive();
    assertThat(outcome.get("unanswered").asLong()).isPositive();
    assertThat(outcome.get("comparisons").asLong()).isGreaterThanOrEqualTo(Soak.BOTS / 2);
    assertThat(run.output()).contains("No faults.");
    assertThat(folderIn(run.output())).doesNotExist();
  }

  @Test
  void soakThatIsStoppedLeavesNothingBehind(@TempDir Path work) throws Exception {
    try (var soak = ThrongProcess.start(work, "soak")) {
      await().atMost(Duration.ofMinutes(2)).until(() -> soak.log().contains("\n"));
      Path folder = folderIn(soak.log());
      await().atMost(Duration.ofMinutes(2)).until(() -> !naming(folder).isEmpty());
      ProcessHandle server = naming(folder).getFirst();
      long postmaster =
          Long.parseLong(Files.readAllLines(folder.resolve("postgres/postmaster.pid")).getFirst());

      soak.terminate();

      assertThat(soak.exitStatus()).isNotZero();
      assertThat(server.isAlive()).isFalse();
      await()
          .until(() -> ProcessHandle.of(postmaster).flatMap(it -> it.info().command()).isEmpty());
      assertThat(folder).doesNotExist();
    }
  }

  @Test
  void runInWhichNothingHappenedProvesNothing() {
    Outcome outcome = Outcome.of(1, Duration.ZERO, Map.of(), new Score(_ -> {}).totals(), 0);

    assertThat(outcome.problems()).hasSize(3);
    assertThat(outcome.exitStatus()).isEqualTo(1);
  }

  @Test
  void duplicateThatOnlyTheDatabaseStoppedSpoilsARun() {
    var score = new Score(_ -> {});

    Logs.review("it", List.of("12:00 WARN  Rounds: Saves wait for the database"), score, _ -> {});
    assertThat(score.totals().troubles()).isEmpty();
    Logs.review("it", List.of("12:01 ERROR Herald: Refused a commit of [1]"), score, _ -> {});
    assertThat(score.totals().troubles()).hasSize(1);
  }

  static Path folderIn(String log) {
    String first = log.lines().filter(line -> line.startsWith("soak: ")).findFirst().orElseThrow();
    return Path.of(first.replaceFirst(".* bots, in ", ""));
  }

  static List<ProcessHandle> naming(Path folder) {
    return ProcessHandle.current()
        .descendants()
        .filter(it -> it.info().commandLine().orElse("").contains("serve " + folder))
        .toList();
  }
}
