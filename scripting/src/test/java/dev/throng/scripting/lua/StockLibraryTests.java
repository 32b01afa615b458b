package dev.throng.scripting.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import party.iroiro.luajava.lua54.Lua54;

/** The functions that the sandbox writes again give what Lua's own give, on random input. */
class StockLibraryTests {
  private static final int CASES = 3_000;
  private static final String HELPERS =
      """
      local function show(ok, ...)
        local text = tostring(ok)
        for i = 1, ok and select('#', ...) or 0 do text = text .. ' ' .. tostring((select(i, ...))) end
        return text
      end
      local function all(...)
        local text = ''
        for a, b in string.gmatch(...) do text = text .. a .. ',' .. tostring(b) .. ';' end
        return text
      end
      local function with(action, t, ...)
        local said = show(true, action(t, ...))
        return action == table.move or said, t[-1], t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7]
      end
      """;

  private static final List<String> ATOMS =
      List.of(
          "a", "b", ".", "%a", "%d", "%S", "%s", "%p", "%W", "%u", "%x", "%(", "%%", "[ab]",
          "[^a ]", "[a-c1]", "[%d(-]", "[]a]", "[^]]", "]");

  private final Random random = new Random(7);

  @Test
  void patterns() {
    compare(
        _ -> {
          String both = "'%s', '%s'".formatted(subject(), pattern());
          return pick(
              "string.find, %s, %d".formatted(both, small()),
              "string.find, '%s', '%s', %d, true"
                  .formatted(subject(), pick("", "a", "ab", "."), small()),
              "string.match, " + both,
              "all, %s, %d".formatted(both, small()),
              "string.gsub, %s, %s, %s"
                  .formatted(
                      both,
                      pick(
                          "'<%0>'",
                          "'%1%%'", "'%2'", "'%'", "7", "{a = 'X', b = false}", "string.upper"),
                      pick("nil", "2")));
        });
  }

  @Test
  void malformedPatterns() {
    List<String> patterns =
        List.of("%", "[a", "[a%", "[", "(a", "a)", "%b", "%ba", "%fa", "%1", "(a%1)", "%0");
    for (String pattern : patterns) {
      assertThat(Lua.printed("print((pcall(string.match, 'aa', '%s')))".formatted(pattern)))
          .as(pattern)
          .isEqualTo("false");
    }
  }

  @Test
  void tables() {
    compare(
        _ -> {
          String list = pick("{}", "{5}", "{3, 1, 2}", "{4, 2, 5, 1, 3}");
          return "with, "
              + pick(
                  "table.insert, %s, 9".formatted(list),
                  "table.insert, %s, %d, 9".formatted(list, small()),
                  "table.remove, %s, %s".formatted(list, pick("nil", "" + small())),
                  "table.move, %s, %d, %d, %d".formatted(list, small(), small(), small()),
                  "table.concat, %s, '-', %d, %s"
                      .formatted(list, small(), pick("nil", "" + small())),
                  "table.unpack, %s, %d, %s".formatted(list, small(), pick("nil", "" + small())),
                  "table.sort, " + list);
        });
  }

  private void compare(Function<Integer, String> arguments) {
    List<String> calls = Stream.iterate(0, i -> i + 1).limit(CASES).map(arguments).toList();
    try (var stock = new Lua54()) {
      stock.openLibraries();
      for (int from = 0; from < CASES; from += 100) {
        List<String> batch = calls.subList(from, from + 100);
        String body =
            HELPERS
                + batch.stream()
                    .map("print(show(pcall(%s)))\n"::formatted)
                    .collect(Collectors.joining());
        stock.run("said = '' local function print(line) said = said .. line .. '\\n' end " + body);
        assertThat(beside(batch, Lua.printed(body)))
            .containsExactlyElementsOf(beside(batch, stock.get("said").toString()));
      }
    }
  }

  private static List<String> beside(List<String> calls, String results) {
    List<String> lines = new ArrayList<>();
    results.lines().forEach(result -> lines.add(calls.get(lines.size()) + " => " + result));
    return lines;
  }

  private String subject() {
    var text = new StringBuilder();
    for (int left = random.nextInt(10); left > 0; left--) {
      text.append(pick("a", "a", "a", "b", "b", "C", "1", " ", "(", ")", "]", "%", "^"));
    }
    return text.toString();
  }

  private String pattern() {
    var text = new StringBuilder(pick("", "", "", "^"));
    for (int left = random.nextInt(4); left > 0; left--) {
      String run =
          ATOMS.get(random.nextInt(random.nextBoolean() ? 4 : ATOMS.size()))
              + pick("", "", "*", "+", "-", "?");
      text.append(
          pick(
              run,
              run,
              run,
              "(" + run + ")",
              "(" + run + ")%1",
              "((" + run + ").?)",
              "()",
              "%b()",
              "%f[%a]"));
    }
    return text + pick("", "", "", "$");
  }

  private int small() {
    return random.nextInt(-2, 7);
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
