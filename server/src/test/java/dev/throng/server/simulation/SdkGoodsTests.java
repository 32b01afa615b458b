package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.play.Belongings;
import dev.throng.client.play.Descriptor;
import dev.throng.client.play.Desk;
import dev.throng.client.play.Economy;
import dev.throng.client.play.Inventory;
import dev.throng.client.play.ItemKind;
import dev.throng.client.play.Loot;
import dev.throng.client.play.Mail;
import dev.throng.client.play.Market;
import dev.throng.client.play.Pick;
import dev.throng.client.play.Result;
import dev.throng.client.play.Slot;
import dev.throng.client.play.Stack;
import dev.throng.client.play.Trading;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Java SDK's goods, against the real rules. */
class SdkGoodsTests {
  private static Fair fair;

  private TestRealm realm = fair.open(1, Weather.CLEAN);

  @BeforeAll
  static void readGame(@TempDir Path folder) throws Exception {
    fair = new Fair(folder);
  }

  @Test
  void swordIsBoughtEnhancedAndWorn() {
    Player player = join("player");
    int smith = Fair.smith(realm, player);
    assertThat(Desk.describe(player.view().entity(smith).descriptor()).services())
        .containsExactly(
            Descriptor.Service.VENDOR, Descriptor.Service.BANK, Descriptor.Service.CRAFT);
    Market market = player.desk.market();
    Inventory inventory = player.desk.inventory();
    accept(market.browse(smith));
    assertThat(market.shop().orElseThrow().wares())
        .contains(new Market.Ware("sword", Map.of("gold", 10L), false));
    assertThat(market.shop().orElseThrow().repairPercent()).hasValue(50);
    ItemKind kind = inventory.kind("sword").orElseThrow();
    assertThat(
            List.<Object>of(kind.colour(), kind.binding(), kind.enhancements().getLast().failure()))
        .containsExactly("#5aa9ff", ItemKind.Binding.EQUIP, Market.Outcome.DESTROYED);

    accept(market.buy(smith, Map.of("sword", 1L)));
    Pick plain = find(player, "sword");
    var attempts = new ArrayList<Market.Enhanced>();
    market.onEnhanced(attempts::add);
    accept(market.enhance(plain, 0));
    assertThat(refusal(market.enhance(plain, 0))).as("a double click").isEqualTo("CHANGED");
    long id = plain.stack().id();
    assertThat(attempts)
        .containsExactly(new Market.Enhanced("sword", id, Market.Outcome.RAISED, 1));

    accept(inventory.move(find(player, "sword"), Slot.anywhere(Slot.Place.GEAR)));
    assertThat(inventory.at(Slot.gear("hand")).orElseThrow().stack())
        .isEqualTo(new Stack("sword", 1, true, id, Map.of("might", 3.0), 0, 1, Map.of()));
    assertThat(inventory.at(plain.slot())).isEmpty();
    assertThat(held(player).money()).isEqualTo(Map.of("gold", 85L));
    realm.run(0.2);
    assertThat(Desk.describe(player.core.knowledge().descriptor().orElseThrow()).gearLooks())
        .isEqualTo(Map.of("hand", "blade"));
    assertThat(refusal(market.repair(smith))).isEqualTo("UNAVAILABLE");
  }

  @Test
  void oreIsPickedUpSplitSoldBoughtBackAndSmelted() {
    Player player = join("player");
    int smith = Fair.smith(realm, player);
    Inventory inventory = player.desk.inventory();
    Market market = player.desk.market();
    var gains = new ArrayList<Inventory.Gain>();
    inventory.onGain(gains::add);
    Loot.Drop drop = player.desk.loot().drops().getFirst();
    assertThat(drop.expiresIn()).isBetween(Duration.ofSeconds(115), Duration.ofSeconds(120));
    accept(player.desk.loot().pickUp(drop));
    assertThat(player.desk.loot().drops()).isEmpty();
    assertThat(gains).containsExactly(new Inventory.Gain("loot", Map.of("ore", 3L)));

    accept(inventory.move(find(player, "ore").some(3), Slot.bag(9)));
    Pick split = inventory.at(Slot.bag(9)).orElseThrow();
    accept(market.sell(smith, List.of(split)));
    assertThat(held(player).count("gold")).isEqualTo(106);
    accept(market.buyBack(smith, held(player).receipts().getFirst()));
    assertThat(held(player).receipts()).isEmpty();

    accept(market.listRecipes(0));
    accept(market.craft(market.recipes().orElseThrow().recipes().getFirst().id(), 3, smith));
    accept(inventory.discard(find(player, "ore").some(1)));
    accept(market.buy(smith, Map.of("purse", 2L)));
    accept(inventory.use(find(player, "purse")));
    accept(inventory.sort(Slot.Place.BAG, 0));
    assertThat(held(player).bag())
        .map(it -> it.slot().index() + ":" + it.count() + " " + it.stack().item())
        .containsExactly("0:1 purse", "1:3 bar", "2:1 ore");
    assertThat(held(player).count("gold")).isEqualTo(97);
  }

