package dev.throng.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.api.Plugin;
import dev.throng.client.core.view.Entity;
import dev.throng.client.play.Result;
import dev.throng.content.GameFolder;
import dev.throng.content.document.DocumentException;
import dev.throng.engine.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A small game with one of everything that deals in goods, and a smith at the origin. */
final class Fair {
  /** Kinds of item with the longest ids, names and descriptions. */
  static final int RELICS = 100;

  private static final String RULES =
      """
      version: 1
      economy:
        bag: {slots: 10, expansions: [{slots: 490, price: {gold: 7}}]}
        bank: {slots: 500}
        bankers: [smith]
        mail: {postage: {gold: 1}}
      guilds: {bank: {slots: 200, anywhere: true}}
      currencies: {gold: {name: Gold}}
      attributes: {might: {name: Might}}
      rarities: {rare: {name: Rare, colour: "#5aa9ff"}}
      gearSlots: {hand: {name: Hand}}
      classes:
        pedlar: {name: Pedlar, items: {gold: 100, ore: 5}}
      vendors:
        smith: {repairs: 50, sells: {sword: {price: {gold: 10}}, purse: {price: {gold: 2}}}}
      npcs:
        smith: {name: Smith, invulnerable: true, vendor: smith}
      recipes:
        smelt: {name: Smelt, needs: {ore: 2}, makes: {bar: 1}, at: [smith]}
      enhancements:
        steel: {steps: [{cost: {gold: 5}, attributes: {might: 1}}, {chance: 50, failure: destroy}]}
      loot:
        purse: {each: [{item: gold}]}
      items:
        ore: {name: Ore, stack: 20, value: {gold: 2}}
        bar: {name: Bar, stack: 20}
        purse: {name: Purse, stack: 5, use: {loot: purse}}
        sword:
          name: Sword
          rarity: rare
          binding: equip
          slots: [hand]
          look: blade
          attributes: {might: 2}
          durability: 30
          enhancement: steel
          value: {gold: 4}
      """;

  private final Game game;

  Fair(Path folder) throws IOException, DocumentException {
    String relics =
        IntStream.range(0, RELICS)
            .mapToObj(
                i ->
                    "  %s: {name: %s, description: %s}\n"
                        .formatted(relic(i), "龍".repeat(64), "龍".repeat(2_000)))
            .collect(Collectors.joining());
    Files.writeString(folder.resolve("game.yaml"), "version: 1\nname: Fair\nviewDistance: 100\n");
    Files.writeString(
        Files.createDirectories(folder.resolve("rules")).resolve("all.yaml"), RULES + relics);
    Files.writeString(
        Files.createDirectories(folder.resolve("maps/fair")).resolve("map.yaml"),
        "version: 1\nsize: 4000\nspawners: [{npc: smith, x: 0, z: 0}]\n");
    game = GameFolder.read(folder).withScripts(() -> List.<Plugin>of(Fair::register));
  }

  static String relic(int index) {
    return "r%063d".formatted(index % RELICS);
  }

  TestRealm open(long seed, Weather weather) {
    return TestRealm.seeded(
        seed,
        plan -> {
          plan.map = game.map();
          plan.classId = "pedlar";
          plan.weather = weather;
          plan.furnish = _ -> game;
        });
  }

  /** Waits for a player to see the smith, and gives its id. */
  static int smith(TestRealm realm, Player player) {
    var found = new ArrayList<Entity>();
    realm.await(
        "the smith is named",
        30,
        () ->
            found.addAll(
                player.view().entities().stream()
                    .filter(it -> "Smith".equals(it.name()))
                    .toList()));
    return found.getFirst().id();
  }

  static Result resultOf(TestRealm realm, CompletableFuture<Result> action) {
    realm.await("a result", 300, action::isDone);
    return action.join();
  }

  static void accept(TestRealm realm, CompletableFuture<Result> action) {
    assertThat(resultOf(realm, action)).matches(Result::accepted);
  }

  /** Everyone who enters finds some ore on the ground. */
  private static void register(Handlers handlers) {
    handlers.on(
        Event.Joined.class,
        null,
        (zone, it) -> zone.drop(it.player().position(), "ore", 3, it.player()));
  }
}
