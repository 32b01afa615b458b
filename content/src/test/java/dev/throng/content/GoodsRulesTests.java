package dev.throng.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Rulebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a designer is told of items, loot and shops that make no sense. */
final class GoodsRulesTests {
  private static final String KNOWN =
      """
      version: 1
      attributes: {might: {name: Might}}
      abilities:
        pray: {name: Pray, aim: self, castTime: 1s}
        toss: {name: Toss, aim: direction}
        wink: {name: Wink, aim: self}
        wish: {name: Wish, aim: self, cooldown: 1d}
      currencies:
        gold: {name: Gold, max: 1000}
        dust: {name: Dust, max: 999999999999999, formerly: [sand]}
      gearSlots: {hand: {name: Hand}}
      items:
        ore: {name: Ore, stack: 10, value: {gold: 2}}
        ale: {name: Ale, stack: 10}
        axe: {name: Axe, slots: [hand], durability: 5, value: {gold: 20}}
      enhancements: {sharp: {steps: [{}]}}
      loot:
        ores: {each: [{item: ore}]}
        sack: {each: [{table: ores}], oneOf: [{table: ores, min: 2}, {item: ore, min: 9}]}
      vendors: {fence: {}}
      quests: {hunt: {name: Hunt, formerly: [chase], stages: [{id: s, text: T, collect: ore}]}}
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          items: {gold: {name: G}}                                 | has the id of the currency at rules/known.yaml:9
          items: {a: {name: A, formerly: [gold]}}                  | "gold", which is still in use
          items: {a: {name: A, formerly: [a]}}                     | "a", which is still in use
          items: {a: {name: A, formerly: [sand]}}                  | which "dust" claims too
          items: {a: {name: A, formerly: [b, b]}}                  | formerly[1] is in the list already
          items: {a: {name: A, formerly: [old axe]}}               | cannot have the id "old axe"
          quests: {q: {name: Q, formerly: [hunt], stages: [{id: s, text: T, scripted: true}]}}  | still in use
          quests: {q: {name: Q, formerly: [chase], stages: [{id: s, text: T, scripted: true}]}} | "hunt" claims too
          quests: {q: {name: Q, stages: [{id: s, text: T, collect: gold, count: 1001}]}} | count must be at most 1000
          items: {a: {name: A, value: {gold: 0}}}                  | value.gold must be at least 1, not 0
          items: {a: {name: A, value: {gold: -5}}}                 | must be at least 1, not -5
          items: {a: {name: A, value: {gold: 1.5}}}                | must be a whole number
          vendors: {a: {sells: {axe: {price: {dust: 1,000,000}}}}} | a comma ends a number
          currencies: {a: {name: A, max: 10,000}}                  | a comma ends a number
          items: {a: {name: A, value: {ore: 1}}}                   | not among the rules' currencies
          items: {a: {name: A, value: {dust: 9007199254740993}}}   | the max of dust, not 9007199254740993
          items: {a: {name: A, value: {dust: 9223372036854775808}}} | is too large
          items: {a: {name: A, stack: 2, value: {dust: 500000000000000}}} | makes a stack of 2 worth more than
          currencies: {a: {name: A, max: 1000000000000000}}        | must be from 1 to 999999999999999
          interactables: {a: {name: A, type: chest, reward: {items: {axe: 501}}}}     | at most 500, not 501
          interactables: {a: {name: A, type: chest, requires: {items: {ore: 0}}}}     | must be at least 1
          economy: {mail: {postage: {gold: 1001}}}                 | at most 1000, the max of gold
          items: {a: {name: A, stack: 2, slots: [hand]}}           | slots is only for an item that does not stack
          items: {a: {name: A, stack: 2, durability: 5}}           | durability is only for
          items: {a: {name: A, stack: 2, enhancement: sharp}}      | enhancement is only for
          items: {a: {name: A, stack: 2, rolls: {might: {min: 1, max: 2}}}} | rolls is only for
          items: {a: {name: A, attributes: {might: 1}}}            | attributes counts only when the item is worn
          items: {a: {name: A, binding: equip}}                    | binding counts only when
          items: {a: {name: A, look: axe}}                         | look counts only when
          items: {a: {name: A, slot: [hand], look: axe}}           | the nearest valid name is slots
          items: {a: {name: A, slots: [hand], attributes: {might: 1e10}}} | must be from -1000000000
          items: {a: {name: A, rolls: {might: {min: 3, max: 2}}}}  | rolls.might.max must be at least min
          items: {a: {name: A, rolls: {might: {min: 3}}}}          | max is missing
          items: {a: {name: A, icon: " "}}                         | icon must not be empty
          items: {a: {name: A, data: {lore: "\\a"}}}               | has a control character
          items: {a: {name: A, use: {ability: pray}}}              | which has a castTime
          items: {a: {name: A, use: {ability: toss}}}              | whose aim is direction
          items: {a: {name: A, use: {loot: ores, keeps: true}}}    | would yield its loot without end
          items: {a: {name: A, use: {loot: ores, keeps: true, ability: wink}}} | would yield its loot without end
          rarities: {a: {name: A, colour: blue}}                   | six hexadecimal digits
          enhancements: {a: {steps: []}}                           | must have a step
          enhancements: {a: {steps: [{cost: {gold: 0}}]}}          | steps[0].cost.gold must be at least 1
          classes: {a: {name: A, items: {axe: 25, ore: 1}}}        | take 25 slots beside what is worn, and a new bag has 24
          economy: {bank: {slots: 400, expansions: [{slots: 100}, {slots: 1}]}} | bring it to 501 slots
          economy: {drops: {expires: 0s}}                          | drops.expires must be from 1s to 1d
          economy: {mail: {expires: 366d}}                         | mail.expires must be from 1s to 365d
          loot: {a: {each: [{chance: 5}]}}                         | each[0] must have an item or a table
          loot: {a: {each: [{itme: ore}]}}                         | the nearest valid name is item
          loot: {a: {oneOf: [{item: ore, table: ores}]}}           | has both item and table
          loot: {a: {each: [{item: ore, min: 3, max: 2}]}}         | max must be at least min
          loot: {a: {each: [{item: gold, max: 1001}]}}             | max must be at most 1000
          loot: {a: {each: [{item: axe, min: 501}]}}               | min must be at most 500
          loot: {a: {each: [{table: b}]}, b: {oneOf: [{table: a, chance: 1}]}} | as a draws b draws a
          loot: {a: {each: [{table: b}]}, b: {each: [{table: c, max: 251}]}, c: {each: [{item: axe, max: 2}]}} | loot.b could yield 502 stacks
          loot: {a: {each: [{table: b, max: 3}]}, b: {oneOf: [{item: gold, max: 400}]}} | loot.a could yield 1200 gold at once
          loot: {a: {each: [{table: b, min: 1000000000}]}, b: {}}  | could go through 1000000002 tables and entries
          vendors: {a: {sells: {ore: {price: {}}}}}                | price must name an item or a currency
          vendors: {a: {sells: {gold: {price: {dust: 1}}}}}        | not among the rules' items
          vendors: {a: {repairs: 5001}}                            | a full repair of "axe" cost more than the max of gold
          recipes: {a: {name: A, needs: {}, makes: {ore: 1}}}      | needs must name an item or a currency
          """)
  void refusesWhatMakesNoSense(String yaml, String fault) throws IOException {
    assertThat(faults(yaml))
        .singleElement()
        .asString()
        .startsWith("rules/more.yaml:2: ")
        .contains(fault);
  }

  /** Each cell is one section, and the fence buys whatever has a value. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {ore: {price: {gold: 1}}}  | {} | {} | is less than the item's value of 2 gold
          {ore: {price: {gold: 1}, requires: {items: {axe: 1}}}} | {} | {} | is less than the item's value
          {gem: {price: {gold: 2}}}  | {} | {gem: {name: G, value: {gold: 2, dust: 1}}} | value of 2 gold and 1 dust
          {axe: {price: {ale: 3}}, ale: {price: {gold: 6}}} | {} | {} | buying ale from v, then buying axe from v, then selling axe turns 18 into 20
          {ore: {price: {gold: 3}}}  | {r: {name: R, needs: {ore: 6, gold: 1}, makes: {axe: 1}}} | {} | then crafting r, then selling axe turns 19 into 20
          {axe: {price: {gold: 21}}} | {r: {name: R, needs: {axe: 1}, makes: {ore: 10, gold: 2}}} | {} | turns 21 into 22
          {} | {r: {name: R, needs: {ore: 1}, makes: {ore: 1, ale: 1}}} | {} | makes goods out of nothing
          {box: {price: {gold: 1}}}  | {} | {box: {name: B, use: {loot: ores}}} | then opening box, then selling ore turns 1 into 2
          {box: {price: {gold: 1}}}  | {} | {box: {name: B, use: {loot: ores, ability: wink}}} | then opening box, then selling ore turns 1 into 2
          {box: {price: {gold: 5}}}  | {} | {box: {name: B, use: {loot: sack}}} | then opening box, then selling ore turns 5 into 6
          {axe: {price: {dust: 10}}, gem: {price: {gold: 19}}} | {} | {gem: {name: G, value: {dust: 10}}} | then selling gem, then buying axe from v, then selling axe turns 19 into 20
          """)
  void refusesARoundOfDealsThatMakesAProfit(
      String sells, String recipes, String items, String fault) throws IOException {
    assertThat(faults(market(sells, recipes, items))).singleElement().asString().contains(fault);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          breaking even        | {ore: {price: {gold: 2}}} | {} | {}
          even by thirds       | {ale: {price: {gold: 20}}} | {r: {name: R, needs: {ale: 1}, makes: {gem: 3}}, s: {name: S, needs: {gem: 3}, makes: {axe: 1}}} | {gem: {name: G}}
          a one-way exchange   | {axe: {price: {dust: 1}}} | {} | {}
          a second currency    | {axe: {price: {gold: 1, dust: 1}}} | {} | {}
          gathered material    | {ale: {price: {gold: 1}}} | {r: {name: R, needs: {ore: 1, ale: 1}, makes: {axe: 1}}} | {}
          a rationed recipe    | {ore: {price: {gold: 2}}} | {r: {name: R, needs: {ore: 1}, makes: {axe: 1}, requires: {active: [hunt]}}} | {}
          a gain by luck       | {box: {price: {gold: 6}}} | {} | {box: {name: B, use: {loot: sack}}}
          a box on a cooldown  | {box: {price: {gold: 1}}} | {} | {box: {name: B, use: {loot: ores, keeps: true, ability: wish}}}
          """)
  void acceptsAnHonestMarket(String what, String sells, String recipes, String items)
      throws IOException {
    assertThat(faults(market(sells, recipes, items))).as(what).isEmpty();
  }

  @Test
  void valuesAtTheLimitsArriveExactly() throws Exception {
    List<String> faults =
        faults(
            """
            economy: {bag: {slots: 2, expansions: [{slots: 498, price: {dust: 999_999_999_999_999}}]}}
            classes: {a: {name: A, items: {axe: 2, ore: 10, gold: 1000}}}
            rarities: {a: {name: A, colour: 5AA9FF}}
            loot: {a: {oneOf: [{table: ores, max: 500}, {item: axe, min: 500}]}}
            """);

    assertThat(faults).isEmpty();
    Rulebook rules = GameFolder.read(folder).rules();
    assertThat(rules.economy().bag().expansions().getFirst().price())
        .containsEntry("dust", Goods.MOST);
    assertThat(rules.rarities().get("a").colour()).isEqualTo("#5AA9FF");
  }

  @Test
  void aDrawIsMeasuredByTheSlotsThatItFills() throws IOException {
    List<String> faults =
        faults(
            """
            loot:
              coin: {each: [{item: gold}]}
              hoard: {each: [{table: coin, max: 1000}, {table: ores, max: 3000}]}
              either: {oneOf: [{item: axe, max: 500}, {item: ale, max: 5000}]}
            """);

    assertThat(faults).isEmpty();
  }

  @Test
  void everyFaultComesAtOnceWithItsOwnLine() throws IOException {
    List<String> faults =
        faults(
            """
            items:
              a:
                name: A
                stack: 5
                durability: 9
                value:
                  gold: 0
            loot:
              a:
                each:
                  - {item: ore}
                  - {item: orr}
            vendors:
              a:
                sells:
                  axe:
                    price: {gold: 19}
            """);

    assertThat(faults)
        .map(fault -> fault.replaceAll("(\\S+ \\S+) .*", "$1"))
        .containsExactly(
            "rules/more.yaml:6: items.a.durability",
            "rules/more.yaml:8: items.a.value.gold",
            "rules/more.yaml:13: loot.a.each[1].item",
            "rules/more.yaml:18: vendors.a.sells.axe.price");
  }

  @Test
  void tablesNestOnlyAsDeeplyAsADrawGoes() throws IOException {
    IntFunction<String> chain =
        depth ->
            "loot:\n  t1: {}\n"
                + repeat(depth - 1, i -> "  t%d: {each: [{table: t%d}]}\n".formatted(i + 2, i + 1));

    assertThat(faults(chain.apply(16))).isEmpty();
    assertThat(faults(chain.apply(20))).singleElement().asString().contains("loot.t17 has tables");
  }

  @Test
  void whatWouldNotFitAFrameOrAQueueIsRefused() throws IOException {
    String wide = "\u9f8d".repeat(2_000);
    String every = repeat(25, i -> "w" + i + ": 1,");
    String rules =
        "attributes: {%s}\n".formatted(repeat(40, i -> "a" + i + ": {name: A},"))
            + "items:\n"
            + "  tome: {name: T, description: %s, data: {lore: %<s}}\n".formatted(wide)
            + "  orb: {name: O, slots: [hand], attributes: {%s}}\n"
                .formatted(repeat(40, i -> "a" + i + ": 1,"))
            + repeat(25, i -> "  w%d: {name: W, description: %s}\n".formatted(i, wide))
            + "vendors: {v: {sells: {%s}}}\n".formatted(every.replace("1,", "{price: {gold: 1}},"))
            + "recipes: {r: {name: R, needs: {%s}, makes: {ale: 1}}}\n".formatted(every);

    assertThat(faults(rules))
        .allMatch(fault -> fault.contains("bytes to send"))
        .map(fault -> fault.split(" ", 3)[1])
        .containsExactlyInAnyOrder(
            "items.tome", "items.orb.attributes", "vendors.v.sells", "recipes");
  }

  @Test
  void theManualsExamplesMakeAGame() throws IOException {
    String manual = Files.readString(TestFolder.HOME.resolve("docs/item-rules.md"));
    String examples =
        Pattern.compile("(?s)```yaml\n(.*?)```")
            .matcher(manual)
            .results()
            .map(example -> example.group(1))
            .collect(Collectors.joining());
    TestFolder game = new TestFolder(folder).withMap("");
    game.write("rules/a.yaml", examples);

    assertThat(game.faults()).isEmpty();
  }

  private static String market(String sells, String recipes, String items) {
    return "vendors: {v: {buys: false, sells: %s}}\nrecipes: %s\nitems: %s"
        .formatted(sells, recipes, items);
  }

  private List<String> faults(String yaml) throws IOException {
    TestFolder game = new TestFolder(folder).withMap("");
    game.write("rules/known.yaml", KNOWN);
    game.write("rules/more.yaml", "version: 1\n" + yaml);
    return game.faults();
  }

  private static String repeat(int count, IntFunction<String> text) {
    return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining());
  }
}
