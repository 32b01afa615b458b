package dev.throng.scripting.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.api.ScriptException;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetTests {
  private static final String USED_UP =
      "scripts/a.lua:2: the script used up its budget of 2,000,000 instructions";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while true do end",
        "::again:: goto again",
        "local function f() return f() end f()",
        "while true do pcall(function() while true do end end) end",
        "local function f() while true do end end while true do xpcall(f, f) end",
        "local function f() pcall(f) pcall(f) end f()",
        "error(setmetatable({}, {__tostring = function() while true do end end}))",
        "local m = {} function m.__close() local a <close> = setmetatable({}, m)"
            + " local b <close> = setmetatable({}, m) while true do end end m.__close()",
        "local t = {} while true do t[#t + 1] = {} end",
        "local t = {} while true do t[#t + 1] = ('x'):rep(100000) end",
        "string.find(('a'):rep(40), ('a*'):rep(20) .. 'b')",
        "pcall(string.gsub, ('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40) .. 'b', '')",
        "string.find(('a'):rep(500000), ('a'):rep(250000) .. 'b', 1, true)",
        "string.match(('('):rep(100000), '%b()')",
        "table.move({}, 1, 1 << 60, 2)",
        "table.unpack({}, 1, 1 << 60)",
        "table.concat(setmetatable({}, {__index = type}), '', 1, 1 << 60)",
        "table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 0)",
        "table.remove(setmetatable({}, {__len = function() return 1 << 60 end}), 1)",
        "table.sort(setmetatable({}, {__len = function() return 1 << 60 end}))",
        "while true do zone:players() end",
        "while true do pcall(zone.spawn_point, zone, 'x') end",
        "local t = {} for i = 1, 14 do t = {t, t, t, t} end zone:set_variable('x', t)",
      })
  void nothingGetsRoundTheBudgetAndTheNextCallRuns(String body) {
    try (Lua lua = Lua.handling("if zone:variable('calm') then return print('calm') end " + body)) {
      assertThatThrownBy(lua::start).isExactlyInstanceOf(ScriptException.class).hasMessage(USED_UP);
      lua.variables.put("calm", true);
      assertThat(lua.start()).isEqualTo("calm");
    }
  }

  @Test
  void replacingAGlobalDoesNotGetCodeRunWithTheHooksOff() {
    String script =
        """
        function tostring() while true do end end pcall = tostring
        on('started', function() xpcall(function() while true do end end, tostring) end)
        """;
    try (Lua lua = Lua.loading(script)) {
      assertThatThrownBy(lua::start).hasMessage(USED_UP);
    }
  }

  @Test
  void theBudgetEndsAtTheSameInstructionInEveryStateAndCall() {
    String body =
        """
        local t = {}
        for i = 1, 50 do t['key' .. i] = i end
        for round = 1, math.huge do
          for key in pairs(t) do local _ = (key):rep(round % 60) end
          next(t, next(t))
          pcall(zone.set_variable, zone, 't', {a = 1, b = print, c = {}, d = 'text'})
          zone:set_variable('round', round)
        end
        """;
    Set<Object> rounds = new HashSet<>();
    for (int state = 0; state < 3; state++) {
      try (Lua lua = Lua.handling(body)) {
        for (int call = 0; call < 2; call++) {
          assertThatThrownBy(lua::start).hasMessageContaining("used up its budget");
          rounds.add(lua.variables.get("round"));
        }
      }
    }
    assertThat(rounds).hasSize(1).doesNotContainNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "local s = 'x' while true do pcall(function() s = s .. s end) end",
        "string.rep('x', 1 << 40)",
        "string.rep('', 1 << 40, 'x')",
        "local s = ('x'):rep(1 << 20) table.concat({s, s, s})",
      })
  void aStringHasALimit(String body) {
    assertThatThrownBy(() -> Lua.printed(body))
        .isExactlyInstanceOf(ScriptException.class)
        .hasMessage("scripts/a.lua:2: a string may have at most 1,048,576 bytes");
  }

  @Test
  void repeatingNothingTakesNoTime() {
    assertThat(Lua.printed("print(#string.rep('', 1 << 60))")).isEqualTo("0");
  }

  @Test
  void growthWithoutEndIsStoppedInsideACatchAll() {
    String body =
        "local t = {} local function keep(...) while true do t[#t + 1] = {...} end end"
            + " while true do pcall(keep, ('x'):rep(100000):byte(1, -1)) end";
    try (Lua lua = Lua.handling(body)) {
      for (int call = 0; call < 2; call++) {
        assertThatThrownBy(lua::start)
            .isInstanceOf(ScriptException.Stopped.class)
            .hasMessage(
                "scripts/a.lua:2: the script was stopped for using more than 64 MiB of memory");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"f()", "while true do pcall(f) end"})
  void recursionWithoutEndFailsWithItsLine(String start) {
    assertThatThrownBy(() -> Lua.printed("local function f() return 1 + f() end " + start))
        .isInstanceOf(ScriptException.class)
        .hasMessageMatching("scripts/a.lua:2: (stack overflow|.* more than 64 MiB of memory)");
  }

  @Test
  void oneHugeRequestIsRefused() {
    String body =
        "local s, t = ('x'):rep(1 << 20), {} for i = 1, 10000 do t[i] = s end"
            + " pcall(table.concat, t) print('caught')";
    assertThatThrownBy(() -> Lua.printed(body))
        .isInstanceOf(ScriptException.Stopped.class)
        .hasMessageStartingWith("scripts/a.lua:2: the script was stopped");
  }

  @Test
  void slowInstructionsAreStoppedByTheClock() {
    String body = "local s = ('x'):rep(1 << 20) while true do pcall(utf8.len, s) end";
    assertThatThrownBy(() -> Lua.printed(body))
        .isInstanceOf(ScriptException.Stopped.class)
        .hasMessage("scripts/a.lua:2: the script was stopped after 1,000 ms");
  }

  @Test
  void loadingHasABudgetToo() {
    assertThatThrownBy(
            () -> Lua.loading("\nwhile true do pcall(function() while true do end end) end"))
        .hasMessage("scripts/a.lua:2: the script used up its budget of 20,000,000 instructions");
  }

  @Test
  void checkingWhatLoadingMadeHasALimitToo() {
    String script =
        "all = {} for i = 1, 2000 do\n all[i] = function() return i, '%s' end end"
            .formatted("x".repeat(100_000));
    assertThatThrownBy(() -> Lua.loading(script))
        .hasMessage("scripts: loading made more than 64 MiB of functions");
  }

  @Test
  void aHandlerThatRunsAwayTwiceIsNotRunAgainInThatTick() {
    try (Lua lua = Lua.handling("print('ran') while not zone:variable('calm') do end")) {
      for (int call = 0; call < 2; call++) {
        assertThatThrownBy(lua::start).hasMessage(USED_UP);
      }
      assertThatThrownBy(lua::start)
          .isExactlyInstanceOf(ScriptException.class)
          .hasMessage(USED_UP + "; the handler is left out for the rest of this tick");
      assertThat(lua.log).isEmpty();

      lua.variables.put("calm", true);
      lua.seconds += 0.05;
      assertThat(lua.start()).isEqualTo("ran");
    }
  }

  @Test
  void whatIsLeftOutAfterAStopIsAStopTooSoThatAReplayLeavesItOut() {
    String body =
        "while zone:variable('spin') do end"
            + " local t = {} while true do t[#t + 1] = {('x'):rep(100000):byte(1, -1)} end";
    try (Lua lua = Lua.handling(body)) {
      assertThatThrownBy(lua::start).isInstanceOf(ScriptException.Stopped.class);
      lua.variables.put("spin", true);
      assertThatThrownBy(lua::start).hasMessage(USED_UP);
      assertThatThrownBy(lua::start)
          .isInstanceOf(ScriptException.Stopped.class)
          .hasMessageEndingWith("left out for the rest of this tick");
    }
  }

  @Test
  void anOrdinaryErrorNeverKeepsAHandlerFromRunning() {
    try (Lua lua = Lua.handling("error('oops')")) {
      for (int call = 0; call < 3; call++) {
        assertThatThrownBy(lua::start).hasMessage("scripts/a.lua:2: oops");
      }
    }
  }

  @Test
  void aHandlerCanVisitAndSortFiveThousandPlayers() {
    String body =
        """
        local ids = {}
        for _, player in pairs(zone:players()) do table.insert(ids, -player:id()) end
        table.sort(ids)
        print(#ids, ids[1])
        """;
    assertThat(Lua.printed(body)).isEqualTo("5000 -5000");
  }
}
