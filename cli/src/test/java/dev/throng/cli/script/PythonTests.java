package dev.throng.cli.script;

import static dev.throng.cli.script.ScriptedGame.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.api.ScriptException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * One game serves most of these, since an interpreter is slow to start. It runs what it is sent.
 */
class PythonTests {
  private static final String SCRIPT =
      """
      import dataclasses, enum, random
      from throng import *
      from lib import loot

      @on("message", "step")
      def step(zone, event):
          exec(event.fields["name"], globals(), {"zone": zone, "me": event.player})

      count = 0
      TABLE = {"drops": [1, 2]}

      class Mood(enum.Flag):
          CALM = 1
          SLY = 2

      @dataclasses.dataclass
      class Boss:
          phase: int = 1
          made = 0

      BOSS = Boss()

      def counter():
          n = 0
          def up():
              nonlocal n
              n += 1
          return up

      up = counter()

      def remember(seen=[]):
          seen.append(1)

      def recurse():
          return 1 + recurse()
      """;

  @TempDir static Path shared;
  @TempDir Path folder;
  private static ScriptedGame game;

  @BeforeAll
  static void start() {
    write(shared, "scripts/my-game.py", SCRIPT);
    write(shared, "scripts/lib/loot.PY", "COINS = 7");
    game = new ScriptedGame(shared);
  }

  @AfterAll
  static void stop() {
    game.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          print(loot.COINS, type(me).__name__, len({me, *zone.players()}), Mood(3).value) | 7 Entity 1 3
          print('a', 'b', sep=None)                                      | a b
          print(Point(1, 2, 3), type(zone.players()), zone.entity(99))   | Point(x=1, y=2, z=3) <class 'list'> None
          zone.set_variable('v', [2.0, 2, True]); print(zone.variable('v')) | [2.0, 2, True]
          me.set_variable('p', Point(1, 0, 3)); print(zone.ground_near(me.variable('p')).z) | 3.0
          print(1 <= random.randint(1, 6) <= 6, random.Random(1).random() == random.Random(1).random()) | True True
          """)
  void valuesArePythonsOwn(String code, String printed) {
    assertThat(game.logOf(code)).isEqualTo(printed);
  }

  @Test
  void argumentsMayBeNamed() {
    assertThat(
            game.logOf(
                "print(zone.random_integer(most=4, least=4), me.knock_back(from_=me.position(), distance=0))"))
        .isEqualTo("4 None");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1 / 0                         | ZeroDivisionError: division by zero
          raise SystemExit              | SystemExit
          me.fly()                      | AttributeError: 'Entity' object has no attribute 'fly'
          me.grant('gold', 1.5)         | argument 2 of grant must be a whole number, not 1.5
          me.grant('gold', 2 ** 63)     | argument 2 of grant must be a whole number, not 9223372036854775808
          me.take('gold', float('nan')) | argument 2 of take must be a whole number, not nan
          me.take('gold', True)         | argument 2 of take must be a whole number, not bool
          me.exchange({'gold': -1}, {}) | the count of gold must be from 1 to 999999999999999, not -1
          me.damage('5')                | argument 1 of damage must be a number, not str
          me.damage(True)               | argument 1 of damage must be a number, not bool
          me.damage()                   | argument 1 of damage must be a number, not None
          me.damage(1, zone)            | argument 2 of damage must be an Entity, not Zone
          me.damage(1, me, 2)           | damage has no argument 3
          me.damage(1, by=me)           | TypeError: damage() got an unexpected or repeated argument 'by'
          zone.entity(1 << 70)          | argument 1 of entity must be a whole number, not 1180591620717411303424
          me.damage((1 << 70) + 1)      | argument 1 of damage must be a number, not 1180591620717411303425
          me.teleport({'x': 1})         | argument 1 of teleport must be a Point, whose y must be a number, not None
          me.set_variable('v', {1: 2})  | argument 2 of set_variable has a dict whose keys are not all text
          me.set_variable('v', {1})     | argument 2 of set_variable must be a flag, a number, text, or a list or table of those, not set
          a = []; a += [a]; me.set_variable('v', a) | argument 2 of set_variable holds itself, or nests more than 16 deep
          on('died')                    | 'on' works only while scripts load, not in a handler
          open('game.yaml')             | PermissionError: [Errno 1] Operation not permitted: 'game.yaml'
          import java; java.type('java.lang.System') | NotImplementedError: host lookup is not allowed
          """)
  void anErrorNamesItsFileAndLine(String code, String message) {
    assertThat(game.logOf(code)).isEqualTo("failed: scripts/my-game.py:7: " + message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          global count; count += 1   | my-game.count
          loot.COINS = 0             | lib.loot.COINS
          TABLE['drops'].append(3)   | my-game.TABLE['drops']
          BOSS.phase = 2             | my-game.BOSS.phase
          Boss.made += 1             | my-game.Boss.made
          up()                       | n
          remember()                 | the defaults of remember[0]
          """)
  void whatAHandlerWouldKeepFailsItAndIsUndone(String code, String name) {
    assertThat(game.logOf(code))
        .startsWith(
            "failed: scripts/my-game.py:5: this changed " + name + ", which outlives the call");
    assertThat(
            game.logOf(
                "print(count, loot.COINS, TABLE, BOSS, Boss.made, up.__closure__[0].cell_contents, remember.__defaults__)"))
        .isEqualTo("0 7 {'drops': [1, 2]} Boss(phase=1) 0 0 ([],)");
  }

  @Test
  void recursionWithoutEndIsAStopSinceAnotherRunMayHaveMoreStack() {
    assertThat(game.logOf("recurse()"))
        .startsWith("stopped: scripts/my-game.py:36: RecursionError");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.py    | def f(:                     | a.py:2: SyntaxError
          a.py    | on('dyed')(print)           | a.py:2: there is no event called 'dyed'
          a.py    | on('hit')(lambda: (yield))  | a.py:2: TypeError: a handler must be a plain function
          a.py    | ids = iter(range(9))        | a.py: a.ids is an iterator
          json.py | pass                        | json.py: Python has a module called json already
          """)
  void aScriptThatCannotLoadSaysWhy(String file, String code, String message) {
    write(folder, "scripts/" + file, "from throng import on\n" + code);
    assertThatThrownBy(() -> new ScriptedGame(folder))
        .isInstanceOf(ScriptException.class)
        .hasMessageStartingWith("scripts/" + message);
  }
}
