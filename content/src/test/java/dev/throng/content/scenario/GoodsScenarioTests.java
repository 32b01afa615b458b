package dev.throng.content.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.document.Fault;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Game;
import dev.throng.engine.Output;
import dev.throng.engine.goods.Holding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The steps for goods that the sample does not take, and what a designer reads when one fails. */
final class GoodsScenarioTests {
  private static final String RULES =
      """
      economy:
        bag: {slots: 6}
        bank: {slots: 1, expansions: [{slots: 1, price: {gold: 1}}]}
        bankers: [clerk]
        mail: {at: [clerk]}
      currencies: {gold: {name: Gold}}
      gearSlots: {hand: {name: Hand}}
      abilities: {throw: {name: Throw, range: 5, cooldown: 3s, onHit: {damage: 10}}}
      items:
        dart: {name: Dart, stack: 5, use: {ability: throw}, value: {gold: 1}}
        axe: {name: Axe, slots: [hand], durability: 10}
        gem: {name: Gem}
      loot: {rat: {sharing: ground, each: [{item: gem}]}}
      vendors: {stall: {sells: {dart: {price: {gold: 2}}}}}
      npcs:
        rat: {name: Rat, resources: {health: 20}, loot: rat, sight: 0}
        clerk: {name: Clerk, invulnerable: true}
        pedlar: {name: Pedlar, invulnerable: true, vendor: stall}
      classes: {hero: {name: Hero, items: {axe: 1, dart: 7, gold: 5}}}
      """;
  private static final String MAP =
      """
      size: 60
      spawns: [{name: start, x: 0, z: 0}]
      spawners: [{npc: clerk, x: -15, z: 0}, {npc: pedlar, x: 15, z: 0}]
      """;

  @TempDir Path folder;
  private Game game;

  @BeforeEach
  void readGame() {
    game = TestGame.withRules(RULES).onMap(MAP).readIn(folder);
  }

  @Test
  void aPlayerWalksToWhomeverEachStepNeeds() throws IOException {
    Result result =
        play(
            "takeOff: axe",
            "discard: {axe: 1}",
            "expect: {wearing: {hand: none}, items: {axe: 0}, freeSlots: 4}",
            "{spawn: rat, at: {x: 0, z: 15}}",
            "{useItem: dart, target: rat, times: 2}",
            "relog: 1s",
            "{expect: {of: rat, alive: false}}",
            "{expect: {drops: {gem: 1}}, within: 2s}",
            "pickUp: gem",
            "{buy: {dart: 1}, times: 2}",
            "{deposit: {dart: 1}, verdict: out-of-range}",
            "expand: bank",
            "deposit: {dart: 6}",
            "expect: {near: clerk, bank: {dart: 6}, drops: {gem: 0}}",
            "{mail: {gem: 1}, to: bob}",
            "{by: bob, takeMail: parcel}",
            "{trade: {}, with: bob, for: {gem: 1, dart: 6}}",
            "expect: {items: {gem: 1, dart: 7, gold: 0}}");

    assertThat(result.failure()).isNull();
  }

