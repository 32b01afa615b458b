package dev.throng.server.simulation;

import static dev.throng.server.store.TestEconomy.AMY;
import static dev.throng.server.store.TestEconomy.ANN;
import static dev.throng.server.store.TestEconomy.BOB;

import dev.throng.client.core.view.View;
import dev.throng.client.play.Belongings;
import dev.throng.client.play.Desk;
import dev.throng.client.play.Pick;
import dev.throng.client.play.Result;
import dev.throng.client.play.Slot;
import dev.throng.client.play.Trading;
import dev.throng.content.GameFolder;
import dev.throng.content.document.DocumentException;
import dev.throng.engine.Game;
import dev.throng.server.store.SteppedNode;
import dev.throng.server.store.TestEconomy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * One run of a node whose players buy, loot, bank, trade and mail: the SDK, sessions, a world and
 * the lane on a fake clock, over real tables. Players get on with whatever they turn out to have.
 */
final class Bazaar {
  /** What a character asked for, by the ledger's reason, and perhaps the answer. */
  record Deed(long characterId, String reason, CompletableFuture<Boolean> accepted) {}

  /** Each is a few operations, and can start from anywhere. */
  static final List<Consumer<Bazaar>> ERRANDS =
      List.of(
          Bazaar::shop,
          Bazaar::hunt,
          Bazaar::bank,
          Bazaar::guildBank,
          Bazaar::trade,
          Bazaar::mail,
          Bazaar::haggle);

  private static final String RULES =
      """
      version: 1
      combat: {globalCooldown: 0s, linger: 0s}
      resources: {health: {name: Health, max: 10, regen: 0}}
      factions: {town: {name: Town, enemies: [pests]}, pests: {name: Pests}}
      abilities: {swat: {name: Swat, range: 20, arc: 360, onHit: {damage: 100}}}
      classes:
        pedlar: {name: Pedlar, faction: town, abilities: [swat], items: {gold: 100, sword: 3}}
      currencies: {gold: {name: Gold}}
      items:
        sword: {name: Sword, value: {gold: 4}}
        ring: {name: Ring}
        pie: {name: Pie, stack: 10}
      vendors: {stall: {sells: {sword: {price: {gold: 9}}, pie: {price: {gold: 1}}}}}
      loot: {rat: {each: [{item: ring}]}}
      npcs:
        grocer: {name: Grocer, faction: town, invulnerable: true, vendor: stall}
        rat: {name: Rat, faction: pests, sight: 0, loot: rat}
      """;

  private static final String MAP =
      """
      version: 1
      size: 200
      spawns: [{name: start, x: 0, z: 0, radius: 0.5}]
      spawners: [{npc: grocer, x: 1, z: 0}, {npc: rat, x: 0, z: 1}]
      """;

  final TestRealm realm;
  final SteppedNode node;
  final List<Deed> deeds = new ArrayList<>();

  /** The latest client of each character that is meant to be playing. */
  final Map<Long, Player> players = new TreeMap<>();

  /** Once it is set, the store is never heard from again. */
  boolean crashed;

  Bazaar(Game game, TestEconomy economy, long seed) {
    node = economy.node(this::nanos);
    realm =
        TestRealm.seeded(
            seed,
            plan -> {
              plan.map = game.map();
              plan.furnish = _ -> game;
              plan.characters = node.characters;
              plan.seats = node.seats;
            });
    realm.accountsOfRelatives.put(AMY, ANN);
    realm.time.every(20, node::step);
  }

  static Game gameIn(Path folder) throws IOException, DocumentException {
    Files.writeString(folder.resolve("game.yaml"), "version: 1\nname: Bazaar\n");
    Files.writeString(Files.createDirectories(folder.resolve("rules")).resolve("all.yaml"), RULES);
    Files.writeString(Files.createDirectories(folder.resolve("maps/m")).resolve("map.yaml"), MAP);
    return GameFolder.read(folder);
  }

  static Belongings belongings(Player player) {
    return player.desk.inventory().belongings().orElseThrow();
  }

  /** Has a character in the game and settled, even if it has been turned out. False in a crash. */
  boolean seat(long characterId) {
    players.keySet().removeIf(id -> id != characterId && isRelative(id, characterId));
    while (!crashed
        && !(players.containsKey(characterId) && players.get(characterId).isPlaying())) {
      Player player = realm.connect(characterId, "character " + characterId, new View());
      players.put(characterId, player);
      await(() -> player.ending() != null || hasGold(player));
      realm.run(0.3);
    }
    return !crashed;
  }

  /** Ann's sword for Bob's gold, which both have locked and Ann has confirmed. */
  void openTrade() {
    Trading ann = players.get(ANN).desk.trading();
    Trading bob = players.get(BOB).desk.trading();
    settle(ann.request(players.get(BOB).entityId()), bob.request(players.get(ANN).entityId()));
    settle(ann.offer(sword(ANN).stream().toList(), Map.of()));
    settle(bob.offer(List.of(), Map.of("gold", 7L)));
    settle(ann.lock(ann.current().orElseThrow()), bob.lock(bob.current().orElseThrow()));
    settle(ann.confirm(ann.current().orElseThrow()));
  }