  @Test
  void bankShowsOnceOpenedAndABagGrowsOnce() {
    Player player = join("player");
    int smith = Fair.smith(realm, player);
    Inventory inventory = player.desk.inventory();
    assertThat(inventory.economy()).get().matches(Economy::bankAtNpc);
    Belongings.Space small = held(player).bagSpace();
    accept(inventory.expand(small, 0));
    assertThat(refusal(inventory.expand(small, 0))).isEqualTo("CHANGED");
    assertThat(held(player).bagSpace().slots()).isEqualTo(500);

    accept(inventory.move(find(player, "ore"), Slot.bank(4), smith));
    accept(inventory.deposit("gold", 93, smith));
    assertThat(held(player).money()).isEmpty();
    assertThat(held(player).bankSpace()).isNull();
    accept(inventory.openBank(smith));
    assertThat(held(player).bank()).map(Pick::slot).containsExactly(Slot.bank(4));
    accept(inventory.withdraw("gold", 3, smith));
    assertThat(held(player).banked()).isEqualTo(Map.of("gold", 90L));
  }

  @Test
  void tradeIsAgreedOnlyAsItWasSeen() {
    Player seller = join("seller");
    Player buyer = join("buyer");
    Trading selling = seller.desk.trading();
    Trading buying = buyer.desk.trading();
    var states = new ArrayList<Trading.State>();
    buying.onChange(trade -> states.add(trade.state()));
    accept(selling.request(buyer.entityId()));
    accept(buying.request(buying.current().orElseThrow().partnerId()));
    accept(buying.offer(List.of(), Map.of("gold", 30L)));
    Trading.Trade stale = buying.current().orElseThrow();
    accept(selling.offer(List.of(find(seller, "ore").some(2)), Map.of()));
    assertThat(refusal(buying.lock(stale))).isEqualTo("CHANGED");
    assertThat(selling.current().orElseThrow().mine().slots()).containsExactly(Slot.bag(0));
    assertThat(buying.current().orElseThrow().theirs().items()).map(Stack::count).containsOnly(2L);

    for (Trading side : List.of(buying, selling)) {
      accept(side.lock(side.current().orElseThrow()));
      accept(side.confirm(side.current().orElseThrow()));
    }
    assertThat(states)
        .startsWith(Trading.State.INVITED, Trading.State.OPEN)
        .endsWith(Trading.State.SETTLING, Trading.State.COMPLETED);
    assertThat(buying.current()).isEmpty();
    assertThat(List.of(held(buyer).count("ore"), held(seller).count("gold")))
        .containsExactly(7L, 130L);
    assertThat(refusal(buying.cancel())).isEqualTo("UNAVAILABLE");
  }

