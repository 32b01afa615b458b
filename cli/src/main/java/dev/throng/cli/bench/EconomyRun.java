package dev.throng.cli.bench;

import dev.throng.cli.bench.Takings.Operation;
import dev.throng.cli.bots.Swarm;
import dev.throng.cli.process.Jvm;
import dev.throng.client.game.Network;
import dev.throng.server.audit.Turnover;
import dev.throng.server.store.Tables;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;

/** The {@code economy} workload: load the server, stop it, count its rows, and run pgbench. */
final class EconomyRun {
  private static final int POLL_MS = 100;
  private static final int PATIENCE_MS = 60_000;

  /** The running totals at one end of the measurement, in seconds. */
  private record Reading(double at, double server, double bots, double database) {}

  private final Plan plan;
  private final Stage stage;
  private final Consumer<String> progress;
  private final Till till = new Till();
  private final List<Shopper> shoppers;

  EconomyRun(Plan plan, Stage stage, Consumer<String> progress) {
    this.plan = plan;
    this.stage = stage;
    this.progress = progress;
    var bazaar = new Bazaar(plan.players());
    shoppers =
        IntStream.range(0, plan.players())
            .mapToObj(i -> new Shopper(i, bazaar.stall(i / Bazaar.SHOPPERS_AT_A_STALL), till))
            .toList();
  }

  /** {@code cores} are those of the server and of the bots, or none if nothing is pinned. */
  EconomyResult perform(SSLContext tls, List<Integer> cores)
      throws IOException, InterruptedException {
    Optional<Pgbench> pgbench = Pgbench.find();
    if (pgbench.isEmpty()) {
      progress.accept(Pgbench.MISSING);
    }
    EconomyResult.Load load;
    try (Swarm swarm = Swarm.start(stage.botTickets(), Stage.REALM, shoppers, plan.bots(tls))) {
      stage.awaitPlayers(swarm, plan.players(), progress);
      begin();
      stage.scrape(); // The first scrape is slow for both sides.
      System.gc(); // Or what the joins left would be collected in a long pause while measuring.
      pass(plan.warmupSeconds());
      progress.accept("measuring");
      load = measure(swarm, !cores.isEmpty());
    }
    stage.stopServer();
    var database = new Turnover(Tables.at(stage.databaseUrl()));
    EconomyResult.Books books = count(database);
    OptionalDouble yardstick = OptionalDouble.empty();
    if (pgbench.isPresent()) {
      progress.accept("running " + pgbench.get().program() + " on the same database");
      database.settle();
      Jvm.pin(stage.database(), cores);
      yardstick =
          OptionalDouble.of(
              pgbench.get().measure(stage.databaseUrl(), Jvm.on(cores), plan.measureSeconds()));
    }
    return new EconomyResult(plan, load, books, yardstick);
  }

  private void begin() throws IOException, InterruptedException {
    require("get their goods", () -> shoppers.stream().allMatch(Shopper::hasGoods));
    int vendorId = 0;
    for (int index = 0; index < shoppers.size(); index++) {
      Shopper shopper = shoppers.get(index);
      if (index % Bazaar.SHOPPERS_AT_A_STALL == 0) {
        require("find their vendors", () -> shopper.findVendor().isPresent());
        vendorId = shopper.findVendor().orElseThrow();
      }
      shopper.begin(vendorId, shoppers.get(index ^ 1));
    }
  }

  private EconomyResult.Load measure(Swarm swarm, boolean pinned)
      throws IOException, InterruptedException {
    Scrape before = stage.scrape();
    long[] turns = shoppers.stream().mapToLong(Shopper::turns).toArray();
    Reading first = read();
    till.take();
    pass(plan.measureSeconds());
    Reading last = read();
    Takings takings = till.take();
    long idle =
        IntStream.range(0, turns.length).filter(i -> shoppers.get(i).turns() == turns[i]).count();
    Scrape during = stage.scrape().since(before);
    double seconds = last.at - first.at;
    var cost =
        new Result.Cost(
            seconds,
            (last.server - first.server) / seconds,
            (last.bots - first.bots) / seconds,
            Jvm.residentMb(stage.server()),
            pinned);
    require("have their last operations answered", () -> till.close() == 0);
    return new EconomyResult.Load(
        takings,
        cost,
        (last.database - first.database) / seconds,
        during,
        swarm.playing(),
        idle,
        shoppers.stream().map(Shopper::dropped).filter(Objects::nonNull).toList());
  }

  private EconomyResult.Books count(Turnover database) throws IOException {
    Map<Operation, Long> told = new EnumMap<>(Operation.class);
    Map<Operation, Long> stored = new EnumMap<>(Operation.class);
    for (Operation operation : Operation.values()) {
      told.put(operation, till.count(operation));
      stored.put(
          operation,
          operation == Operation.MOVE // A move within a bag leaves nothing in the ledger.
              ? database.itemsInBagSlot(Bazaar.TALLY_SLOT)
              : database.operations(operation.toString()));
    }
    return new EconomyResult.Books(told, stored, database.isDurable());
  }

  private Reading read() throws IOException {
    double server = Jvm.cpuSeconds(stage.server());
    double bots = Jvm.cpuSeconds(ProcessHandle.current());
    double database = Jvm.familyCpuSeconds(stage.database());
    return new Reading(Network.nowMs() / 1_000, server, bots, database);
  }

  private void pass(int seconds) throws IOException, InterruptedException {
    double endMs = Network.nowMs() + 1_000.0 * seconds;
    await(() -> Network.nowMs() >= endMs, Double.POSITIVE_INFINITY);
  }

  private void require(String what, BooleanSupplier condition)
      throws IOException, InterruptedException {
    if (!await(condition, Network.nowMs() + PATIENCE_MS)) {
      throw new IOException("the players did not all " + what + " within a minute");
    }
  }

  private boolean await(BooleanSupplier condition, double untilMs)
      throws IOException, InterruptedException {
    while (!condition.getAsBoolean()) {
      if (Network.nowMs() > untilMs) {
        return false;
      }
      Thread.sleep(POLL_MS);
      stage.server();
    }
    return true;
  }
}
