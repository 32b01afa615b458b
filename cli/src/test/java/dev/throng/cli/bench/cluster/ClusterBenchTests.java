package dev.throng.cli.bench.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.throng.cli.Throng;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The whole commands. How long a pause is depends on the machine, so no test asks. */
@Timeout(300)
class ClusterBenchTests {
  private static final String QUICK_AND_PATIENT =
      " --jvm=-XX:TieredStopAtLevel=1 --jvm=-XX:+UseSerialGC"
          + " --set cluster.lease=1m --set drainTimeout=1m";

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void fightGoesOnThroughASmallDeploy() throws IOException {
    int status =
        bench("deploy --players 12 --nodes 1 --warmup 0 --measure 1 --tls" + QUICK_AND_PATIENT);
    JsonObject line = documentedLine();

    assertThat(status).isEqualTo(line.get("holds").getAsBoolean() ? 0 : 4);
    // On a machine that stalls for seconds, a move counts as an interruption.
    assertThat(line.get("moved").getAsInt() + line.get("disconnects").getAsInt())
        .as("%s", line)
        .isGreaterThanOrEqualTo(12);
    assertThat(line.getAsJsonArray("frozen_ms")).as("live moves in %s", line).hasSize(1);
    assertThat(List.of("fallbacks", "audit_faults")).allMatch(key -> line.get(key).getAsInt() == 0);
    assertPositive(line, "pause_p50_ms", "usual_gap_p50_ms");
    assertPositive(
        line.getAsJsonObject("after"), "strikes_s", "blows_by_npcs_s", "blows_at_npcs_s");
    assertThat(err.toString()).doesNotContain("exited with", "players, not", "script failed");
    var folder = Pattern.compile("/\\S*throng-bench-\\d+").matcher(err.toString());
    assertThat(folder.results()).singleElement().matches(it -> !Files.exists(Path.of(it.group())));
  }

  @Test
  void overheadIsMeasuredOnRealAccounts() throws IOException {
    assertThat(bench("overhead --players 2 --settle 0" + QUICK_AND_PATIENT)).as("%s", err).isZero();
    JsonObject line = documentedLine();

    assertPositive(line.getAsJsonObject("login"), "api_cpu_ms");
    assertPositive(line.getAsJsonObject("select_server"), "api_cpu_ms", "redis_cpu_ms");
    assertPositive(line.getAsJsonObject("journey"), "redis_cpu_ms");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "deploy --players 19 | --players must be from 20",
        "deploy --players 100 --nodes 3 | a multiple of --nodes",
        "deploy --nodes 0 | --nodes must be from 1",
        "deploy --measure 0 | --measure must be from 1",
        "deploy --set Database=x | the benchmark sets Database itself",
        "--players 20 deploy | deploy must come straight after bench",
        "field overhead | overhead must come straight after bench",
        "overhead --players 0 | --players must be from 1"
      })
  void mistakeIsNamedAtOnce(String arguments, String message) {
    assertThat(bench(arguments)).isEqualTo(2);
    assertThat(err.toString()).contains(message);
  }

  private JsonObject documentedLine() throws IOException {
    assertThat(out.toString()).as("%s", err).startsWith("{");
    JsonObject line = JsonParser.parseString(out.toString()).getAsJsonObject();
    assertDocumented(
        line, Files.readString(Path.of(System.getProperty("throng.home"), "docs/benchmarks.md")));
    return line;
  }

  private static void assertDocumented(JsonObject figures, String manual) {
    assertThat(figures.keySet()).filteredOn(key -> !manual.contains("`" + key + "`")).isEmpty();
    figures.asMap().values().stream()
        .filter(JsonElement::isJsonObject)
        .forEach(part -> assertDocumented(part.getAsJsonObject(), manual));
  }

  private static void assertPositive(JsonObject figures, String... keys) {
    for (String key : keys) {
      assertThat(figures.get(key).getAsDouble()).as("%s of %s", key, figures).isPositive();
    }
  }

  private int bench(String arguments) {
    return Throng.commandLine()
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(("bench " + arguments).split(" ", -1));
  }
}
