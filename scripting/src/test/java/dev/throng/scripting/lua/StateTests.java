package dev.throng.scripting.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A handler can keep nothing for the next call. */
class StateTests {
  private static final String DATA =
      "local t = {1, 2, inner = {}} Class = {} local object = setmetatable({}, Class)\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          count = 1                     | cannot set the global 'count' in a handler
          Class = nil                   | cannot set the global 'Class' in a handler
          rawset(_G, "count", 1)        | cannot set the global 'count' in a handler
          t[1] = 5                      | cannot set [1] in a table that was made while scripts loaded
          t.inner.x = 5                 | cannot set 'x' in a table
          table.insert(t, 3)            | cannot set [3] in a table
          table.remove(t)               | cannot set [2] in a table
          string.kept = 1               | cannot set 'kept' in a table
          getmetatable(object).kept = 1 | cannot set 'kept' in a table
          setmetatable(t, {})           | cannot set the metatable of a table
          on("died", print)             | 'on' works only while scripts load
          """)
  void whatLoadingMadeIsFrozen(String body, String message) {
    try (Lua lua = Lua.loading(DATA + "on('started', function() " + body + " end)")) {
      assertThatThrownBy(lua::start).hasMessageStartingWith("scripts/a.lua:2: " + message);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "local n = 0 on('started', function()\n n = n + 1 end)",
        "local n on('started', function() pcall(function()\n n = 1.5 end) end)",
        "local n local function set()\n n = 'x' end on('started', function() set() end)",
        "local function counter() local n = 0 return function()\n n = n + 1 end end up = counter()",
        "local n return setmetatable({}, {__index = function()\n n = 1 end})",
      })
  void aLocalThatAHandlerCouldChangeIsRefusedAtLoad(String script) {
    assertThatThrownBy(() -> Lua.loading(script))
        .hasMessageStartingWith("scripts/a.lua:2: this would change 'n', a local that outlives");
  }

  @Test
  void theLineIsRightInALongFunction() {
    String filler = "print(1.5, 1 << 40, '" + "long".repeat(50) + "')\n\n";
    String script = "local n function f()\n" + filler.repeat(100) + "\n".repeat(300) + "n = 1 end";
    assertThatThrownBy(() -> Lua.loading(script)).hasMessageStartingWith("scripts/a.lua:502: ");
  }

  @Test
  void localsMayChangeWhileLoadingAndWithinACall() {
    String script =
        """
        local size = 0
        local function grow() size = size + 1 end
        grow() grow()
        on('started', function()
          local sum = 0
          local function add(n) sum = sum + n end
          add(size) add(size)
          print(sum)
        end)
        """;
    try (Lua lua = Lua.loading(script)) {
      assertThat(List.of(lua.start(), lua.start())).containsOnly("4");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"('a b'):gmatch('%a')", "pairs({1, 2})"})
  void anIteratorCannotBeKept(String iterator) {
    String script = "local step = " + iterator + "\non('started', function() step() end)";
    assertThatThrownBy(() -> Lua.loading(script))
        .hasMessageStartingWith("scripts/a.lua:2: an iterator");
  }

  @Test
  void aWeakTableCannotBeKept() {
    assertThatThrownBy(() -> Lua.loading("local m = {} weak = setmetatable({}, m) m.__mode = 'k'"))
        .hasMessageContaining("__mode is not allowed");
  }

  @Test
  void aClassMayMakeItsFirstObjectInAHandlerAndIsTheSameAfterwards() {
    String script =
        """
        local Shape = {sides = 0}
        function Shape:new(o) setmetatable(o, self) self.__index = self return o end
        local Square = Shape:new({sides = 4})
        on('started', function(zone)
          print(rawget(Square, '__index'), setmetatable({}, Square).sides, Square:new({}).sides)
          assert(not zone:variable('fail'))
        end)
        """;
    try (Lua lua = Lua.loading(script)) {
      assertThat(List.of(lua.start(), lua.start())).containsOnly("nil nil 4");
      lua.variables.put("fail", true);
      assertThatThrownBy(lua::start).hasMessageContaining("assertion failed");
      lua.variables.clear();
      assertThat(lua.start()).isEqualTo("nil nil 4");
    }
  }

  @Test
  void frozenTablesReadAsBefore() {
    String script =
        """
        local Shape = {sides = 0}
        function Shape:new(o) self.__index = self return setmetatable(o, self) end
        function Shape.__add(a, b) return a.sides + b.sides end
        function Shape:__tostring() return 'shape of ' .. self.sides end
        function string.shout(s) return s:upper() end
        local square, list = Shape:new({sides = 4}), {'a', 'b', 'c'}
        local lazy = setmetatable({base = 2}, {__index = function(t, n) return t.base * n end})
        local HOME = {x = 1, y = 2, z = 3}
        on('started', function(zone)
          local dot = Shape:new({})
          print(square + dot, square, dot, getmetatable(square) == Shape, getmetatable(dot) == Shape)
          print(#list, rawlen(list), rawget(list, 2), table.concat(list), next(list, 1))
          for key, value in pairs(HOME) do print(key, value) end
          print(lazy[21], ('hey'):shout(), getmetatable(list), zone:ground_near(HOME).z)
          zone:set_variable('kept', {list = list})
        end)
        """;
    try (Lua lua = Lua.loading(script)) {
      assertThat(lua.start().lines())
          .containsExactly(
              "4 shape of 4 shape of 0 true true",
              "3 3 b abc 2 b",
              "x 1",
              "y 2",
              "z 3",
              "42 HEY nil 3.0");
      assertThat(lua.variables.get("kept")).isEqualTo(Map.of("list", List.of("a", "b", "c")));
    }
  }
}
