package dev.throng.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.throng.cli.bench.load.Battle;
import dev.throng.cli.bench.load.Truth;
import dev.throng.cli.bench.report.Addendum;
import dev.throng.cli.bench.report.Figures;
import dev.throng.cli.bench.talk.Town;
import dev.throng.cli.bench.talk.Transcript;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Each check of the benchmark can fail. A made-up server, honest until a test changes it, shows a
 * witness 100 players who run side by side, a metre apart; the last is out of range.
 */
class VerdictTests {
  private static final int OTHERS = 100;
  private static final int SECONDS = 10;
  private static final int STRIDE = 166;

  private Workload workload = Workload.FIELD;
  private int rate = 10;
  private BiPredicate<Integer, Integer> sends = (_, tick) -> tick % 3 == 0;
  private IntPredicate holds = _ -> true;
  private int copies = 1;
  private int errorMm;
  private int facing = 64;
  private int stepsPerMove = 1;
  private IntPredicate precise = _ -> true;
  private IntUnaryOperator lagTicks = _ -> 2;
  private double cores = 0.5;
  private int bytesPerSecond = 6_930;
  private int ticksOnTime = 300;
  private int zones = 1;
  private int ticksLate;
  private int ticksSkipped;
  private int playing = OTHERS + 1;
  private int onUdp = OTHERS + 1;
  private List<String> dropped = List.of();
  private List<String> settings = List.of();
  private Battle battle = fullBattle();

  @Test
  void honestServerHoldsWithExactFigures() {
    copies = 2;
    JsonObject line = line();
    assertThat(line.get("holds").getAsBoolean()).as(line.toString()).isTrue();
    assertThat(line.get("in_range_mean").getAsDouble()).isEqualTo(99);
    assertThat(line.get("updates_per_client_s").getAsDouble()).isEqualTo(990);
    assertThat(line.get("bytes_per_update").getAsDouble()).isEqualTo(7);
    assertThat(line.get("gap_p99_ms").getAsDouble()).isEqualTo(100);
    assertThat(line.get("tick_p99_ms").getAsDouble()).isEqualTo(9.9);
  }

  @Test
  void latencyCountsTheStepsThatNoSnapshotShowed() {
    rate = 30;
    sends = (_, tick) -> tick % 2 == 0;
    assertThat(line().get("move_latency_p50_ms").getAsDouble()).isBetween(66.0, 67.0);
    assertThat(line().get("move_latency_p99_ms").getAsDouble()).isBetween(99.0, 101.0);
  }

  @Test
  void staleServerFailsThoughEveryStateMatchesSomeStep() {
    lagTicks = _ -> 12;
    assertThat(result().failures()).isEmpty();
    assertThat(line().get("move_latency_p99_ms").getAsDouble()).isBetween(466.0, 468.0);
    lagTicks = _ -> 13;
    assertFailsWith("a move's p99 latency was 500");
    lagTicks = player -> player <= 50 ? 2 : 15;
    assertFailsWith("a state's p99 age was 500");
  }

  @Test
  void latencyAtTheTickRateMustBeUnderOneTenth() {
    rate = 30;
    sends = (_, _) -> true;
    assertThat(result().failures()).isEmpty();
    lagTicks = _ -> 3;
    assertFailsWith("not under 100");
  }

  @ParameterizedTest
  @EnumSource(names = {"FIELD", "CROWD", "SIEGE"})
  void farEntriesDoNotServeTheNearest(Workload each) {
    workload = each;
    precise = player -> player <= 50;
    assertThat(result().failures()).isEmpty();
    precise = _ -> false;
    assertFailsWith("the nearest 50's p99 gap");
  }

  @Test
  void chatSaysWhetherTicksKeepTime() {
    workload = Workload.CHAT;
    ticksSkipped = 3;
    assertThat(line().get("ticks_keep_time").getAsBoolean()).isTrue();
    ticksSkipped = 4;
    assertThat(line().get("ticks_keep_time").getAsBoolean()).isFalse();
    assertThat(result().failures()).anyMatch(why -> why.startsWith("the zone skipped 4"));
    ticksSkipped = 0;
    ticksLate = 9;
    assertThat(line().get("ticks_keep_time").getAsBoolean()).isFalse();
  }

