package dev.throng.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.rules.Amount;
import dev.throng.engine.rules.Resource;
import dev.throng.engine.rules.Rulebook;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class RulesFolderTests {
  private static final String KNOWN =
      """
      attributes: {might: {name: Might}}
      resources: {mana: {name: Mana}}
      effects: {burning: {name: Burning}}
      npcs: {wolf: {name: Wolf}, elder: {name: Elder, invulnerable: true}}
      properties: {coins: {type: integer}, title: {type: text}}
      """;

  @TempDir Path folder;
  private TestFolder game;

  @BeforeEach
  void writeGame() throws IOException {
    game = new TestFolder(folder).withMap("triggers: [{name: den, x: 5, z: 5}]\n");
  }

  @Test
  void filesOfAnyKindDepthAndEncodingMakeOneRulebookInTheOrderOfTheirNames() throws Exception {
    game.write(
        "Rules/B.JSON",
        "{\"$schema\": \"x\", \"version\": 1, \"classes\": {\"b\": {\"name\": \"B\"}}}");
    game.write(
        "Rules/a/deep.yml",
        "version: 1\nclasses: {a: {name: A, abilities: [jab]}}\ncombat: {spread: 5}");
    String windows =
        "\uFEFFversion: 1\r\nabilities:\r\n  jab: {name: J\u00e4b}\r\ncombat:\r\n  linger: 1s\r\nnpcs:\r\n";
    Files.write(game.write("Rules/c.yaml", ""), windows.getBytes(StandardCharsets.UTF_16LE));
    for (String ignored :
        List.of("notes.md", ".c.yaml.swp", "._c.yaml", "c.yaml~", ".git/x.yaml")) {
      game.write("Rules/" + ignored, "{{{");
    }

    Rulebook rules = GameFolder.read(folder).rules();

    assertThat(rules.classes().keySet()).containsExactly("a", "b");
    assertThat(rules.abilities().get("jab").name()).isEqualTo("J\u00e4b");
    assertThat(rules.combat().spread()).isEqualTo(5);
    assertThat(rules.combat().linger()).hasSeconds(1);
  }

  @Test
  void anAmountTakesNothingFromTheDefaultThatItReplaces() throws Exception {
    rules("a", "resources: {mana: {name: Mana, max: {perLevel: 5}}}");

    Map<String, Resource> resources = GameFolder.read(folder).rules().resources();

    assertThat(resources.get("mana").max()).isEqualTo(new Amount(0, 5, Map.of()));
  }

  @Test
  void whatIsDefinedTwiceNamesBothPlaces() throws IOException {
    rules("a", "npcs:\n  wolf: {name: Wolf}\ncombat: {spread: 1}");
    rules("b", "combat: {spread: 2}\nnpcs:\n  boar: {name: Boar}\n  wolf: {name: Warg}");

    assertThat(game.faults())
        .containsExactly(
            "rules/b.yaml:2: combat.spread is already set at rules/a.yaml:4",
            "rules/b.yaml:5: npcs.wolf is already set at rules/a.yaml:3");
  }

  @Test
  void faultsOfAllFilesAndMapsComeTogether() throws IOException {
    game.withMap("spawners: [{npc: wolff, x: 0, z: 0}]\n");
    game.write(
        "rules/b.yaml", "npcs:\n  wolf:\n    name: Wolf\n    abilities: [bight]\n    sigt: 3\n");
    rules("a", "abilities:\n  bite: {name: Bite, range: 900}");

    assertThat(game.faults())
        .containsExactly(
            "maps/a/map.yaml:2: spawners[0].npc names \"wolff\", which is not among the rules' npcs;"
                + " the nearest valid name is wolf",
            "rules/a.yaml:3: abilities.bite.range must be from 0 to 200, not 900",
            "rules/b.yaml:1: version is missing",
            "rules/b.yaml:4: npcs.wolf.abilities[0] names \"bight\", which is not among the rules'"
                + " abilities; the nearest valid name is bite",
            "rules/b.yaml:5: unknown key \"npcs.wolf.sigt\"; the nearest valid name is sight");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          'abilities: {bite: [}'          | syntax error
          'abilites: {bite: {name: B}}'   | the nearest valid name is abilities
          'abilities: [bite]'             | must hold names and their values
          'abilities: {bite: 5}'          | must hold keys: name
          """)
  void whatCannotBeReadIsNotAlsoSaidToBeMissing(String broken, String fault) throws IOException {
    rules("a", broken);
    rules("b", "npcs: {wolf: {name: Wolf, abilities: [bite]}}");

    assertThat(game.faults())
        .singleElement()
        .asString()
        .startsWith("rules/a.yaml:2: ")
        .contains(fault);
  }

  @Test
  void filesThatWouldBePassedOverInSilenceAreFaults() throws IOException {
    game.write("rules.yaml", "version: 1");
    game.write("rules/npcs.yaml.txt", "version: 1");
    game.write("rules/new.yaml", "version: 2");
    Files.createSymbolicLink(folder.resolve("rules/loop"), folder.resolve("rules"));

    assertThat(String.join("\n", game.faults()))
        .hasLineCount(4)
        .contains(
            "rules.yaml: this is not read from here",
            "ends in .txt",
            "upgrade Throng",
            "has been read already");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          abilities: {a: {name: A, damage: 5}}                              | further in, as abilities.a.onHit.damage or
          npcs: {a: {name: A, health: 5}}                                   | further in, as npcs.a.resources.health
          abilities: {big hit: {name: A}}                                   | cannot have the id "big hit"
          abilities: {a: {name: Hit, hard}}                                 | put the whole text in quotes
          abilities: {a: {name: " "}}                                       | name must not be empty
          abilities: {a: {name: A, description: "C:\\a"}}                   | has a control character
          abilities: {a: {name: A, aim: ground}}                            | reaches nobody without an area
          abilities: {a: {name: A, aim: self, projectile: {}}}              | has nowhere to fly
          abilities: {a: {name: A, range: 0}}                               | range must be more than 0
          abilities: {a: {name: A, cooldown: -5s}}                          | a time that is not negative
          abilities: {a: {name: A, cooldown: 5}}                            | a time with a unit
          abilities: {a: {name: A, cooldown: 999999999d}}                   | from 0s to 365d
          abilities: {a: {name: A, castTime: 11m}}                          | from 0s to 10m
          abilities: {a: {name: A, cost: {mana: -1}}}                       | cost.mana must be from 0
          abilities: {a: {name: A, cost: {manna: 1}}}                       | valid name is mana
          abilities: {a: {name: A, onHit: {damage: 1e10}}}                  | damage must be from
          abilities: {a: {name: A, onHit: {damage: {per: {mite: 1}}}}}      | valid name is might
          abilities: {a: {name: A, onUse: {restore: {health: 5}}}}          | write heal or damage
          abilities: {a: {name: A, onHit: {dash: 1, knockback: 1}}}         | cannot go with a knockback
          effects: {a: {name: A, period: 0s}}                               | period must be from 100ms
          effects: {a: {name: A, duration: 0s}}                             | leave it out for no end
          effects: {a: {name: A, duration: 1s, period: 2s, onTick: {heal: 1}}} | would never happen
          effects: {a: {name: A, attributes: {might: 1e99}}}                | attributes.might must be from
          combat: {linger: 1h}                                              | from 0s to 5m
          combat: {armour: mite}                                            | valid name is might
          levels: {experience: [10, 0]}                                     | experience[1] must be from 1
          resources: {health: {name: H, startsEmpty: true}}                 | start dead
          factions: {a: {name: A, enemies: [a]}}                            | is the faction itself
          factions: {a: {name: A, enemies: [b]}, b: {name: B, friends: [a]}} | are friends too
          classes: {a: {name: A, faction: red}}                             | factions; add it there
          classes: {a: {name: A, attributes: {might: {per: {might: 1}}}}}   | on the level alone
          classes: {a: {name: A, resources: {health: {per: {might: 9}}}}}   | has no health at level 1
          npcs: {a: {name: A, level: 3, resources: {health: {base: 9, perLevel: -5}}}} | no health at level 3
          creation: {appearance: {hair: []}}                                | must have an option
          creation: {appearance: {hair: [red, red]}}                        | hair[1] is in the list already
          interactables: {a: {name: A, type: node, reset: 0s}}              | leave it out for never
          dialogues: {a: {pages: {}}}                                       | must have a page
          dialogues: {a: {pages: {hi: {text: T, choices: [{text: T, next: ho}]}}}} | valid name is hi
          dialogues: {a: {pages: {hi: {text: T, opens: {active: [x]}}}}}    | not among the rules' quests
          quests: {a: {name: A, stages: [{id: s, text: T, kil: wolf}]}}     | valid name is kill
          quests: {a: {name: A, stages: []}}                                | must have a stage
          quests: {a: {name: A, stages: [{id: s, text: T}]}}                | exactly one of kill, talk
          quests: {a: {name: A, stages: [{id: s, text: T, kill: wolf, scripted: true}]}} | scripted, not 2
          quests: {a: {name: A, stages: [{id: s, text: T, kill: elder}]}}   | which is invulnerable
          quests: {a: {name: A, stages: [{id: s, text: T, reach: dne}]}}    | valid name is den
          quests: {a: {name: A, stages: [&s {id: s, text: T, kill: wolf}, *s]}} | that of an earlier stage
          interactables: {a: {name: A, type: chest, reward: {properties: {title: 1}}}} | is text
          interactables: {a: {name: A, type: chest, reward: {properties: {coins: 0.5}}}} | a whole number
          properties: {a: {type: integer, initial: 1.5}}                    | must be a whole number
          properties: {a: {type: number, initial: NaN}}                     | must be a number
          properties: {a: {type: number, initial: 1e20}}                    | must be a number
          properties: {a: {type: flag, initial: maybe}}                     | must be true or false
          messages: {a: {id: 999}}                                          | must be from 1000
          messages: {a: {id: 1000}, b: {id: 1000}}                          | is that of "a" too
          messages: {a: {id: 1000, fields: {f: {type: text, max: 5}}}}      | maxLength limits text
          messages: {a: {id: 1000, fields: {f: {type: number, min: 2, max: 1}}}} | must be at least min
          """)
  void refusesWhatMakesNoSense(String yaml, String fault) throws IOException {
    rules("known", KNOWN);
    rules("wrong", yaml);

    assertThat(game.faults())
        .singleElement()
        .asString()
        .startsWith("rules/wrong.yaml:2: ")
        .contains(fault);
  }

  @Test
  void aCycleOfPrerequisitesIsSpeltOutOnceHoweverLongTheChainBeforeIt() throws IOException {
    String quest =
        "  %s: {name: Q, requires: {%s: [%s]}, stages: [{id: s, text: T, scripted: true}]}\n";
    rules(
        "a",
        "quests:\n"
            + repeat(
                5_000, i -> quest.formatted("q" + i, "completed", i < 4_999 ? "q" + (i + 1) : "a"))
            + quest.formatted("a", "active", "b")
            + quest.formatted("b", "available", "a"));

    assertThat(game.faults())
        .containsExactly(
            "rules/a.yaml:5003: quests.a.requires can never be met, as a needs b needs a");
  }

  @Test
  void availabilityDoesNotChain() throws IOException {
    String quest =
        "  %s: {name: Q, requires: {available: [%s]}, stages: [{id: s, text: T, scripted: true}]}\n";
    rules(
        "a",
        "quests:\n"
            + quest.formatted("a", "b")
            + quest.formatted("b", "c")
            + quest.formatted("c", ""));

    assertThat(game.faults())
        .singleElement()
        .asString()
        .startsWith("rules/a.yaml:3: quests.a.requires.available names \"b\"");
  }

  @Test
  void whatWouldNotFitAFrameIsRefusedAndALittleLessIsNot() throws IOException {
    String wide = "\u9f8d".repeat(2_000);
    IntFunction<String> book =
        count ->
            "abilities:\n"
                + repeat(count, i -> "  a%d: {name: A, description: %s}\n".formatted(i, wide))
                + "classes: {sage: {name: S, abilities: [%s]}}\n"
                    .formatted(repeat(count, i -> "a" + i + ","))
                + "dialogues: {d: {pages: {p: {text: T, choices: [%s]}}}}\n"
                    .formatted(repeat(count, _ -> "{text: " + wide + "},"));
    rules("a", book.apply(5));
    assertThat(game.faults()).isEmpty();

    rules("a", book.apply(6));
    rules(
        "b", "properties:\n" + repeat(100, i -> "  p" + i + ": {type: text, visibility: owner}\n"));
    rules("c", "quests: {q: {name: Q, stages: [{id: s, scripted: true, text: " + wide + "}]}}");

    assertThat(game.faults())
        .allMatch(fault -> fault.contains("bytes to send"))
        .map(fault -> fault.split(" ", 3)[1])
        .containsExactly(
            "classes.sage.abilities", "dialogues.d.pages.p.choices", "properties", "quests.q");
  }

  private void rules(String name, String yaml) throws IOException {
    game.write("rules/" + name + ".yaml", "version: 1\n" + yaml);
  }

  private static String repeat(int count, IntFunction<String> text) {
    return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining());
  }
}
