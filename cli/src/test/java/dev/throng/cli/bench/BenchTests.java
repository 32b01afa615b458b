package dev.throng.cli.bench;

import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.throng.cli.Throng;
import dev.throng.cli.node.ThrongProcess;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The whole command. Whether a run holds depends on the machine, so no test asks. */
@Timeout(300)
class BenchTests {
  /** A server that lives for seconds on one core spends most of them in the optimising compiler. */
  private static final String QUICK = "--jvm=-XX:TieredStopAtLevel=1";

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void smallRunPrintsEveryKeyInTheManual() throws Exception {
    // A long stall on a busy machine costs a bot some steps, after which its own account is wrong.
    // That spoils one run, and a fault spoils them all.
    JsonObject line = smallRun();
    for (int retry = 0; retry < 3 && line.get("states_wrong").getAsInt() > 0; retry++) {
      line = smallRun();
    }
    assertThat(line.get("states_wrong").getAsInt()).as("%s", line).isZero();
    assertFiguresOfSmallRun(line);
    assertThat(err.toString()).containsPattern("the server printed: .*gc,exit");
  }

  @Test
  void smallSiegeIsFought() {
    assertThat(bench("siege --players 20 --warmup 0 --measure 3 " + QUICK)).as("%s", err).isZero();
    JsonObject line = JsonParser.parseString(out.toString()).getAsJsonObject();
    assertThat(List.of("strikes_s", "hits_s", "cues_per_client_s", "action_latency_p50_ms"))
        .allSatisfy(
            key -> assertThat(line.get(key).getAsDouble()).as("%s of %s", key, line).isPositive());
  }

  @Test
  void smallChatIsHeardOnceByWhomItConcernsInEveryChannel() throws IOException {
    assertThat(bench("chat --players 12 --warmup 0 --measure 2 " + QUICK))
        .as("%s", err)
        .isEqualTo(4); // It is too small to hold.

    JsonObject line = JsonParser.parseString(out.toString()).getAsJsonObject();
    assertDocumented(line);
    assertThat(List.of("lost", "repeated", "refused", "unanswered", "strays", "unmasked"))
        .allSatisfy(key -> assertThat(line.get(key).getAsInt()).as("%s of %s", key, line).isZero());
    assertThat(line.get("delivered").getAsInt()).isPositive().isEqualTo(line.get("due").getAsInt());
    assertThat(line.getAsJsonObject("channels").asMap().values())
        .hasSize(5)
        .allMatch(it -> it.getAsJsonObject().get("delivery_p50_ms").getAsDouble() > 0);
    assertThat(err.toString()).containsPattern("does not hold: only \\d+ deliveries were measured");
  }

  @Test
  void smallQuestingKillsScriptedNpcsThatFightBackAndStoresTheirLoot() throws IOException {
    assertThat(bench("questing --players 40 --warmup 0 --measure 6 " + QUICK))
        .as("%s", err)
        .isZero();
    JsonObject line = JsonParser.parseString(out.toString()).getAsJsonObject();
    assertDocumented(line);
    assertThat(
            List.of(
                "npcs_moving_mean",
                "npc_update_share",
                "blows_by_npcs_s",
                "kills_s",
                "npc_deaths_s",
                "loots_stored",
                "deliveries_s",
                "script_calls_s"))
        .allSatisfy(
            key -> assertThat(line.get(key).getAsDouble()).as("%s of %s", key, line).isPositive());
    assertThat(line.get("script_failures").getAsInt()).as("%s", err).isZero();
    assertThat(line.get("visible_mean").getAsDouble()).as("players alone").isBetween(20.0, 39.0);
  }

  @Test
  void smallInstancesHoldAPartyEach() throws IOException {
    assertThat(bench("instances --players 15 --warmup 0 --measure 1 " + QUICK))
        .as("%s", err)
        .isZero();
    JsonObject line = JsonParser.parseString(out.toString()).getAsJsonObject();
    assertDocumented(line);
    assertThat(line.get("instances").getAsInt()).isEqualTo(3);
    assertThat(line.get("visible_mean").getAsDouble()).isEqualTo(4);
    assertThat(line.get("states_checked").getAsInt()).isPositive();
    assertThat(line.get("instance_heap_kb").getAsInt()).isPositive();
    assertThat(err.toString()).doesNotContain("dropped", "not in a dungeon", "scripts of their");
  }

  @Test
  void smallStormLetsEveryoneInAndLogsInWithPasswords() throws IOException {
    assertThat(bench("storm --players 40 --warmup 0 --measure 1 " + QUICK)).as("%s", err).isZero();

    JsonObject line = JsonParser.parseString(out.toString()).getAsJsonObject();
    assertDocumented(line);
    assertThat(line.get("players").getAsInt()).isEqualTo(40);
    assertThat(List.of("all_in_s", "entry_p50_ms", "ticks", "cpu_cores", "logins_s"))
        .allSatisfy(
            key -> assertThat(line.get(key).getAsDouble()).as("%s of %s", key, line).isPositive());
  }