  @Test
  void siegeHoldsOnlyIfTheFightingIsReal() throws IOException {
    workload = Workload.SIEGE;
    assertThat(result().failures()).isEmpty();
    assertThat(line().get("hits_s").getAsDouble()).isEqualTo(70);
    String manual =
        Files.readString(Path.of(System.getProperty("throng.home"), "docs/benchmarks.md"));
    assertThat(line().keySet()).allSatisfy(key -> assertThat(manual).contains("`" + key + "`"));

    assertBattleFails(it -> it.strikes = 450, "450 strikes, where about 641 were due");
    assertBattleFails(it -> it.sweeps = 30, "30 area abilities");
    assertBattleFails(it -> it.hits = 400, "400 hits");
    assertBattleFails(it -> it.deaths = 0, "0 deaths");
    assertBattleFails(it -> it.deaths = 50, "50 deaths");
    assertBattleFails(it -> it.respawns = 0, "0 respawns");
    assertBattleFails(it -> it.cues = 0, "none of the others' blows");
    assertBattleFails(it -> Figures.record(it.latencies, 260), "an action's p99 latency");
  }

  private void assertBattleFails(Consumer<Battle> flaw, String why) {
    battle = fullBattle();
    flaw.accept(battle);
    assertFailsWith(why);
  }

  private static Battle fullBattle() {
    var full = new Battle();
    full.strikes = 640;
    full.sweeps = 64;
    full.hits = 700;
    full.deaths = 16;
    full.respawns = 16;
    full.cues = 100;
    Figures.record(full.latencies, 20);
    return full;
  }

  @Test
  void lineSaysWhatWasChangedButKeepsSecrets() {
    settings = List.of("game.udp=true", "database=jdbc:postgresql:x?password=secret");
    assertThat(result().toJson())
        .contains("\"set\":[\"game.udp=true\",\"database=(hidden)\"],\"jvm\":[\"-Xmx1g\"]");
  }

  @Test
  void fieldFailsWhenTheFarAreSlowHoweverFastTheNear() {
    sends = (player, tick) -> player <= 80 || tick % 6 == 0;
    assertFailsWith("90.4% of the updates");
  }

  @Test
  void repeatingOldPositionIsNoUpdate() {
    stepsPerMove = 6;
    assertFailsWith("50.0% of the updates");
  }

  @Test
  void wrongPositionOrFacingFails() {
    errorMm = 31;
    assertThat(result().failures()).anyMatch(why -> why.contains("match no step"));
    precise = _ -> false;
    errorMm = 249;
    assertThat(result().failures()).noneMatch(why -> why.contains("match no step"));
    errorMm = 251;
    assertThat(result().failures()).anyMatch(why -> why.contains("match no step"));
    errorMm = 0;
    facing = 72;
    assertThat(result().failures()).anyMatch(why -> why.contains("match no step"));
  }

  @Test
  void lackingSomeoneFailsOnlyIfTheyAreInRange() {
    holds = id -> id != OTHERS;
    assertThat(result().failures()).isEmpty();
    holds = id -> id != OTHERS - 1;
    assertFailsWith("lacked someone in range");
  }

  @Test
  void crowdLetsTheFarTakeTurnsWithinLimits() {
    workload = Workload.CROWD;
    sends = (player, tick) -> tick % (player <= 50 ? 3 : 60) == 0;
    assertThat(result().failures()).isEmpty();
    sends = (player, tick) -> tick % (player <= 40 ? 3 : player <= 50 ? 9 : 60) == 0;
    assertFailsWith("the nearest 50's p99 gap");
    sends = (player, tick) -> tick % (player <= 50 ? 3 : 90) == 0;
    assertFailsWith("the others' p99 gap");
  }

  @Test
  void gapThatNeverClosesCounts() {
    workload = Workload.CROWD;
    sends = (player, tick) -> player <= 50 && tick % 3 == 0;
    assertFailsWith("the others' p99 gap");
  }