  @Test
  void aBystanderFindsWhatHasJustFallenAndItsOwnerThenFindsNothing() throws IOException {
    Result result =
        play(
            "spawn: rat",
            "{damage: 20, target: rat}",
            "{by: bob, pickUp: gem}",
            "pickUp: all",
            "expect: {items: {gem: 0}}",
            "expect: {of: bob, items: {gem: 1}}");

    assertThat(result.failure()).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          expect: {items: {dart: 8}}             | expected items.dart of ada to be 8, but it is 7
          expect: {of: bob, items: {gold: 0}}    | expected items.gold of bob to be 0, but it is 5
          expect: {wearing: {hand: none}}        | expected wearing.hand of ada to be none, but it is axe
          expect: {durability: {axe: below 50%}} | to be below 50%, but it is 10 of 10
          expect: {durability: {gem: 0}}         | durability.gem of ada to be 0, but it is none
          expect: {enhancement: {axe: 1}}        | enhancement.axe of ada to be 1, but it is 0
          expect: {freeSlots: 6}                 | freeSlots of ada to be 6, but it is 4
          expect: {bank: {gold: 5}}              | bank.gold of ada to be 5, but it is 0
          expect: {mail: {gold: 5}}              | mail.gold of ada to be 5, but it is 0
          expect: {drops: {gem: 1}}              | drops.gem of ada to be 1, but it is 0
          wear: gem                              | the step takes 1 of gem, but ada has 0 in the bag
          takeOff: dart                          | the step takes 1 of dart, but ada has 0 on
          sell: {dart: 8}                        | the step takes 8 of dart, but ada has 7 in the bag
          withdraw: {dart: 1}                    | ada has 0 in the bank
          buy: {dart: 3}                         | the verdict accepted, but it is cannot-pay: That takes 1 more Gold.
          buy: {axe: 1}                          | no kind of NPC has a vendor that sells axe
          repair: all                            | no kind of NPC has a vendor that repairs
          buyBack: dart                          | ada has no receipt for dart
          pickUp: gem                            | ada sees no gem on the ground
          takeMail: all                          | ada has no letter with anything attached
          {trade: {gold: 6}, with: bob}          | the verdict accepted, but it is cannot-pay
          {buy: {dart: 1}, with: rat, within: 1s} | still waiting for a rat to appear
          give: {gem: 5}                         | ada cannot be given that: ada's bag is full.
          """)
  void aFailureNamesItsLineAndWhatWasFound(String step, String failure) throws IOException {
    assertThat(play(step).failure()).asString().contains("a.yaml:6: ", failure);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          wear: aex                            | the nearest valid name is axe
          repair: aex                          | the nearest valid name is axe
          pickUp: golf                         | the nearest valid name is gold
          sell: {gold: 1}                      | not among the rules' items
          buy: dart                            | must hold names and their values
          buy: {dart: 0}                       | must be at least 1
          deposit: {}                          | must name some goods
          expand: purse                        | must be one of bag, bank
          trade: {gold: 1}                     | needs a with: PLAYER
          {trade: {gold: 1}, with: clerk}      | not among the players
          mail: {gold: 1}                      | needs a to: PLAYER
          {mail: {gold: 1}, to: bbo}           | the nearest valid name is bob
          {wear: axe, with: clerk}             | does not go with wear
          expect: {items: {gold: lots}}        | must be written as 5, below 5
          expect: {wearing: {hand: aex}}       | the nearest valid name is axe
          expect: {of: rat, items: {gem: 1}}   | not something that an NPC has
          """)
  void aStepThatMakesNoSenseIsRefusedBeforeItIsPlayed(String step, String fault)
      throws IOException {
    assertThat(suite(step).faults())
        .singleElement()
        .extracting(Fault::toString)
        .asString()
        .contains("a.yaml:6: ", fault);
  }

  @Test
  void goldThatTheLedgerDoesNotExplainFailsAScenarioWhoseStepsAllPass() throws IOException {
    Suite.Case test = suite("expect: {items: {gold: 5}}").cases().getFirst();
    try (var rehearsal = new Rehearsal(game, 1)) {
      var forged = new Output.Share(9, 0, Holding.EMPTY.withMoney("gold", 1), null, null);
      rehearsal.clerk().vault().add(9, "Forger");
      rehearsal.clerk().vault().commit(new Output.Commit(1, List.of(forged), List.of(), List.of()));

      Result result = new Playthrough(test, _ -> new Places(game), rehearsal, false).play();

      assertThat(result.failure()).asString().contains("a.yaml:3: the audit failed", "gold");
    }
  }

  private Result play(String... steps) throws IOException {
    Suite suite = suite(steps);
    assertThat(suite.faults()).isEmpty();
    return new Runner(game).run(suite.cases().getFirst(), 1);
  }

  /** The steps are on lines 6 and up. */
  private Suite suite(String... steps) throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("tests")).resolve("a.yaml"),
        "version: 1\nscenarios:\n  - name: it\n    players: {ada: {}, bob: {}}\n    steps:\n      - "
            + String.join("\n      - ", steps));
    return Suite.read(folder, game);
  }
}