  @Test
  void overloadThatIsNoneGivesTheRatesAndDoesNotHold() throws IOException {
    assertThat(bench("overload --players 40 --warmup 0 --measure 1 " + QUICK))
        .as("%s", err)
        .isZero();

    JsonObject line = JsonParser.parseString(out.toString()).getAsJsonObject();
    assertDocumented(line);
    assertThat(line.getAsJsonObject("steps").keySet()).containsExactly("0");
    assertThat(line.getAsJsonObject("after").get("near_hz").getAsDouble()).isPositive();
    assertThat(line.get("failures").toString()).contains("nobody had to wait outside");
  }

  @Test
  void smallEconomyStoresWhatItAcknowledgesAndIsComparedWithPgbench() throws IOException {
    assertThat(bench("economy --players 22 --warmup 0 --measure 2 " + QUICK))
        .as("%s", err)
        .isZero();
    JsonObject line = JsonParser.parseString(out.toString()).getAsJsonObject();
    assertDocumented(line);
    assertThat(line.get("stored")).as("%s", line).isEqualTo(line.get("acknowledged"));
    assertThat(line.get("refused").getAsInt()).as("%s", err).isZero();
    assertThat(line.get("durable").getAsBoolean()).isTrue();
    assertThat(line.getAsJsonObject("mix_percent").asMap().values())
        .hasSize(4)
        .allMatch(share -> share.getAsDouble() > 0);
    assertThat(List.of("operations_s", "pgbench_tps", "ack_p50_ms", "database_cpu_cores"))
        .allSatisfy(
            key -> assertThat(line.get(key).getAsDouble()).as("%s of %s", key, line).isPositive());
  }

  private JsonObject smallRun() {
    out.getBuffer().setLength(0);
    String flags = " --map --own-sockets --set game.udp=true --jvm=-Xlog:gc+exit " + QUICK;
    assertThat(bench("crowd --players 12 --warmup 0 --measure 2" + flags)).as("%s", err).isZero();
    return JsonParser.parseString(out.toString()).getAsJsonObject();
  }

  private static void assertDocumented(JsonObject line) throws IOException {
    String manual =
        Files.readString(Path.of(System.getProperty("throng.home"), "docs/benchmarks.md"));
    assertThat(line.keySet()).allSatisfy(key -> assertThat(manual).contains("`" + key + "`"));
  }

  private static void assertFiguresOfSmallRun(JsonObject line) throws IOException {
    assertDocumented(line);
    assertThat(line.get("map").getAsString()).isEqualTo("wilds");
    assertThat(line.get("players").getAsInt()).isEqualTo(12);
    assertThat(line.get("visible_mean").getAsDouble()).isEqualTo(11);
    assertThat(
            List.of(
                "cpu_cores", "bytes_per_update", "speed_m_s", "tick_p99_ms", "move_latency_p50_ms"))
        .allSatisfy(key -> assertThat(line.get(key).getAsDouble()).as(key).isPositive());
    assertThat(line.get("states_checked").getAsInt()).isPositive();
    assertThat(line.get("udp_sockets").getAsInt()).isEqualTo(12);
    assertThat(line.get("set").getAsString()).isEqualTo("game.udp=true");
    assertThat(line.getAsJsonArray("jvm").get(0).getAsString()).isEqualTo("-Xlog:gc+exit");
  }

  @Test
  void stoppingLeavesNoProcessOrFile(@TempDir Path folder) throws Exception {
    try (var bench =
        ThrongProcess.start(folder, "bench", "field", "--players=10", "--warmup=600", QUICK)) {
      eventually(() -> assertThat(bench.log()).contains("warming up"));
      var logged = Pattern.compile("/\\S*throng-bench-\\d+").matcher(bench.log());
      assertThat(logged.find()).as(bench.log()).isTrue();
      Path stage = Path.of(logged.group());
      ProcessHandle server = processIn(stage, "server.pid");
      List<ProcessHandle> started =
          List.of(server, server.parent().orElseThrow(), processIn(stage, "postmaster.pid"));

      bench.terminate();
      assertThat(bench.exitStatus()).isNotZero();
      eventually(() -> assertThat(started).noneMatch(ProcessHandle::isAlive));
      assertThat(stage).doesNotExist();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "town --players 10, WORKLOAD",
    "--players 10, WORKLOAD",
    "field --players 9, --players must be from 10",
    "field --players 10 --measure 0, --measure must be from 1",
    "field --players 10 --budget 10, --budget must be from 4000",
    "siege --players 10 --map, siege brings its own map",
    "questing --map, questing brings its own map",
    "questing --players 9001, --players must be from 10 to 9000",
    "instances --players 12, must be a multiple of 5",
    "economy --map, economy brings its own map",
    "economy --players 11, must be even",
    "economy --set database=x, share a database of their own",
    "field --players 10 --rate 20, --rate must be 10"
  })
  void mistakeIsNamedAtOnce(String arguments, String message) {
    assertThat(bench(arguments)).isEqualTo(2);
    assertThat(err.toString()).contains(message);
  }

  private static ProcessHandle processIn(Path folder, String pidFile) throws IOException {
    try (var found = Files.find(folder, 3, (file, _) -> file.endsWith(pidFile))) {
      String pid = Files.readAllLines(found.findFirst().orElseThrow()).getFirst();
      return ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
    }
  }

  private int bench(String arguments) {
    return Throng.commandLine()
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(("bench " + arguments).split(" ", -1));
  }
}