  @Test
  void crowdFailsOverItsBudget() {
    workload = Workload.CROWD;
    bytesPerSecond = 32_001;
    assertFailsWith("32001 B/s");
  }

  @Test
  void slowOrStalledServerFails() {
    cores = 0.95;
    assertFailsWith("CPU was 0.95 cores");
    cores = 0.5;
    ticksLate = 4;
    assertFailsWith("the tick's p99");
    ticksLate = 1;
    ticksOnTime = 200;
    assertFailsWith("ticked 20.1 times a second");
  }

  @Test
  void eachOfManyZonesMustTick() {
    workload = Workload.INSTANCES;
    zones = 2;
    assertFailsWith("ticked 15.0 times a second");
    ticksOnTime *= 2;
    assertThat(result().failures()).isEmpty();
  }

  @Test
  void losingPlayersOrUdpFails() {
    onUdp--;
    assertFailsWith("1 players were not on UDP");
    playing--;
    assertFailsWith("only 100 of 101");
    playing++;
    onUdp++;
    dropped = List.of("too slow");
    assertFailsWith("too slow");
  }

  private void assertFailsWith(String reason) {
    assertThat(result().failures()).singleElement().asString().contains(reason);
    assertThat(line().get("holds").getAsBoolean()).isFalse();
  }

  private JsonObject line() {
    return JsonParser.parseString(result().toJson()).getAsJsonObject();
  }

  private Result result() {
    long bytes = (long) bytesPerSecond * SECONDS;
    return new Result(
        new Plan(
            workload,
            null,
            OTHERS + 1,
            0,
            SECONDS,
            32_000,
            rate,
            settings,
            List.of("-Xmx1g"),
            false),
        new Result.Cost(SECONDS, cores, 0.5, 100, true),
        new Result.Turnout(playing, onUdp, 50, dropped, 0, bytes * (OTHERS + 1), 1, bytes, 0),
        ticks(1_000 + ticksOnTime, 50 + ticksLate, 9 + ticksSkipped).since(ticks(1_000, 50, 9)),
        watch(),
        battle,
        new Transcript(new Town(OTHERS + 1), new Truth(OTHERS + 1)).finish(),
        Addendum.NONE);
  }

  private Scrape ticks(int onTime, int late, int skipped) {
    return Scrape.parse(
        """
        throng_tick_seconds_bucket{le="0.01"} %s
        throng_tick_seconds_bucket{le="0.033"} %s
        throng_tick_seconds_bucket{le="+Inf"} %s
        throng_ticks_skipped_total %s
        throng_zones %s
        """
            .formatted(onTime, onTime, onTime + late, skipped, zones));
  }

  /** One second of warm-up and then the measurement. */
  private Testimony watch() {
    var truth = new Truth(OTHERS + 1);
    var witness = new Witness(0, truth);
    double nowMs = 0;
    for (int tick = 0; tick <= 30 * (1 + SECONDS); tick++) {
      nowMs = tick * 1000.0 / 30;
      for (int player = 0; player <= OTHERS; player++) {
        int z = player < OTHERS ? player * 1_000 : 100_001;
        truth.identify(player, player);
        truth.place(player, tick * STRIDE, z);
        truth.trail(player).add(tick * STRIDE, 0, z, 64, Gait.RUN, nowMs);
        int shown = tick / stepsPerMove * stepsPerMove - lagTicks.applyAsInt(player);
        var at = new Position(shown * STRIDE, 0, z + errorMm);
        for (int i = 0; i < copies && player > 0 && shown >= 0 && sends.test(player, tick); i++) {
          witness.decoded(
              new Witness.Update(player, tick, at, facing, Gait.RUN, precise.test(player)), nowMs);
        }
      }
      if (tick % 3 == 0) {
        witness.census(holds, OTHERS, nowMs);
      }
      if (tick == 30) {
        witness.begin(nowMs);
      }
    }
    return witness.finish(nowMs);
  }
}
