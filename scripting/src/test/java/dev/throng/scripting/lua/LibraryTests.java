package dev.throng.scripting.lua;

import static dev.throng.scripting.lua.Lua.printed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.api.ScriptException;
import dev.throng.scripting.binding.Source;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibraryTests {
  @Test
  void onlyWhatIsAllowedIsThere() {
    String body =
        "local all = {} for name in pairs(_G) do all[#all + 1] = name end print(table.concat(all, ' '))";
    assertThat(printed(body))
        .isEqualTo(
            "_G _VERSION assert damage_formula error getmetatable ipairs math next on pairs pcall"
                + " print rawequal rawget rawlen rawset require select setmetatable state string"
                + " table tonumber tostring type utf8 xpcall");
    assertThat(
            printed(
                "print(string.dump, ('').dump, math.randomseed, getmetatable(''), getmetatable(zone))"))
        .isEqualTo("nil nil nil string Zone");
  }

  @Test
  void keysComeInOrder() {
    String body =
        """
        local t = {b = 1, a = 1, B = 1, [10] = 1, [2] = 1, [-0.5] = 1, [true] = 1, [false] = 1,
          [zone:entity(9)] = 1, [zone:entity(3)] = 1, [{}] = 1}
        local first, second = {}, {}
        for key in pairs(t) do first[#first + 1] = tostring(key) end
        for key in next, t do second[#second + 1], t[key] = tostring(key), nil end
        print(table.concat(first, ','))
        print(table.concat(second, ','))
        """;
    assertThat(printed(body).lines())
        .hasSize(2)
        .containsOnly("-0.5,2,10,B,a,b,false,true,Entity 3,Entity 9,table");
  }

  @Test
  void sortingIsStable() {
    String body =
        """
        local words = {'bb', 'a', 'cc', 'd', 'aa', 'b', 'eee'}
        table.sort(words, function(a, b) return #a < #b end)
        print(table.unpack(words))
        """;
    assertThat(printed(body)).isEqualTo("a d b bb cc aa eee");
  }

  @Test
  void nothingShowsAnAddress() {
    assertThat(printed("print({}, print, zone, ('%s %5s %%p'):format({}, print))"))
        .isEqualTo("table function Zone table function %p");
  }

  @Test
  void theDiceAreTheZones() {
    assertThat(printed("print(math.random(), math.random(6), math.random(3, 4))"))
        .isEqualTo("0.25 106 304");
    assertThatThrownBy(() -> Lua.loading("math.random()"))
        .hasMessageStartingWith("scripts/a.lua:1: there are no dice while scripts load");
  }

  @Test
  void anEntityIsOneValueWithinACall() {
    String body =
        "local seen = {[zone:entity(7)] = 'yes'}"
            + " print(seen[zone:players()[7]], zone:entity(7) == zone:entity(7), zone:entity(7) == zone:entity(8))";
    assertThat(printed(body)).isEqualTo("yes true false");
  }

  @Test
  void valuesCrossBothWaysUnchanged() {
    String body =
        """
        zone:set_variable('v', {n = math.maxinteger, f = 2.0, no = false, s = 'é\\0🐺', list = {1, {}}})
        local v = zone:variable('v')
        print(v.n, v.f, v.no, #v.s, #v.list)
        """;
    try (Lua lua = Lua.handling(body)) {
      assertThat(lua.start()).isEqualTo("9223372036854775807 2.0 false 7 2");
      assertThat(lua.variables.get("v"))
          .isEqualTo(
              Map.of(
                  "n",
                  Long.MAX_VALUE,
                  "f",
                  2.0,
                  "no",
                  false,
                  "s",
                  "é\0🐺",
                  "list",
                  List.of(1L, List.of())));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          local x = nil + 1                      | attempt to perform arithmetic on a nil value
          error('boom')                          | boom
          error('boom', 0)                       | boom
          error({})                              | table
          assert(false, 'port: 80: shut')        | port: 80: shut
          coroutine.wrap(print)                  | attempt to index a nil value (global 'coroutine')
          return zone:spawn_point('x')           | no such spawn point
          error(select(2, pcall(zone.map)), 0)   | call map with a colon, as in x:map()
          zone:fly()                             | Zone has no method called 'fly'
          zone:entity(1.5)                       | argument 1 of entity must be a whole number, not 1.5
          zone:entity()                          | argument 1 of entity must be a whole number, not nil
          zone:entity(1, 2)                      | entity has no argument 2
          zone:ground_near(zone:entity(1))       | argument 1 of ground_near must be a Point, not an Entity
          zone:ground_near({x = 1, y = '2'})     | argument 1 of ground_near must be a Point, whose y must be a number, not a string
          zone:set_variable('v', {1, a = 2})     | argument 2 of set_variable has a table whose keys are neither all text nor 1, 2, 3 with no gaps
          local t = {} t[1] = t zone:set_variable('v', t) | argument 2 of set_variable holds itself, or nests more than 16 deep
          string.format('%d', 1.5)               | bad argument #2 to 'format' (number has no integer representation)
          string.format('%5p', {})               | '%p' is not allowed, since an address would differ in a replay
          pairs({[{}] = 1, [{}] = 2})            | keys that are tables or functions have no order; keep them in a list
          setmetatable({}, {__gc = print})       | __gc and __mode are not allowed, since no two runs collect garbage alike
          """)
  void anErrorNamesItsFileAndLine(String body, String message) {
    assertThatThrownBy(() -> printed(body))
        .isExactlyInstanceOf(ScriptException.class)
        .hasMessage("scripts/a.lua:2: " + message);
  }

  @Test
  void anErrorCanBeCaught() {
    String body =
        """
        print(pcall(zone.spawn_point, zone, 'x'))
        print(xpcall(error, function(e) return e.code end, {code = 7}))
        print(xpcall(math.max, print, 1, 2))
        """;
    assertThat(printed(body).lines())
        .containsExactly("false scripts/a.lua:2: no such spawn point", "false 7", "true 2");
  }

  @Test
  void theServersOwnBugCannotBeCaught() {
    assertThatThrownBy(() -> printed("pcall(zone.wall_time, zone)"))
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          local = 1                   | <name> expected near '='
          on('dyed', print)           | there is no event called 'dyed'; there are broadcast, chose,
          on('died', 'wolf')          | bad argument #3 to 'on' (function expected, got nil)
          state('ghost', 'x', print)  | the rules have no NPC called ghost
          require('lib.missing')      | there is no script called scripts/lib/missing.lua
          """)
  void aScriptThatCannotLoadNamesItsWholePathAndLine(String script, String message) {
    String path = "scripts/" + "a very long name/".repeat(5) + "é.lua";
    assertThatThrownBy(() -> new Lua(new Source(path, "#!/usr/bin/lua\n" + script)))
        .hasMessageStartingWith(path + ":2: " + message);
  }

  @Test
  void bytecodeIsRefused() {
    assertThatThrownBy(() -> Lua.loading("\33Lua"))
        .hasMessageStartingWith("scripts/a.lua: attempt to load a binary chunk");
  }

  @Test
  void eachScriptRunsOnceAndARequiredOneRunsSooner() {
    try (var lua =
        new Lua(
            new Source(
                "scripts/a.lua", "on('died', require('lib.tools').kind, print) on('hit', print)"),
            new Source("scripts/Lib/Tools.lua", "on('joined', nil, print) return {kind = 'wolf'}"),
            new Source(
                "scripts/z.lua",
                "on('started', function() print(require('Lib/Tools.lua').kind) end)"))) {
      assertThat(lua.subjects)
          .containsExactly("Joined null", "Died wolf", "Hit null", "Started null");
      assertThat(lua.start()).isEqualTo("wolf");
    }
  }

  @Test
  void scriptsMayNotRequireEachOtherInACircle() {
    assertThatThrownBy(
            () ->
                new Lua(
                    new Source("scripts/a.lua", "require('b')"),
                    new Source("scripts/b.lua", "require('a')")))
        .hasMessage("scripts/b.lua:1: 'a' is required while it is still loading");
  }

  @Test
  void aFormulaGivesANumber() {
    try (Lua lua =
        Lua.loading("damage_formula(function(_, blow) return blow.usual > 0 and 7 or nil end)")) {
      assertThat(lua.damage(1)).isEqualTo(7);
      assertThatThrownBy(() -> lua.damage(0))
          .hasMessage("scripts/a.lua:1: what the formula returns must be a number, not nil");
    }
  }
}