  /** Two players in one tick, and one of them again before its first is answered. */
  void shop() {
    buy(ANN, "sword");
    buy(BOB, "pie");
    realm.run(0.04);
    buy(ANN, "pie");
    settle();
  }

  void buy(long who, String item) {
    note(who, "buy", players.get(who).desk.market().buy(npc("Grocer"), Map.of(item, 1L)));
  }

  private void hunt() {
    Player bob = players.get(BOB);
    settle(bob.combat.use("swat", npc("Rat")));
    bob.desk.loot().drops().forEach(drop -> note(BOB, "loot", bob.desk.loot().pickUp(drop)));
    settle();
  }

  /** What Ann puts in, Amy takes out. */
  private void bank() {
    var ann = players.get(ANN).desk.inventory();
    note(ANN, "bank", ann.deposit("gold", 20, 0));
    sword(ANN).ifPresent(it -> note(ANN, "bank", ann.move(it, Slot.anywhere(Slot.Place.BANK))));
    settle();
    if (seat(AMY)) {
      var amy = players.get(AMY).desk.inventory();
      settle(amy.openBank(0));
      for (Pick it : belongings(players.get(AMY)).bank()) {
        note(AMY, "bank", amy.move(it, Slot.anywhere(Slot.Place.BAG)));
      }
      settle();
    }
  }

  /** Ann fills the guild's bank. Bob takes its sword and some of its gold. */
  private void guildBank() {
    Desk ann = players.get(ANN).desk;
    Desk bob = players.get(BOB).desk;
    note(ANN, "guild", ann.act(Banking.depositing("gold", 5)));
    sword(ANN).ifPresent(it -> note(ANN, "guild", ann.act(Banking.depositing(it))));
    settle();
    note(BOB, "guild", bob.act(Banking.withdrawing("gold", 2)));
    note(BOB, "guild", bob.act(Banking.withdrawing(0)));
    settle();
  }

  private void trade() {
    openTrade();
    for (long who : List.of(ANN, BOB)) {
      var ended = new CompletableFuture<Boolean>();
      deeds.add(new Deed(who, "trade", ended));
      players
          .get(who)
          .desk
          .trading()
          .onChange(
              trade -> {
                switch (trade.state()) {
                  case COMPLETED -> ended.complete(true);
                  case CANCELLED -> ended.complete(false);
                  default -> {}
                }
              });
    }
    Trading bob = players.get(BOB).desk.trading();
    settle(bob.confirm(bob.current().orElseThrow()));
  }

  private void mail() {
    List<Pick> sword = sword(BOB).stream().toList();
    note(
        BOB,
        "mail",
        players.get(BOB).desk.mail().send("ann", "Hi", "", sword, Map.of("gold", 3L), 0));
    settle();
    var ann = players.get(ANN).desk.mail();
    if (!crashed) {
      settle(ann.list(0));
      ann.page().orElseThrow().letters().forEach(it -> note(ANN, "mail", ann.take(it, 0)));
      settle();
    }
  }

  private void haggle() {
    Player bob = players.get(BOB);
    int grocer = npc("Grocer");
    sword(BOB).ifPresent(it -> note(BOB, "sell", bob.desk.market().sell(grocer, List.of(it))));
    settle();
    for (Belongings.Receipt receipt : belongings(bob).receipts()) {
      note(BOB, "buyback", bob.desk.market().buyBack(grocer, receipt));
    }
    settle();
  }

  private void note(long who, String reason, CompletableFuture<Result> answer) {
    deeds.add(new Deed(who, reason, answer.thenApply(Result::accepted)));
  }

  /** Waits for these and for every deed to be answered, and for all to hear what came of it. */
  private void settle(CompletableFuture<?>... answers) {
    await(
        () ->
            CompletableFuture.allOf(answers).isDone()
                && deeds.stream().allMatch(deed -> deed.accepted().isDone()));
    realm.run(0.2);
  }

  private void await(BooleanSupplier condition) {
    realm.await("an answer", 10, () -> crashed || condition.getAsBoolean());
  }

  private Optional<Pick> sword(long who) {
    return belongings(players.get(who)).find("sword");
  }

  private int npc(String name) {
    View view = players.get(BOB).view();
    return IntStream.range(1, 10)
        .filter(id -> view.entity(id) != null && name.equals(view.entity(id).name()))
        .findFirst()
        .orElseThrow();
  }

  private long nanos() {
    return realm.time.nanos();
  }

  private static boolean hasGold(Player player) {
    return player.desk.inventory().belongings().filter(has -> has.count("gold") > 0).isPresent();
  }

  private static boolean isRelative(long one, long other) {
    return TestEconomy.accountOf(one) == TestEconomy.accountOf(other);
  }
}
