package dev.throng.cli.soak.crowd;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.throng.cli.audit.AuditCommand;
import dev.throng.cli.game.Run;
import dev.throng.cli.node.TestNode;
import dev.throng.cli.soak.Outcome;
import dev.throng.client.auth.BotTickets;
import dev.throng.client.game.Network;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.server.audit.Audit;
import dev.throng.server.store.Tables;
import dev.throng.server.store.rows.HoldingJson;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A pair of the soak's bots plays on a real node, and then its database is tampered with. */
class PlantedFaultTests {
  private record Treasure(long holder, String owner, Slot slot, Stack stack) {
    String name() {
      return stack.item() + " #" + stack.id();
    }
  }

  private final List<String> said = new CopyOnWriteArrayList<>();
  private final Score score = new Score(said::add);
  private final Memory memory = new Memory(ConcurrentHashMap.newKeySet());
  private final SplittableRandom dice = new SplittableRandom(1);
  private final Network network = new Network();
  private TestNode node;
  private BotTickets office;
  private Turnstile turnstile;
  private Thread usher;
  private Handle sql;
  private Treasure treasure;

  @BeforeEach
  void playUntilSomeoneHasAUniqueItem(@TempDir Path folder) throws Exception {
    node = TestNode.start(Fair.write(folder, 2));
    office = new BotTickets(node.endpoints().admin(), node.adminToken());
    turnstile = new Turnstile(() -> office);
    usher = Thread.startVirtualThread(turnstile);
    sql = Jdbi.open(node.databaseUrl());
    while (treasure == null) {
      playWhileAuditing();
      treasure = findTreasure().orElse(null);
    }
    assertThat(said).isEmpty();
  }

  @AfterEach
  void stop() throws Exception {
    usher.interrupt();
    network.close();
    office.close();
    sql.close();
    node.close();
  }

  @Test
  void auditAndBotsBothCatchADuplicate() throws Exception {
    long other = 3 - treasure.holder();
    write(other, read(other).with(Slot.of(Slot.Place.BAG, Fair.BAG_SLOTS), treasure.stack()));

    assertThat(faultsOfAudit())
        .contains("has " + treasure.name() + ", and so does \"" + treasure.owner() + "\"");
    Outcome outcome = compareAgain();
    assertThat(said).singleElement().asString().startsWith("DUPLICATED: 1 of " + treasure.name());
    assertThat(outcome).extracting(Outcome::duplicated, Outcome::lost).containsExactly(1L, 0L);
    assertThat(outcome.exitStatus()).isEqualTo(AuditCommand.FAULTS_FOUND);
  }

  @Test
  void auditAndBotsBothCatchALoss() throws Exception {
    write(treasure.holder(), read(treasure.holder()).with(treasure.slot(), null));

    assertThat(faultsOfAudit()).contains("1 too few", "lacks " + treasure.name());
    assertThat(
            Run.throng("audit", "--database", node.databaseUrl(), "--character", treasure.owner())
                .output())
        .contains(treasure.name() + ": ");
    Outcome outcome = compareAgain();
    assertThat(said)
        .containsExactly("LOST: 1 of " + treasure.name() + " in the bag of " + treasure.owner());
    assertThat(outcome).extracting(Outcome::duplicated, Outcome::lost).containsExactly(0L, 1L);
    assertThat(outcome.exitStatus()).isEqualTo(AuditCommand.FAULTS_FOUND);
  }

  @Test
  void auditAndBotsBothCatchADuplicateInAGuildsBankAndThenItsLoss() throws Exception {
    String query = "select holder from holdings where kind = 'guild'";
    while (sql.select(query).mapTo(Long.class).findOne().isEmpty()) {
      playWhileAuditing();
    }
    long guild = sql.select(query).mapTo(Long.class).one();
    Holding honest = read(guild);

    write(guild, honest.withMoney("gold", honest.money("gold") + 7));
    assertThat(faultsOfAudit()).contains("7 too many", "\"Guildba\" (guild " + guild + ") has ");
    compareAgain();
    write(guild, honest);
    Outcome outcome = compareAgain();

    assertThat(said)
        .containsExactly(
            "DUPLICATED: 7 of gold in the bank of Guildba",
            "LOST: 7 of gold in the bank of Guildba");
    assertThat(outcome).extracting(Outcome::duplicated, Outcome::lost).containsExactly(7L, 7L);
    assertThat(outcome.operations().get("guild_deposit")).isPositive();
  }

  private void playWhileAuditing() throws Exception {
    Pair pair = newPair();
    var life =
        new FutureTask<>(
            () -> {
              pair.live();
              return pair;
            });
    Thread.startVirtualThread(life);
    Tables tables = Tables.at(node.databaseUrl());
    long enough = score.acknowledged() + 30;
    await()
        .atMost(Duration.ofMinutes(2))
        .pollInterval(Duration.ofMillis(10))
        .until(
            () -> {
              assertThat(Audit.of(tables, 10).findings()).as("while commits flow").isEmpty();
              return score.acknowledged() >= enough || life.isDone();
            });
    pair.finish();
    life.get(2, MINUTES);
  }

  private Outcome compareAgain() throws InterruptedException {
    Pair pair = newPair();
    pair.finish();
    pair.live();
    return Outcome.of(1, Duration.ZERO, Map.of(), score.totals(), 0);
  }

  private Pair newPair() {
    return new Pair(0, new Venue(network, turnstile, score, false), memory, dice.split());
  }

  private String faultsOfAudit() {
    Run run = Run.throng("audit", "--database", node.databaseUrl());
    assertThat(run.status()).as(run.output()).isEqualTo(AuditCommand.FAULTS_FOUND);
    return run.output();
  }

  private Optional<Treasure> findTreasure() {
    return sql.select("select id, name from characters").mapToMap().list().stream()
        .flatMap(
            row ->
                read((Long) row.get("id")).stacks().entrySet().stream()
                    .map(
                        it ->
                            new Treasure(
                                (Long) row.get("id"),
                                (String) row.get("name"),
                                it.getKey(),
                                it.getValue())))
        .filter(it -> it.stack().id() != 0)
        .findFirst();
  }

  private Holding read(long holder) {
    return HoldingJson.read(
        sql.select("select contents from holdings where holder = ?", holder)
            .mapTo(String.class)
            .one());
  }

  private void write(long holder, Holding holding) {
    sql.execute(
        "update holdings set contents = ?::json where holder = ?",
        HoldingJson.write(holding),
        holder);
  }
}
