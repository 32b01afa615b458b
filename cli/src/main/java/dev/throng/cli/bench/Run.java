package dev.throng.cli.bench;

import dev.throng.cli.bench.load.Battle;
import dev.throng.cli.bench.load.Truth;
import dev.throng.cli.bench.talk.Deliveries;
import dev.throng.cli.bench.talk.Founding;
import dev.throng.cli.bench.talk.Town;
import dev.throng.cli.bench.talk.Transcript;
import dev.throng.cli.bots.Area;
import dev.throng.cli.bots.Swarm;
import dev.throng.cli.process.Jvm;
import dev.throng.client.core.ClientCore;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;

/** One run against a server that is ready: join, warm up, measure. */
final class Run {
  static final int WITNESSES = 10;

  private static final int MAX_WARMUP_MS = 60_000;
  private static final int LAST_WORDS_MS = 5_000;

  /** The running totals at one end of the measurement. */
  private record Reading(
      double atMs,
      double serverCpu,
      double botsCpu,
      long bytes,
      long witnessBytes,
      long travelledMm) {}

  private final Plan plan;
  private final Stage stage;
  private final Consumer<String> progress;
  private final Battle battle = new Battle();
  private final Town town;
  private final Transcript transcript;
  private final List<Player> players = new ArrayList<>();
  private final List<WitnessPlayer> witnesses = new ArrayList<>();
  private final Sideline sideline;

  Run(Plan plan, Stage stage, Consumer<String> progress) {
    this.plan = plan;
    this.stage = stage;
    this.progress = progress;
    int inAZone = plan.players() / plan.workload().zones(plan.players());
    var truth = new Truth(inAZone);
    town = new Town(plan.players());
    transcript = new Transcript(town, truth);
    Battle fought = plan.workload() == Workload.SIEGE ? battle : null;
    // An odd stride spreads the witnesses over the order of entry, and so over ticks and sockets.
    int stride = Math.max(1, (plan.players() / WITNESSES - 1) | 1);
    for (int index = 0; index < plan.players(); index++) {
      if (index > 0 && index % inAZone == 0) {
        truth = new Truth(inAZone);
      }
      Area area = plan.workload().areaOf(index, plan.players());
      if (index % stride == 0 && witnesses.size() < WITNESSES) {
        witnesses.add(new WitnessPlayer(index, area, truth, fought));
        players.add(witnesses.getLast());
      } else {
        players.add(new Player(index, area, truth, fought));
      }
    }
    if (plan.workload() == Workload.CROWD || plan.workload() == Workload.SIEGE) {
      players.forEach(Player::expectCrowd);
    }
    sideline =
        switch (plan.workload()) {
          case QUESTING -> new Questing(stage, players, witnesses);
          case INSTANCES -> new Instances(stage, players, progress);
          default -> Sideline.NONE;
        };
  }

  Result perform(SSLContext tls, boolean pinned) throws IOException, InterruptedException {
    try (Swarm swarm = Swarm.start(stage.botTickets(), Stage.REALM, players, plan.bots(tls))) {
      stage.awaitPlayers(swarm, plan.players(), progress);
      if (plan.workload() == Workload.CHAT) {
        startTalking();
      }
      sideline.start();
      warmUp();
      return measure(swarm, pinned);
    }
  }

  private void startTalking() throws IOException, InterruptedException {
    double startMs = Network.nowMs();
    List<GameClient> games = players.stream().map(Player::client).toList();
    Founding.gather(town, games);
    progress.accept("parties and guilds were formed in " + secondsSince(startMs) + " s");
    List<String> names = games.stream().map(GameClient::name).toList();
    players.forEach(player -> player.startTalking(names, transcript));
  }

  private void warmUp() throws IOException, InterruptedException {
    double startMs = Network.nowMs();
    stage.scrape(); // The first scrape is slow for both sides.
    System.gc(); // Or what the joins left would be collected in a long pause while measuring.
    // A node may have sent less while so many joined.
    while (Network.nowMs() - startMs < MAX_WARMUP_MS && stage.scrape().overloadStep() > 0) {
      watchUntil(Network.nowMs() + 1_000);
    }
    watchUntil(Math.max(startMs + plan.warmupSeconds() * 1000.0, Network.nowMs() + 700));
    while (Network.nowMs() - startMs < MAX_WARMUP_MS
        && !witnesses.stream().allMatch(WitnessPlayer::knowsEveryone)) {
      watchUntil(Network.nowMs() + Witness.CENSUS_MS);
    }
    progress.accept("warm after " + secondsSince(startMs) + " s; measuring");
  }

