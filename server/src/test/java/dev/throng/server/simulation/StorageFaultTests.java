package dev.throng.server.simulation;

import static dev.throng.server.store.TestEconomy.ANN;
import static dev.throng.server.store.TestEconomy.BOB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.play.Belongings;
import dev.throng.client.play.Trading;
import dev.throng.engine.Game;
import dev.throng.engine.goods.Holding;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.server.simulation.Bazaar.Deed;
import dev.throng.server.store.SteppedNode;
import dev.throng.server.store.TestEconomy;
import dev.throng.server.store.lane.Trouble;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Plays a day at the {@link Bazaar} again and again, failing each write to the database in turn.
 */
@Timeout(600)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class StorageFaultTests {
  enum Fault {
    LINK_LOST_BEFORE_COMMIT,
    REPLY_LOST_AFTER_COMMIT,
    REJECTED,
    CRASH_BEFORE_COMMIT,
    CRASH_AFTER_COMMIT
  }

  @AutoClose private final TestEconomy economy = new TestEconomy();
  private Game game;

  @BeforeAll
  void readGame(@TempDir Path folder) throws Exception {
    game = Bazaar.gameIn(folder);
  }

  @ParameterizedTest
  @EnumSource
  void whatPlayersWereToldIsWhatIsStored(Fault fault) {
    for (long seed = 1; seed <= Long.getLong("throng.seeds", 1); seed++) {
      Day day;
      int write = 0;
      do {
        day = new Day(seed, fault, ++write);
        day.play();
      } while (day.writes >= write);

      assertThat(day.deeds).as("with no fault").allMatch(deed -> deed.accepted().resultNow());
      assertThat(day.deeds)
          .map(Deed::reason)
          .contains("buy", "loot", "bank", "guild", "trade", "mail", "sell", "buyback");
    }
  }

  @Test
  void shutdownWithAnOpenTradeAndAStalledStoreNamesWhoWaitsAndThenSavesAll() {
    economy.reset();
    var bazaar = new Bazaar(game, economy, 1);
    bazaar.seat(ANN);
    bazaar.seat(BOB);
    bazaar.openTrade();
    Trading.Trade open = bazaar.players.get(BOB).desk.trading().current().orElseThrow();
    assertThat(open.theirs().confirmed()).isTrue();
    Holding sellers = economy.holding(ANN);
    bazaar.node.down = true;
    bazaar.buy(BOB, "pie");
    bazaar.realm.run(0.2);

    var stopped = bazaar.realm.switchboard.shutDown();
    bazaar.realm.await("the end", 1, stopped::isDone);
    assertThat(bazaar.node.unsaved()).containsExactly(ANN, BOB);
    bazaar.node.down = false;
    bazaar.realm.run(0.5);

    assertThat(bazaar.node.unsaved()).isEmpty();
    assertThat(bazaar.players.values()).map(Player::ending).containsOnly(Reason.SHUTTING_DOWN);
    assertThat(economy.holding(ANN)).isEqualTo(sellers);
    assertThat(economy.holding(BOB).money("gold")).isEqualTo(99);
    economy.assertBalances("after the shutdown");
  }

  /** Every errand once, in the seed's order, with one fault. After a crash a new node goes on. */
  private final class Day {
    final List<Deed> deeds = new ArrayList<>();
    int writes;

    private final long seed;
    private final Fault fault;
    private final int faultyWrite;
    private final Map<Long, List<String>> storedBeforeCrash = new TreeMap<>();
    private Bazaar bazaar;

    Day(long seed, Fault fault, int faultyWrite) {
      this.seed = seed;
      this.fault = fault;
      this.faultyWrite = faultyWrite;
    }

    void play() {
      economy.reset();
      start();
      var errands = new ArrayList<>(Bazaar.ERRANDS);
      Collections.shuffle(errands, new Random(seed));
      for (Consumer<Bazaar> errand : errands) {
        seatBoth();
        errand.accept(bazaar);
        check();
      }
      seatBoth();
      check();
      deeds.addAll(bazaar.deeds);
      checkDeeds();
      economy.assertBalances(toString());
    }

    private void start() {
      bazaar = new Bazaar(game, economy, seed);
      bazaar.node.atCommit = this::commit;
    }

    private void seatBoth() {
      while (!bazaar.seat(ANN) || !bazaar.seat(BOB)) {
        check();
        deeds.addAll(bazaar.deeds);
        start();
      }
    }

    private void commit(Runnable commit) {
      writes++;
      // The lane tries a batch a second time before it believes a rejection.
      if (fault == Fault.REJECTED && (writes == faultyWrite || writes == faultyWrite + 1)) {
        throw new Trouble(Trouble.Kind.REJECTED, "a planted rejection", null);
      } else if (writes != faultyWrite) {
        commit.run();
        return;
      }
      SteppedNode node = bazaar.node;
      node.down = true;
      if (fault == Fault.CRASH_BEFORE_COMMIT || fault == Fault.CRASH_AFTER_COMMIT) {
        bazaar.crashed = true;
        bazaar.players.keySet().forEach(who -> storedBeforeCrash.put(who, stored(who)));
      } else {
        bazaar.realm.time.after(500, () -> node.down = false);
      }
      if (fault == Fault.REPLY_LOST_AFTER_COMMIT || fault == Fault.CRASH_AFTER_COMMIT) {
        commit.run();
      }
      throw SteppedNode.outage();
    }

    /** Each player sees all that its node knows to be stored, and nothing else. */
    private void check() {
      bazaar.realm.run(0.2);
      bazaar.players.forEach(
          (who, player) ->
              assertThat(player.desk.inventory().belongings().map(StorageFaultTests::shown))
                  .as("what %s sees %s", player, this)
                  .satisfiesAnyOf(
                      seen ->
                          assertThat(seen)
                              .contains(bazaar.crashed ? storedBeforeCrash.get(who) : stored(who)),
                      seen -> assertThat(seen.isEmpty() && bazaar.crashed).isTrue()));
    }

    /** What was accepted is in the ledger once, and what was refused is not there. */
    private void checkDeeds() {
      deeds.stream()
          .collect(Collectors.groupingBy(deed -> Map.entry(deed.characterId(), deed.reason())))
          .forEach(
              (kind, some) -> {
                long accepted = some.stream().filter(it -> it.accepted().getNow(false)).count();
                long unanswered = some.stream().filter(it -> !it.accepted().isDone()).count();
                long slack = fault == Fault.CRASH_AFTER_COMMIT ? unanswered : 0;
                assertThat(operations(kind.getKey(), kind.getValue()))
                    .as("operations of %s %s", kind, this)
                    .isBetween(accepted, accepted + slack);
              });
      for (long who : List.of(ANN, BOB)) {
        assertThat(operations(who, "start")).as("kits for %d %s", who, this).isOne();
      }
    }

    @Override
    public String toString() {
      return "(seed %d, %s at write %d)".formatted(seed, fault, faultyWrite);
    }
  }

  private long operations(long holder, String reason) {
    String query = "select distinct operation from ledger where holder = ? and reason = ?";
    return economy.select(query, holder, reason).size();
  }

  private List<String> stored(long characterId) {
    Holding holding = economy.holding(characterId);
    var lines = new ArrayList<>(List.of(holding.purse().toString()));
    holding
        .stacks()
        .forEach((slot, it) -> lines.add(line(slot.index(), it.item(), it.count(), it.id())));
    return lines;
  }

  private static List<String> shown(Belongings has) {
    var lines = new ArrayList<>(List.of(has.money().toString()));
    has.bag()
        .forEach(
            it ->
                lines.add(line(it.slot().index(), it.stack().item(), it.count(), it.stack().id())));
    return lines;
  }

  private static String line(int slot, String item, long count, long id) {
    return slot + ": " + count + " " + item + " " + id;
  }
}
