package dev.throng.cli.bench;

import dev.throng.cli.bench.overload.Onlooker;
import dev.throng.cli.bench.overload.Rates;
import dev.throng.cli.bench.overload.Spell;
import dev.throng.cli.bots.Area;
import dev.throng.cli.bots.Bot;
import dev.throng.cli.bots.Swarm;
import dev.throng.cli.process.Jvm;
import dev.throng.client.core.Continuity;
import dev.throng.client.game.Network;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;

/** Half the players make a field. The other half try to join it too, and then go away. */
final class OverloadRun {
  private static final int SAMPLE_MS = 250;
  private static final int MOST_RECOVERY_SECONDS = 90;

  /** The surge lasts so many times as long as the other stretches. */
  private static final int SURGE_LENGTHS = 4;

  private final Plan plan;
  private final Stage stage;
  private final Consumer<String> progress;
  private final int half;
  private final Area area;
  private final List<Onlooker> onlookers;
  private int step;
  private int mostPlayers;

  OverloadRun(Plan plan, Stage stage, Consumer<String> progress) {
    this.plan = plan;
    this.stage = stage;
    this.progress = progress;
    half = plan.players() / 2;
    area = Workload.FIELD.areaOf(0, half);
    onlookers =
        IntStream.range(0, Math.min(half, Run.WITNESSES))
            .mapToObj(index -> new Onlooker(index, area))
            .toList();
  }

  OverloadResult perform(SSLContext tls, boolean pinned) throws IOException, InterruptedException {
    List<Bot> settlers = new ArrayList<>(onlookers);
    settlers.addAll(Swarm.bots(settlers.size(), half - settlers.size(), area));
    try (Swarm first = Swarm.start(stage.botTickets(), Stage.REALM, settlers, plan.bots(tls))) {
      stage.awaitPlayers(first, half, progress);
      awaitCalm();
      watch(plan.warmupSeconds(), _ -> new Spell());
      Spell before = watchAsOne();

      progress.accept("as many again now try to join");
      SortedMap<Integer, Spell> steps = new TreeMap<>();
      int dropped;
      List<Bot> surge = Swarm.bots(half, plan.players() - half, area);
      try (Swarm second = Swarm.start(stage.botTickets(), Stage.REALM, surge, plan.bots(tls))) {
        watch(
            SURGE_LENGTHS * plan.measureSeconds(),
            at -> steps.computeIfAbsent(at, _ -> new Spell()));
        dropped = breaksOf(second);
      }

      progress.accept("they have left; waiting for the server to recover");
      double recoverySeconds = awaitCalm();
      Spell after = watchAsOne();
      return new OverloadResult(
          plan,
          before,
          steps,
          after,
          mostPlayers,
          dropped + breaksOf(first),
          recoverySeconds,
          pinned);
    }
  }

  /**
   * Says how many seconds it took until the server sent all that is due to the first half alone.
   */
  private double awaitCalm() throws IOException, InterruptedException {
    double startMs = Network.nowMs();
    for (int waited = 0; waited < MOST_RECOVERY_SECONDS * 1000; waited += SAMPLE_MS) {
      Scrape now = stage.scrape();
      if (now.overloadStep() == 0 && now.value("throng_players") <= half) {
        break;
      }
      Thread.sleep(SAMPLE_MS);
    }
    return (Network.nowMs() - startMs) / 1000;
  }

  private Spell watchAsOne() throws IOException, InterruptedException {
    var spell = new Spell();
    watch(plan.measureSeconds(), _ -> spell);
    return spell;
  }

  /** A sample counts for a step only if the server was at it from its start to its end. */
  private void watch(int seconds, IntFunction<Spell> byStep)
      throws IOException, InterruptedException {
    onlookers.forEach(onlooker -> onlooker.report(new Rates()));
    step = stage.scrape().overloadStep();
    double endMs = Network.nowMs() + seconds * 1000.0;
    for (double fromMs; (fromMs = Network.nowMs()) < endMs; ) {
      double serverCpu = Jvm.cpuSeconds(stage.server());
      double botsCpu = Jvm.cpuSeconds(ProcessHandle.current());
      Thread.sleep(SAMPLE_MS);
      Scrape now = stage.scrape();
      Spell spell = now.overloadStep() == step ? byStep.apply(step) : new Spell();
      step = now.overloadStep();
      int players = (int) now.value("throng_players");
      mostPlayers = Math.max(mostPlayers, players);
      onlookers.forEach(onlooker -> onlooker.report(spell.rates));
      spell.add(
          (Network.nowMs() - fromMs) / 1000,
          players,
          Jvm.cpuSeconds(stage.server()) - serverCpu,
          Jvm.cpuSeconds(ProcessHandle.current()) - botsCpu);
    }
  }

  private static int breaksOf(Swarm swarm) {
    Continuity breaks = swarm.continuity();
    return swarm.drops() + swarm.resuming() + breaks.resumes() + breaks.reentries();
  }
}