  @Test
  void letterIsReadSentBackEmptiedAndDeleted() {
    Player writer = join("writer");
    Player reader = join("reader");
    Mail writing = writer.desk.mail();
    Mail reading = reader.desk.mail();
    accept(writing.send("reader", "Ore", "<b>", List.of(find(writer, "ore")), Map.of(), 0));
    var notices = new ArrayList<Mail.Notice>();
    reading.onNotice(notices::add);
    Mail.Letter letter = newest(reading);
    assertThat(List.of(letter.sender(), letter.body())).containsExactly("writer", "<b>");
    assertThat(Duration.between(letter.sent(), letter.expires())).hasDays(30);
    accept(reading.markRead(letter));
    accept(reading.sendBack(letter, 0));
    assertThat(notices).containsExactly(new Mail.Notice(1, true), new Mail.Notice(0, false));

    assertThat(newest(writing)).matches(it -> it.returned() && it.expires() == null);
    assertThat(writing.unread()).isOne();
    accept(writing.take(letter, 0));
    accept(writing.delete(letter));
    accept(writing.list(0));
    assertThat(writing.page().orElseThrow().total()).isZero();
    assertThat(held(writer).count("ore")).isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void purchasesAcrossBrokenLinksAndASlowStoreAreEachDoneAndAnsweredOnce(long seed) {
    realm = fair.open(seed, Weather.STORM);
    Player player = join("player");
    int smith = Fair.smith(realm, player);
    realm.store.commitMs = 4_000;
    var results = new ArrayList<CompletableFuture<Result>>();
    for (int i = 0; i < 12; i++) {
      results.add(player.desk.market().buy(smith, Map.of("purse", 1L)));
      realm.run(realm.random.nextDouble(2));
      if (player.isPlaying()) {
        player.line.reset();
      }
    }
    results.forEach(this::accept);

    assertThat(player.heard).filteredOn(it -> it.hasActionResult()).hasSize(12);
    assertThat(held(player).count("purse")).isEqualTo(12);
    assertThat(realm.store.vault.holding(player.characterId).money("gold")).isEqualTo(76);
  }

  @Test
  void refusalOvertakesACommitThatTheEndOfTheGameLeavesInDoubt() {
    Player player = join("player");
    int smith = Fair.smith(realm, player);
    realm.store.commitMs = 10_000;
    var bought = player.desk.market().buy(smith, Map.of("sword", 1L));
    Result dear = Fair.resultOf(realm, player.desk.market().buy(smith, Map.of("purse", 46L)));
    assertThat(dear).matches(it -> it.refused() && !it.inDoubt());
    assertThat(dear.code()).isEqualTo("CANNOT_PAY");
    assertThat(dear.message()).contains("Gold");
    assertThat(bought).isNotDone();
    assertThat(held(player).count("sword")).isZero();

    player.core.abandon("the program gave up");
    assertThat(bought.join()).matches(it -> it.inDoubt() && !it.refused() && !it.accepted());
    assertThat(realm.store.vault.holding(player.characterId).money("gold")).isEqualTo(90);
  }

  @Test
  void answerNeedNotWaitForTheTickAfterItsCommit() {
    Player player = join("player");
    int smith = Fair.smith(realm, player);
    var waitsMs = new ArrayList<Double>();
    for (int i = 0; i < 10; i++) {
      realm.run(0.107);
      double sentMs = realm.time.nowMs();
      var bought = player.desk.market().buy(smith, Map.of("purse", 1L));
      accept(bought.whenComplete((_, _) -> waitsMs.add(realm.time.nowMs() - sentMs)));
    }
    double roundTripMs = 2 * Weather.CLEAN.delayMs();
    assertThat(waitsMs).anyMatch(ms -> ms < roundTripMs + 1_000.0 / 30);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void actionsInDatagramsAreJudgedOnceAndInOrderThroughAStorm(long seed) {
    realm = fair.open(seed, Weather.STORM);
    Player player = join("player");
    int smith = Fair.smith(realm, player);
    realm.await("UDP is ready", 30, player.core::usesUdp);
    for (int round = 0; round < 5; round++) {
      Slot bought = Slot.bag(1);
      var buy = player.desk.market().buy(smith, Map.of("purse", 2L));
      Pick one = new Pick(bought, new Stack("purse", 2, false, 0, Map.of(), 0, 0, Map.of()), 1);
      var first = player.desk.inventory().discard(one);
      var second = player.desk.inventory().discard(one);
      List.of(buy, first, second).forEach(this::accept);
    }
    assertThat(held(player).count("gold")).isEqualTo(80);
    assertThat(held(player).count("purse")).isZero();
    assertThat(realm.drops("action_out_of_turn")).isPositive();
  }

  private Player join(String name) {
    Player player = realm.join(name, at(1, 0));
    realm.await(
        "goods come",
        30,
        () -> player.desk.inventory().belongings().filter(it -> it.count("ore") > 0).isPresent());
    return player;
  }

  private Mail.Letter newest(Mail mail) {
    accept(mail.list(0));
    return mail.page().orElseThrow().letters().getFirst();
  }

  private void accept(CompletableFuture<Result> action) {
    Fair.accept(realm, action);
  }

  private String refusal(CompletableFuture<Result> action) {
    return Fair.resultOf(realm, action).code();
  }

  private static Belongings held(Player player) {
    return player.desk.inventory().belongings().orElseThrow();
  }

  private static Pick find(Player player, String item) {
    return held(player).find(item).orElseThrow();
  }
}
