package dev.throng.scripting.lua;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.api.ScriptException;
import dev.throng.api.Zone;
import dev.throng.scripting.binding.Api;
import dev.throng.scripting.binding.Mismatch;
import dev.throng.scripting.binding.Shape;
import dev.throng.scripting.binding.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A state that holds the library and a game's scripts. */
final class Sandbox implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(Sandbox.class);

  private static final List<String> LIBRARY =
      Stream.of("base", "tables", "strings", "freeze", "game").map(Sandbox::library).toList();
  private static final String LIBRARY_NAME = "throng";

  /** Lua shortens a long path to its end, after three dots. */
  private static final Pattern PLACED = Pattern.compile("(?s)(?:\\.\\.\\.)?(.+?):(\\d+): (.*)");

  private static final int MAX_MESSAGE_CHARS = 1_000;

  private final Machine lua = new Machine();
  private final List<Source> sources;
  private final Values values;
  private final int core;
  private final int explain;
  private final int enter;
  private @Nullable Zone zone;
  private boolean lent;

  /**
   * Runs no script yet.
   *
   * @param registrations more functions for the library, which read the machine's stack
   */
  Sandbox(List<Source> sources, Map<String, ToIntFunction<Machine>> registrations) {
    this.sources = sources;
    lua.c.lua_newtable(lua.state);
    lua.define("match", () -> Search.match(lua));
    lua.define("find", () -> Search.find(lua));
    lua.define("charge", this::charge);
    lua.define("locate", this::locate);
    lua.define("log", this::print);
    lua.define("random", this::random);
    lua.define("note_loan", this::noteLoan);
    lua.define("assignment", this::assignment);
    registrations.forEach((name, function) -> lua.define(name, () -> function.applyAsInt(lua)));
    core = lua.keep();
    for (String part : LIBRARY) {
      if (!Native.compile(lua.state, "=" + LIBRARY_NAME, part)) {
        throw new IllegalStateException(lua.text(-1));
      }
      lua.pushKept(core);
      lua.runTrusted(1);
    }
    explain = keep("explain");
    enter = keep("enter");
    values = new Values(lua, keep("contents"));
    lua.c.lua_settop(lua.state, 0);
  }

  /** Runs every script once, and then freezes all that they made. */
  void load() {
    sources.forEach(this::compile);
    lua.startMetering();
    lua.pushKept(explain);
    push("load");
    lua.run(0, Budget.LOAD, sources.getFirst().path());
    push("freeze");
    lua.runTrusted(0);
    if (lua.type(-1) == Machine.Type.STRING) {
      throw new ScriptException(lua.text(-1));
    }
    lua.c.lua_settop(lua.state, 0);
    lua.c.luaJ_gc(lua.state); // A quiet zone would keep what loading left for good.
  }

  /**
   * Calls a handler, and gives the number that it returns if one is wanted.
   *
   * @param origin where the handler was registered
   */
  double call(
      int handler, String origin, Zone where, Object subject, Shape shape, boolean wantsNumber) {
    zone = where;
    try {
      lua.pushKept(explain);
      lua.pushKept(enter);
      lua.c.lua_pushinteger(lua.state, handler);
      values.push(where, Api.ZONE);
      values.push(subject, shape);
      lua.run(3, Budget.CALL, origin);
      return wantsNumber ? (Double) values.read(-1, Shape.Simple.NUMBER) : 0;
    } catch (Mismatch e) {
      throw e.about(origin + ": what the formula returns");
    } finally {
      zone = null;
      values.endCall();
      takeBackLoans();
      lua.c.lua_settop(lua.state, 0);
    }
  }

  /** Whether the last call came to the end of a budget. */
  boolean ranAway() {
    return lua.wasCutShort();
  }

  @Override
  public void close() {
    lua.close();
  }

  private void compile(Source source) {
    push("add");
    lua.push(source.name().toLowerCase(Locale.ROOT));
    lua.push(source.name());
    // Lua's own loader skips a first line such as #!/usr/bin/lua.
    String text = source.text().startsWith("#") ? "--" + source.text() : source.text();
    if (!Native.compile(lua.state, "@" + source.path(), text)) {
      throw new ScriptException(placed(lua.text(-1), source.path()));
    }
    lua.runTrusted(3);
    lua.c.lua_settop(lua.state, 0);
  }

  /** Makes a message start with a script's whole path and line. */
  private String placed(String message, String otherwise) {
    Matcher parts = PLACED.matcher(message);
    if (parts.matches()) {
      String file = parts.group(1);
      if (file.equals(LIBRARY_NAME)) {
        return otherwise + ": " + parts.group(3);
      }
      for (Source source : sources) {
        if (message.startsWith("...") ? source.path().endsWith(file) : source.path().equals(file)) {
          return "%s:%s: %s".formatted(source.path(), parts.group(2), parts.group(3));
        }
      }
    }
    return otherwise + ": " + message;
  }

  private int locate() {
    String message = lua.text(1);
    lua.push(
        placed(message.substring(0, Math.min(message.length(), MAX_MESSAGE_CHARS)), lua.place()));
    return 1;
  }

  private int charge() {
    lua.charge(lua.c.lua_tointeger(lua.state, 1));
    return 0;
  }

  private int print() {
    if (zone == null) {
      lua.charge(Budget.PER_LINE_WHILE_LOADING);
      log.info("{}: {}", lua.place(), lua.text(1).replaceAll("\\R", " "));
    } else {
      zone.log(lua.text(1));
    }
    return 0;
  }

  private int random() {
    if (zone == null) {
      throw new ScriptException("there are no dice while scripts load; roll them in a handler");
    } else if (lua.isNil(1)) {
      lua.c.lua_pushnumber(lua.state, zone.random());
    } else {
      long least = lua.c.lua_tointeger(lua.state, 1);
      lua.c.lua_pushinteger(
          lua.state, zone.randomInteger(least, lua.c.lua_tointeger(lua.state, 2)));
    }
    return 1;
  }

  private int noteLoan() {
    lent = true;
    return 0;
  }

  /** No call pays for this, since its cost depends on the call before. */
  private void takeBackLoans() {
    if (lent) {
      lent = false;
      push("take_back_loans");
      lua.runTrusted(0);
    }
  }

  private int assignment() {
    Bytecode.Assignment found =
        Bytecode.assignmentToCaptured(lua.bytes(1).toArray(JAVA_BYTE)).orElse(null);
    if (found == null) {
      return 0;
    }
    lua.push(found.variable());
    lua.c.lua_pushinteger(lua.state, found.line());
    return 2;
  }

  private void push(String field) {
    lua.pushKept(core);
    lua.c.lua_getfield(lua.state, -1, field);
    lua.c.lua_replace(lua.state, -2);
  }

  private int keep(String field) {
    push(field);
    return lua.keep();
  }

  private static String library(String name) {
    try (InputStream in =
        Objects.requireNonNull(Sandbox.class.getResourceAsStream(name + ".lua"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
