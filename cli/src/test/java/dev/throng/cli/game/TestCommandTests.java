package dev.throng.cli.game;

import static dev.throng.cli.game.Run.throng;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a designer reads when a scenario passes, fails or is written wrongly. */
final class TestCommandTests {
  private static final String RULES =
      """
      version: 1
      levels: {experience: [10]}
      attributes: {might: {name: Might, base: 3}}
      resources: {mana: {name: Mana}}
      effects: {burning: {name: Burning}}
      abilities:
        jab: {name: Jab, cooldown: 3s, onHit: {damage: 10}}
        kick: {name: Kick, level: 2, onHit: {damage: 10}}
        maul: {name: Maul, onHit: {damage: 60}}
      classes: {monk: {name: Monk, abilities: [jab, kick]}}
      npcs:
        rat: {name: Rat, resources: {health: 20}, dialogue: squeak}
        bear: {name: Bear, abilities: [maul]}
      dialogues:
        squeak: {pages: {hi: {text: Squeak., choices: [{text: Hunt?, starts: hunt}, {text: Hush.}]}}}
      quests:
        hunt: {name: Hunt, stages: [{id: slay, text: Slay, kill: bear}]}
      properties: {coins: {type: integer, saved: true}}
      messages: {ping: {id: 1000, from: both, fields: {n: {type: integer}}}}
      """;
  private static final String MAP =
      """
      version: 1
      size: 60
      spawns: [{name: start, x: 0, z: 0}, {name: roof, x: 20, y: 6, z: 20}]
      objects: [{name: tower, kind: tower, x: 20, z: 20, width: 8, height: 6, depth: 8}]
      spawners: [{npc: rat, x: 5, z: 0}]
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeGame() throws IOException {
    write("game.yaml", "version: 1\nname: Test\nstartMap: yard");
    write("rules/rules.yaml", RULES);
    write("maps/yard/map.yaml", MAP);
    write("maps/cellar/map.yaml", "version: 1\nspawners: [{npc: bear, x: 5, z: 0}]");
    script("event.player:send('ping', {n = event.fields.n + 1})");
  }

  @Test
  void arrangesAndChecksWhatTheSampleDoesNot() throws IOException {
    write(
        "tests/a.yaml",
        """
        version: 1
        scenarios:
          - name: values
            players: {ada: {completed: [hunt]}, bob: {}}
            steps:
              - set: {properties: {coins: 7}, variables: {mood: sour, luck: 0.5}}
              - set: {of: zone, variables: {night: true}}
              - {apply: burning, target: rat}
              - relog: 1d
              - expect: {properties: {coins: 7}, variables: {mood: sour, luck: 0.4 to 0.6, age: none}}
              - expect: {quests: {hunt: completed}, resources: {mana: at least 100%}, attributes: {might: 3}}
              - expect: {of: zone, variables: {night: true}}
              - expect: {of: rat, effects: {burning: 1}}
              - teleport: roof
              - expect: {near: tower, open: {tower: false}}
              - {by: bob, send: ping, fields: {n: 1}}
              - {by: bob, expect: {received: {ping: {n: 2}}}}
          - name: giving up
            steps:
              - talk: rat
              - expect: {page: squeak}
              - choose: hunt
              - expect: {page: none, quests: {hunt: slay}}
              - abandon: hunt
              - {abandon: hunt, verdict: unavailable}
          - {name: another map, map: cellar, steps: [{expect: {npcs: {bear: 1, rat: 0}}}]}
          - {name: an empty map, spawners: false, steps: [{expect: {npcs: {rat: 0}}}]}
        """);

    Run run = test();

    assertThat(run.output()).contains("4 passed, 0 failed");
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          wait: 1s                   | expect: {health: below 50%}         | expected health of player to be below 50%, but it is 100 of 100
          wait: 1s                   | expect: {level: 2}                  | expected level of player to be 2, but it is 1
          fight: rat                 | expect: {of: rat, alive: true}      | expected alive of rat to be true, but it is false
          wait: 1s                   | expect: {effects: {burning: 1}}     | effects.burning of player to be 1, but it is 0
          wait: 1s                   | expect: {quests: {hunt: slay}}      | quests.hunt of player to be slay, but it is none
          wait: 1s                   | expect: {variables: {x: 1}}         | variables.x of player to be 1, but it is none
          wait: 1s                   | {expect: {of: rat, state: flee}, within: 2s} | state of rat to be flee, but it is idle
          wait: 1s                   | expect: {of: rat, target: player}   | target of rat to be player, but it is none
          wait: 1s                   | expect: {of: bear, level: 1}        | there is no "bear" in the zone
          clear: rat                 | expect: {of: rat, alive: false, level: 9} | there is no "rat" in the zone
          wait: 1s                   | expect: {choices: {hush: false}}    | player is not talking to anyone
          {spawn: rat, called: pet}  | {fight: pet, times: 2}              | pet is dead already
          wait: 1s                   | {use: maul, target: rat}            | maul is not among the abilities of player's class, monk
          wait: 1s                   | {fight: rat, using: [jab, maul]}    | maul is not among the abilities of player's class, monk
          wait: 1s                   | {use: kick, target: rat}            | kick takes level 2, and player is of level 1
          damage: 100                | {use: jab, target: rat}             | player died before using jab
          wait: 1s                   | set: {properties: {coins: many}}    | 6: the property coins must be a number
          wait: 1s                   | expect: {near: roof}                | near roof, but it is at x: 0, z: 0
          wait: 1s                   | expect: {npcs: {rat: above 1}}      | above 1 of rat alive, but there are 1
          wait: 1s                   | expect: {open: {tower: true}}       | expected tower to be open
          wait: 1s                   | expect: {open: {towre: true}}       | did you mean 'tower'
          wait: 1s                   | expect: {notice: hello}             | a notice with "hello", but player heard none
          talk: rat                  | expect: {page: roar}                | a page with "roar", but it is "Squeak."
          talk: rat                  | expect: {choices: {hush: false}}    | expected no choice with "hush"
          {send: ping, fields: {n: 1}} | expect: {received: {ping: {n: 5}}} | but player got [{n=2}]
          talk: rat                  | choose: hu                          | one choice with "hu", but the choices are "Hunt?", "Hush."
          wait: 1s                   | choose: hush                        | player is not talking to anyone
          {use: jab, target: rat}    | {use: jab, target: rat, verdict: accepted} | the verdict accepted, but it is not-ready
          wait: 1s                   | {send: ping, fields: {n: one}}      | the verdict accepted, but it is invalid
          spawn: bear                | fight: bear                         | player died fighting bear, which had 90 of 100 health left
          wait: 1s                   | {fight: rat, within: 1s}            | after 1s, player was still fighting rat
          wait: 1s                   | {fight: bear, within: 1s}           | still waiting for a bear to appear
          wait: 1s                   | goTo: roof                          | player found no way to roof
          wait: 1s                   | goTo: ruuf                          | nearest valid name is roof
          wait: 1s                   | interact: towre                     | nearest valid name is tower
          wait: 1s                   | teleport: {x: 99, z: 0}             | there is no ground at x: 99
          """)
  void aFailureNamesItsLineAndWhatWasFound(String first, String second, String failure)
      throws IOException {
    scenario(first, second);

    Run run = test();

    assertThat(run.output())
        .startsWith("FAIL  it")
        .contains("a.yaml:6: ", failure, "0 passed, 1 failed")
        .doesNotContain("afresh");
    assertThat(run.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {figt: rat}                        | nearest valid name is fight
          {fight: rta}                       | nearest valid name is rat
          {use: jba}                         | nearest valid name is jab
          {fight: rat, wait: 1s}             | has both fight and wait
          {times: 2}                         | needs one of goTo, use
          {wait: 1s, times: 2}               | does not go with wait
          {wait: 2d}                         | must be from 0s to 1d
          {talk: rat, by: bob}               | not among the players
          {goTo: {x: 1}}                     | z is missing
          {spawn: rat, called: bear}         | is a name that is taken
          {expect: {of: rat}}                | expects nothing
          {expect: {effects: {}}}            | effects expects nothing
          {expect: {notice: " "}}            | has no words
          {expect: {choices: {"": true}}}    | has no words
          {expect: {distance: below 5}}      | would always be 0
          {expect: {received: {ping: {m: none}}}} | nearest valid name is n
          {fight: rat, using: []}            | must name an ability
          {expect: {health: lots}}           | must be written as 5, below 5
          {expect: {level: 5%}}              | must be written as 5, below 5
          {expect: {quests: {hunt: sly}}}    | nearest valid name is slay
          {expect: {of: zone, health: 1}}    | not something that the zone has
          """)
  void checkAndTestRefuseAStepThatMakesNoSense(String step, String fault) throws IOException {
    scenario("wait: 1s", step);

    Run run = test();

    assertThat(run.output()).hasLineCount(1).contains("a.yaml:6: ", fault);
    assertThat(run.status()).isEqualTo(1);
    assertThat(throng("check", folder.toString())).isEqualTo(run);
  }

  @Test
  void whatOnePlayerHeardCannotPassForAnothers() throws IOException {
    write(
        "tests/a.yaml",
        """
        version: 1
        scenarios:
          - name: it
            players: {ada: {}, bob: {}}
            steps: [{talk: rat}, {expect: {of: bob, page: squeak}}]
        """);

    assertThat(test().output()).contains("page is about the step's player; write by: bob");
  }

  @Test
  void anOldNoticeDoesNotMeetANewExpectation() throws IOException {
    script("event.player:tell('pong')");
    scenario(
        "{send: ping, fields: {n: 1}}",
        "wait: 1s",
        "expect: {notice: pong}",
        "goTo: rat",
        "expect: {notice: pong}");

    assertThat(test().output()).contains("a.yaml:9: expected a notice");
  }

  @Test
  void aScriptErrorFailsTheScenarioAndShowsTheLog() throws IOException {
    script("zone:log('got ' .. event.fields.n)\nassert(event.fields.n < 2, 'too big')");
    scenario(
        "{send: ping, fields: {n: 1}}", "{send: ping, fields: {n: 2}, verdict: script-failed}");

    assertThat(test().output())
        .contains("a.yaml:6: a script failed: ", "ping.lua:3", "too big", "log: got 1");
  }

  @Test
  void aScriptThatDoesNotLoadIsAFaultOfCheckAndTest() throws IOException {
    script("end end");
    scenario("wait: 1s");

    Run run = test();

    assertThat(run.output()).startsWith("throng: ").contains("ping.lua:2");
    assertThat(run.status()).isEqualTo(1);
    assertThat(throng("check", folder.toString())).isEqualTo(run);
  }

  @Test
  void aSeedPlaysTheSameWayEachTimeAndAnotherDoesNot() throws IOException {
    script("event.player:set_property('coins', zone:random_integer(1, 1000000))");
    scenario("{send: ping, fields: {n: 1}}", "expect: {properties: {coins: 0}}");
    Function<String, String> rolled = seed -> test("--seed", seed).output().lines().toList().get(1);

    assertThat(rolled.apply("7")).isEqualTo(rolled.apply("7")).isNotEqualTo(rolled.apply("8"));
  }

  @Test
  void aFilterPicksByNameOrFileAndMustPickSomething() throws IOException {
    assertThat(test().output()).contains("there are no scenarios");
    scenario("expect: {level: 2}");
    write("tests/bosses.yaml", "version: 1\nscenarios: [{name: Resting, steps: [{wait: 1s}]}]");

    assertThat(test().output()).contains("1 passed, 1 failed");
    assertThat(test("--filter", "rest").status()).isZero();
    assertThat(test("--filter", "BOSS").output()).contains("1 passed, 0 failed");
    assertThat(test("--filter", "dragons").status()).isEqualTo(1);
  }

  private Run test(String... flags) {
    return throng(
        Stream.concat(Stream.of("test", folder.toString()), Stream.of(flags))
            .toArray(String[]::new));
  }

  /** The steps are on lines 5 and up. */
  private void scenario(String... steps) throws IOException {
    write(
        "tests/a.yaml",
        "version: 1\nscenarios:\n  - name: it\n    steps:\n      - "
            + String.join("\n      - ", steps));
  }

  /** The body starts on line 2. */
  private void script(String body) throws IOException {
    write("scripts/ping.lua", "on('message', 'ping', function(zone, event)\n" + body + "\nend)");
  }

  private void write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.resolveSibling(""));
    Files.writeString(file, text);
  }
}
