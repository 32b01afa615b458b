package dev.throng.cli.bench;

import dev.throng.cli.bench.report.Figures;
import dev.throng.cli.bench.storm.Entrant;
import dev.throng.cli.bench.storm.Logins;
import dev.throng.cli.bots.Swarm;
import dev.throng.cli.process.Jvm;
import dev.throng.client.core.Continuity;
import dev.throng.client.game.Network;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;
import org.HdrHistogram.Histogram;

/** One storm against a server that has just started: all enter at once, and then others log in. */
final class StormRun {
  /** Bots share one address, and a real crowd does not. */
  static final String LIMITS = "{connectionsPerAddress: 1000000, newConnectionsPerMinute: 1000000}";

  private static final int POLL_MS = 50;
  private static final int MOST_STORM_MS = 120_000;

  /** Long enough for the last to enter to notice that they hear nothing. */
  private static final int AFTERMATH_MS = 3_500;

  /** The running totals at one end of a measurement, in seconds. */
  private record Reading(double at, double serverCpu, double botsCpu, double databaseCpu) {
    StormResult.Cost since(Reading first) {
      return new StormResult.Cost(
          at - first.at,
          serverCpu - first.serverCpu,
          botsCpu - first.botsCpu,
          databaseCpu - first.databaseCpu);
    }
  }

  private final Plan plan;
  private final Stage stage;
  private final Consumer<String> progress;

  StormRun(Plan plan, Stage stage, Consumer<String> progress) {
    this.plan = plan;
    this.stage = stage;
    this.progress = progress;
  }

  StormResult perform(SSLContext tls, boolean pinned) throws IOException, InterruptedException {
    return new StormResult(plan, storm(tls), logIn(), pinned);
  }

  private StormResult.Storm storm(SSLContext tls) throws IOException, InterruptedException {
    List<Entrant> crowd =
        IntStream.range(0, plan.players())
            .mapToObj(index -> new Entrant(index, plan.workload().areaOf(index, plan.players())))
            .toList();
    try (Swarm swarm = Swarm.gather(stage.botTickets(), Stage.REALM, crowd, plan.bots(tls))) {
      Scrape before = stage.scrape();
      progress.accept(plan.players() + " players hold tokens; entering");
      Reading first = read();
      swarm.rush();
      double startMs = first.at * 1000;
      while (swarm.playing() + swarm.gaveUp() < plan.players()
          && Network.nowMs() - startMs < MOST_STORM_MS) {
        Thread.sleep(POLL_MS);
        stage.server();
      }
      StormResult.Cost cost = read().since(first);
      Scrape during = stage.scrape().since(before);
      var latencies = new Histogram(3);
      for (Entrant entrant : crowd) {
        entrant.enteredAtMs().ifPresent(atMs -> Figures.record(latencies, atMs - startMs));
      }
      Thread.sleep(AFTERMATH_MS);
      Continuity breaks = swarm.continuity();
      int dropped = swarm.drops() + swarm.resuming() + breaks.resumes() + breaks.reentries();
      swarm.trouble().ifPresent(why -> progress.accept("a bot's trouble: " + why));
      return new StormResult.Storm(
          cost, during, latencies, dropped, breaks.longestGapMs(), Jvm.residentMb(stage.server()));
    }
  }

  private StormResult.Passwords logIn() throws IOException, InterruptedException {
    progress.accept("the players have left; logging in with passwords");
    try (var logins = new Logins(stage.accounts())) {
      logins.register();
      logins.repeatFor(plan.warmupSeconds());
      Reading first = read();
      Logins.Tally tally = logins.repeatFor(plan.measureSeconds());
      return new StormResult.Passwords(read().since(first), tally);
    }
  }

  private Reading read() throws IOException {
    double serverCpu = Jvm.cpuSeconds(stage.server());
    double botsCpu = Jvm.cpuSeconds(ProcessHandle.current());
    double databaseCpu = Jvm.familyCpuSeconds(stage.database());
    return new Reading(Network.nowMs() / 1000, serverCpu, botsCpu, databaseCpu);
  }
}