  private Result measure(Swarm swarm, boolean pinned) throws IOException, InterruptedException {
    long correctionsBefore = corrections();
    Scrape before = stage.scrape();
    Reading first = read();
    battle.take();
    transcript.begin();
    sideline.begin();
    witnesses.forEach(WitnessPlayer::begin);
    watchUntil(first.atMs + plan.measureSeconds() * 1000.0);
    Reading last = read();
    transcript.end();
    sideline.end();
    Battle fought = battle.take();
    List<Testimony> testimonies = witnesses.stream().map(WitnessPlayer::finish).toList();
    Scrape during = stage.scrape().since(before);

    var seen = new Testimony();
    testimonies.forEach(seen::add);
    double seconds = (last.atMs - first.atMs) / 1000;
    var cost =
        new Result.Cost(
            seconds,
            (last.serverCpu - first.serverCpu) / seconds,
            (last.botsCpu - first.botsCpu) / seconds,
            Jvm.residentMb(stage.server()),
            pinned);
    var turnout =
        new Result.Turnout(
            swarm.playing(),
            (int) players.stream().filter(it -> it.client().read(Run::isOnUdp)).count(),
            swarm.udpSockets(),
            players.stream().map(Player::dropped).filter(Objects::nonNull).toList(),
            corrections() - correctionsBefore,
            last.bytes - first.bytes,
            witnesses.size(),
            last.witnessBytes - first.witnessBytes,
            last.travelledMm - first.travelledMm);
    Deliveries talk = lastWords();
    return new Result(
        plan, cost, turnout, during, seen, fought, talk, sideline.finish(during, seen, seconds));
  }

  /** The players talk on meanwhile, so the last lines meet the same load as the first. */
  private Deliveries lastWords() throws IOException, InterruptedException {
    double untilMs = Network.nowMs() + LAST_WORDS_MS;
    while (!transcript.isAllHeard() && Network.nowMs() < untilMs) {
      watchUntil(Network.nowMs() + Witness.CENSUS_MS);
    }
    return transcript.finish();
  }

  /** Has the witnesses take their censuses in turn, so that none holds the bots up for long. */
  private void watchUntil(double endMs) throws IOException, InterruptedException {
    double dueMs = Network.nowMs();
    for (int turn = 0; Network.nowMs() < endMs; turn++) {
      witnesses.get(turn % witnesses.size()).census();
      dueMs = Math.max(dueMs + (double) Witness.CENSUS_MS / witnesses.size(), Network.nowMs());
      Thread.sleep(Math.max(0, Math.round(Math.min(dueMs, endMs) - Network.nowMs())));
      stage.server();
    }
  }

  private Reading read() throws IOException {
    double serverCpu = Jvm.cpuSeconds(stage.server());
    double botsCpu = Jvm.cpuSeconds(ProcessHandle.current());
    return new Reading(
        Network.nowMs(),
        serverCpu,
        botsCpu,
        bytesOf(players),
        bytesOf(witnesses),
        players.stream().mapToLong(Player::travelledMm).sum());
  }

  private long corrections() {
    return players.stream().mapToLong(it -> it.client().read(Run::correctionsOf)).sum();
  }

  private static long correctionsOf(ClientCore core) {
    return core.state() == ClientCore.State.PLAYING ? core.avatar().corrections() : 0;
  }

  private static boolean isOnUdp(ClientCore core) {
    return core.state() == ClientCore.State.PLAYING && core.usesUdp();
  }

  private static long bytesOf(List<? extends Player> group) {
    long bytes = 0;
    for (Player player : group) {
      bytes += player.client().bytesReceived();
    }
    return bytes;
  }

  private static long secondsSince(double startMs) {
    return Math.round((Network.nowMs() - startMs) / 1000);
  }
}
