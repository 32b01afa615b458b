package dev.throng.scripting.lua;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.api.ScriptException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.lua54.Lua54;
import party.iroiro.luajava.lua54.Lua54Consts;
import party.iroiro.luajava.lua54.Lua54Natives;

/** A Lua state: its stack, the Java functions in it, and metered runs. */
final class Machine implements AutoCloseable {
  /** In the order of Lua's own numbers, from -1. */
  enum Type {
    NONE,
    NIL,
    BOOLEAN,
    POINTER,
    NUMBER,
    STRING,
    TABLE,
    FUNCTION,
    USERDATA,
    THREAD
  }

  private static final Type[] TYPES = Type.values();
  private static final int RAISE = -1;

  private final Lua54 lua = new Lua54();
  final Lua54Natives c = (Lua54Natives) lua.getLuaNatives();
  final long state = lua.getPointer();
  final int registry = c.getRegistryIndex();
  private final long haltingHook;
  private @Nullable Meter meter;
  private boolean cutShort;

  Machine() {
    for (String library : new String[] {"_G", "string", "table", "math", "utf8", "debug"}) {
      c.luaJ_openlib(state, library);
    }
    // The debug library's hook is C code, and so may raise an error.
    c.luaL_dostring(state, "debug.sethook(error, '', 1000)");
    haltingHook = Native.hook(state);
    Native.setHook(state, 0, 0);
  }

  /** From now on all memory comes through Java, which is slower. */
  void startMetering() {
    Native.setAllocator(state, Meter.ALLOCATOR);
  }

  Type type(int index) {
    return TYPES[c.lua_type(state, index) + 1];
  }

  boolean isNil(int index) {
    return type(index) == Type.NIL || type(index) == Type.NONE;
  }

  /** The value must be a string. */
  MemorySegment bytes(int index) {
    return Native.string(state, index, c.lua_rawlen(state, index));
  }

  /** The value must be a string. */
  String text(int index) {
    return new String(bytes(index).toArray(JAVA_BYTE), UTF_8);
  }

  void push(String text) {
    try (Arena arena = Arena.ofConfined()) {
      Native.pushString(state, arena.allocateFrom(JAVA_BYTE, text.getBytes(UTF_8)));
    }
  }

  /**
   * Sets a field of the table on top of the stack to a function, which gives its count of results.
   * If that throws a {@link ScriptException}, the script gets an error that it may catch.
   */
  void define(String name, IntSupplier function) {
    c.luaJ_pushfunction(state, (JFunction) _ -> serve(function));
    c.lua_setfield(state, -2, name);
  }

  /** Pops a value into the registry. */
  int keep() {
    return c.luaL_ref(state, registry);
  }

  void pushKept(int reference) {
    c.lua_rawgeti(state, registry, reference);
  }

  void charge(long instructions) {
    if (meter != null) {
      meter.charge(instructions);
    }
  }

  /** The file and line of the script that is running. */
  String place() {
    return meter == null ? "scripts" : meter.place();
  }

  /** Calls the library's own code, which is below its arguments, and leaves one result. */
  void runTrusted(int arguments) {
    if (c.lua_pcall(state, arguments, 1, 0) != 0) {
      throw new IllegalStateException(text(-1));
    }
  }

  /**
   * Calls a function, which is below its arguments, and leaves one result. The message handler must
   * be at the bottom of the stack.
   */
  void run(int arguments, Budget budget, String origin) {
    int status;
    RuntimeException failure;
    try (var running = new Meter(state, haltingHook, budget, origin)) {
      meter = running;
      status = c.lua_pcall(state, arguments, 1, 1);
      failure = running.failure();
    } finally {
      meter = null;
    }
    cutShort = failure != null;
    if (failure != null) {
      c.lua_settop(state, 0);
      c.luaJ_gc(state);
      throw failure;
    } else if (status == Lua54Consts.LUA_ERRRUN && type(-1) == Type.STRING) {
      throw new ScriptException(text(-1));
    } else if (status == Lua54Consts.LUA_ERRMEM) {
      throw new ScriptException.Stopped(origin + ": there is not enough memory");
    } else if (status != 0) {
      throw new ScriptException(origin + ": an error could not be turned into text");
    }
  }

  /** Whether the last run was ended by its meter. */
  boolean wasCutShort() {
    return cutShort;
  }

  @Override
  public void close() {
    lua.close();
  }

  private int serve(IntSupplier function) {
    Meter running = meter;
    if (running == null) {
      return function.getAsInt();
    }
    running.inHost(true);
    try {
      running.charge(Budget.PER_HOST_CALL);
      return function.getAsInt();
    } catch (Meter.Halted _) {
      return raise("halted");
    } catch (ScriptException.Stopped e) {
      running.abort(place -> new ScriptException.Stopped(place + ": " + e.getMessage()));
      return raise("halted");
    } catch (ScriptException e) {
      running.spend(Budget.PER_REFUSAL);
      return raise(place() + ": " + e.getMessage());
    } catch (RuntimeException | Error e) {
      // The server's bug, which no script may hide.
      running.abort(_ -> e instanceof RuntimeException bug ? bug : new IllegalStateException(e));
      return raise("halted");
    } finally {
      running.inHost(false);
    }
  }

  private int raise(String message) {
    c.lua_settop(state, 0);
    push(message);
    return RAISE;
  }
}
