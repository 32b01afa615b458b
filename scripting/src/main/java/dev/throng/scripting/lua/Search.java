package dev.throng.scripting.lua;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.throng.api.ScriptException;
import dev.throng.scripting.lua.LuaPattern.Run;
import java.lang.foreign.MemorySegment;

/**
 * Searches a string and pays for each step. Lua's own matcher can backtrack for years between two
 * instructions, where no hook can stop it.
 */
final class Search {
  private static final int FAILED = -1;
  private static final int POSITION = -1;
  private static final int MAX_DEPTH = 200;
  private static final int PER_PATTERN_BYTE = 4;

  private final Machine lua;
  private final MemorySegment subject;
  private final int length;
  private final LuaPattern pattern;
  private final int[] starts;
  private final int[] ends;

  private Search(Machine lua, MemorySegment subject, LuaPattern pattern) {
    this.lua = lua;
    this.subject = subject;
    this.pattern = pattern;
    length = (int) subject.byteSize();
    starts = new int[pattern.captures];
    ends = new int[pattern.captures];
  }

  /**
   * For Lua: takes a subject, a pattern, an offset to start at, an end that does not count, and
   * whether the pattern may be anchored. Gives the first and last positions, and the captures.
   */
  static int match(Machine lua) {
    MemorySegment source = lua.bytes(2);
    lua.charge(source.byteSize() * PER_PATTERN_BYTE);
    var pattern = new LuaPattern(source, lua.c.lua_toboolean(lua.state, 5) != 0);
    var search = new Search(lua, lua.bytes(1), pattern);
    long spentEnd = lua.c.lua_tointeger(lua.state, 4);
    for (long start = lua.c.lua_tointeger(lua.state, 3); start <= search.length; start++) {
      int end = search.endOf(0, (int) start, 0);
      if (end != FAILED && end != spentEnd) {
        return pushSpan(lua, start, end) + search.pushCaptures();
      } else if (pattern.anchored) {
        break;
      }
    }
    return 0;
  }

  /** For Lua: takes a subject, plain text and an offset, and gives the first and last positions. */
  static int find(Machine lua) {
    MemorySegment subject = lua.bytes(1);
    MemorySegment wanted = lua.bytes(2);
    long size = wanted.byteSize();
    for (long start = lua.c.lua_tointeger(lua.state, 3);
        start <= subject.byteSize() - size;
        start++) {
      long differsAt = MemorySegment.mismatch(subject, start, start + size, wanted, 0, size);
      lua.charge(1 + (differsAt < 0 ? size : differsAt) / Budget.STRING_BYTES_PER_INSTRUCTION);
      if (differsAt < 0) {
        return pushSpan(lua, start, start + size);
      }
    }
    return 0;
  }

  /** Where the items from one on end, if they match from an offset. */
  private int endOf(int firstItem, int offset, int depth) {
    if (depth > MAX_DEPTH) {
      throw new ScriptException("pattern too complex");
    }
    int at = offset;
    for (int i = firstItem; i < pattern.items.size() && at != FAILED; i++) {
      lua.charge(1);
      switch (pattern.items.get(i)) {
        case Run run when run.least() == run.most() -> at = fits(run, at) ? at + 1 : FAILED;
        case Run run -> {
          return run.lazy() ? shortest(run, i + 1, at, depth) : longest(run, i + 1, at, depth);
        }
        case LuaPattern.Open(int capture) -> starts[capture] = at;
        case LuaPattern.Close(int capture) -> ends[capture] = at;
        case LuaPattern.Position(int capture) -> {
          starts[capture] = at;
          ends[capture] = POSITION;
        }
        case LuaPattern.Again(int capture) -> at = again(capture, at);
        case LuaPattern.Balanced(int opener, int closer) -> at = balanced(opener, closer, at);
        case LuaPattern.Frontier frontier ->
            at =
                !frontier.set().test(byteAt(at - 1)) && frontier.set().test(byteAt(at))
                    ? at
                    : FAILED;
        case LuaPattern.End _ -> at = at == length ? at : FAILED;
      }
    }
    return at;
  }

  private int longest(Run run, int nextItem, int from, int depth) {
    int count = 0;
    while (count < run.most() && fits(run, from + count)) {
      count++;
    }
    lua.charge(count);
    int end = FAILED;
    for (; end == FAILED && count >= run.least(); count--) {
      end = endOf(nextItem, from + count, depth + 1);
    }
    return end;
  }

  private int shortest(Run run, int nextItem, int from, int depth) {
    for (int at = from; ; at++) {
      int end = endOf(nextItem, at, depth + 1);
      if (end != FAILED || !fits(run, at)) {
        return end;
      }
    }
  }

  private int again(int capture, int at) {
    int size = ends[capture] - starts[capture];
    if (ends[capture] == POSITION || size > length - at) {
      return FAILED;
    }
    lua.charge(size / Budget.STRING_BYTES_PER_INSTRUCTION);
    return MemorySegment.mismatch(subject, starts[capture], ends[capture], subject, at, at + size)
            < 0
        ? at + size
        : FAILED;
  }

  private int balanced(int opener, int closer, int from) {
    int open = from < length && byteAt(from) == opener ? 1 : 0;
    for (int at = from + 1; open > 0 && at < length; at++) {
      lua.charge(1);
      open += byteAt(at) == closer ? -1 : byteAt(at) == opener ? 1 : 0;
      if (open == 0) {
        return at + 1;
      }
    }
    return FAILED;
  }

  private boolean fits(Run run, int at) {
    return at < length && run.set().test(byteAt(at));
  }

  /** A frontier sees a zero beyond each end. */
  private int byteAt(int at) {
    return at < 0 || at >= length ? 0 : Byte.toUnsignedInt(subject.get(JAVA_BYTE, at));
  }

  private int pushCaptures() {
    if (lua.c.lua_checkstack(lua.state, starts.length + 1) == 0) {
      throw new ScriptException("stack overflow");
    }
    for (int i = 0; i < starts.length; i++) {
      if (ends[i] == POSITION) {
        lua.c.lua_pushinteger(lua.state, starts[i] + 1L);
      } else {
        lua.charge((ends[i] - starts[i]) / Budget.STRING_BYTES_PER_INSTRUCTION);
        Native.pushString(lua.state, subject.asSlice(starts[i], ends[i] - starts[i]));
      }
    }
    return starts.length;
  }

  private static int pushSpan(Machine lua, long start, long end) {
    lua.c.lua_pushinteger(lua.state, start + 1);
    lua.c.lua_pushinteger(lua.state, end);
    return 2;
  }
}
