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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClusterSoakTests {
  @Test
  void nothingIsLostOrDoubledThroughAFaultOfEachKind() throws IOException {
    Run run = Run.throng("soak", "--cluster", "--lease=2", "--seconds=1", "--seed=1");

    assertThat(run.status()).as(run.output()).isZero();
    JsonNode outcome = new ObjectMapper().readTree(run.output().lines().toList().getLast());
    for (String field : List.of("lost", "duplicated", "double_logins", "auditFaults")) {
      assertThat(outcome.get(field).asLong()).as(field).isZero();
    }
    for (String field : List.of("acknowledged", "journeys", "failovers", "longestAwaySeconds")) {
      assertThat(outcome.get(field).asDouble()).as(field).isPositive();
    }
    assertThat(outcome.get("faults")).hasSize(Fault.values().length).allMatch(it -> it.asInt() > 0);
    assertThat(outcome.at("/events/journey_across_nodes").asLong()).isPositive();
    assertThat(outcome.at("/events/guild_bank_across_nodes").asLong()).isPositive();
    assertThat(outcome.at("/events/second_login_past_silent_node").asLong()).isPositive();
  }

  @Test
  void runThatLacksAFaultOrAJourneyProvesNothing() {
    Score.Totals idle = new Score(_ -> {}).totals();

    var outcome = ClusterOutcome.of(1, Duration.ZERO, Map.of(Fault.KILL_ZONE, 1L), idle, 0);

    assertThat(outcome.exitStatus()).isEqualTo(1);
    assertThat(String.join("\n", outcome.problems()))
        .contains("kinds: kill_api, pause", "journey_across_nodes");
  }

  @Test
  void soakThatIsKilledLeavesNoProcessBehind(@TempDir Path work) throws Exception {
    var inWork = Map.of("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + work);
    try (var soak = ThrongProcess.start(work, inWork, "soak", "--cluster")) {
      await().atMost(Duration.ofMinutes(2)).until(() -> SoakTests.naming(work).size() == 5);
      ProcessHandle parent = SoakTests.naming(work).getFirst().parent().orElseThrow();
      // Each node and each store has a guard.
      await().atMost(Duration.ofMinutes(2)).until(() -> parent.children().count() == 13);
      var all = new ArrayList<>(parent.children().toList());
      all.add(postmasterOf(soak));

      soak.kill();

      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> all.stream().allMatch(it -> it.info().command().isEmpty()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"--lease=3", "--cluster --lease=1", "--cluster --lease=16"})
  void leaseIsChecked(String flags) {
    Run run = Run.throng(("soak " + flags).split(" "));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.output()).contains("--lease goes with --cluster, and is from 2 to 15");
  }

  private static ProcessHandle postmasterOf(ThrongProcess soak) throws IOException {
    Path folder = SoakTests.folderIn(soak.log());
    String pid = Files.readAllLines(folder.resolve("postgres/postmaster.pid")).getFirst();
    return ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
  }
}
