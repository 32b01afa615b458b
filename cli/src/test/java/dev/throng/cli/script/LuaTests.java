package dev.throng.cli.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The scripting module tests the sandbox. This shows what it means for a world. */
class LuaTests {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while true do end",
        "local function f() return 1 + f() end f()",
        "local t = {} while true do t[#t + 1] = {('x'):rep(9999):byte(1, -1)} end"
      })
  void anEndlessScriptChangesNothingAndTheTickGoesOn(String endless) {
    ScriptedGame.write(
        folder,
        "scripts/a.lua",
        """
        on("message", function(zone)
          zone:set_variable("done", true)
          while true do pcall(function() %s end) end
        end)
        on("message", function(zone) print("done", zone:variable("done")) end)
        """
            .formatted(endless));
    try (var game = new ScriptedGame(folder)) {
      assertThat(game.logOf("go"))
          .matches("(failed|stopped): scripts/a.lua:3: the script .*\ndone\\s+nil");
    }
  }

  @Test
  void aCountThatIsNoCountFailsTheCallAndMovesNothing() {
    ScriptedGame.write(
        folder,
        "scripts/a.lua",
        """
        on("message", function(zone, event)
          local me = event.player
          me:grant("gold", 10.0)
          for _, count in ipairs {0, -1, 1.5, 0 / 0, 1 / 0, 2 ^ 63, math.maxinteger, math.mininteger, "1"} do
            assert(not pcall(me.grant, me, "gold", count))
            assert(not pcall(me.take, me, "gold", count))
            assert(not pcall(me.exchange, me, {gold = 1}, {herb = count}))
          end
          print(me:count("gold"), #me:items(), select(2, pcall(me.grant, me, "gold", 1.5)))
        end)
        """);
    try (var game = new ScriptedGame(folder)) {
      assertThat(game.logOf("go"))
          .matches("10\\s+0\\s+.*argument 2 of grant must be a whole number, not 1.5");
    }
  }
}
