package dev.throng.scripting.lua;

import dev.throng.api.ScriptException;
import dev.throng.scripting.binding.Api;
import dev.throng.scripting.binding.Field;
import dev.throng.scripting.binding.Mismatch;
import dev.throng.scripting.binding.Operation;
import dev.throng.scripting.binding.Shape;
import dev.throng.scripting.binding.Shape.Simple;
import dev.throng.scripting.binding.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.lua54.Lua54Natives;

/** Carries the API's values and calls between Java and Lua's stack. */
final class Values {
  private static final int SLOTS_PER_LEVEL = 8;

  /** What a table's keys are, found in a way that does not depend on their order. */
  private record Keys(long count, boolean isSequence, SortedSet<String> names) {}

  private final Machine lua;
  private final Lua54Natives c;
  private final long state;
  private final int frozenContents;
  private final Map<Class<?>, Handles> handles = new HashMap<>();

  /**
   * Gives each interface its methods.
   *
   * @param frozenContents refers to the table that gives the contents of each frozen table
   */
  Values(Machine lua, int frozenContents) {
    this.lua = lua;
    this.frozenContents = frozenContents;
    c = lua.c;
    state = lua.state;
    for (Class<?> type : Api.handles()) {
      c.lua_newtable(state);
      for (Operation operation : Api.operations(type)) {
        lua.define(operation.name(), () -> invoke(type, operation));
      }
      handles.put(type, new Handles(lua, type));
    }
  }

  void endCall() {
    handles.values().forEach(Handles::endCall);
  }

  void push(@Nullable Object value, Shape shape) {
    lua.charge(Budget.PER_VALUE);
    if (value == null) {
      c.lua_pushnil(state);
      return;
    }
    switch (shape) {
      case Simple.NOTHING -> c.lua_pushnil(state);
      case Simple.FLAG -> c.lua_pushboolean(state, (Boolean) value ? 1 : 0);
      case Simple.INT, Simple.LONG -> c.lua_pushinteger(state, ((Number) value).longValue());
      case Simple.NUMBER -> c.lua_pushnumber(state, ((Number) value).doubleValue());
      case Simple.TEXT -> lua.push((String) value);
      case Simple.ANY -> push(value, Api.shapeOfValue(value));
      case Shape.Handle(Class<?> type) -> handlesOf(type).push(value);
      case Shape.ListOf(Shape element) -> {
        List<?> list = (List<?>) value;
        pushTable(list.size(), 0);
        for (int i = 0; i < list.size(); i++) {
          push(list.get(i), element);
          c.lua_rawseti(state, -2, i + 1);
        }
      }
      case Shape.MapOf(Shape element) -> {
        Map<?, ?> map = (Map<?, ?>) value;
        pushTable(0, map.size());
        for (Map.Entry<?, ?> entry : map.entrySet()) {
          lua.push((String) entry.getKey());
          push(entry.getValue(), element);
          c.lua_rawset(state, -3);
        }
      }
      case Shape.Struct struct -> {
        pushTable(0, struct.fields().size());
        for (Field field : struct.fields()) {
          push(field.of(value), field.slot().shape());
          c.lua_setfield(state, -2, field.slot().name());
        }
      }
    }
  }

  Object read(int index, Shape shape) throws Mismatch {
    return read(c.lua_absindex(state, index), shape, 0);
  }

  private int invoke(Class<?> type, Operation operation) {
    Object receiver = handlesOf(type).at(1);
    if (receiver == null) {
      throw new ScriptException(
          "call %1$s with a colon, as in x:%1$s()".formatted(operation.name()));
    }
    List<Slot> parameters = operation.parameters();
    for (int extra = c.lua_gettop(state); extra > parameters.size() + 1; extra--) {
      if (!lua.isNil(extra)) {
        throw new ScriptException("%s has no argument %d".formatted(operation.name(), extra - 1));
      }
    }
    @Nullable Object[] arguments = new Object[parameters.size()];
    for (int i = 0; i < arguments.length; i++) {
      try {
        arguments[i] = read(i + 2, parameters.get(i), 0);
      } catch (Mismatch e) {
        throw e.inArgument(operation, i);
      }
    }
    Object result = operation.invoke(receiver, arguments);
    if (operation.result().shape() == Simple.NOTHING) {
      return 0;
    }
    push(result, operation.result().shape());
    return 1;
  }

  private @Nullable Object read(int index, Slot slot, int depth) throws Mismatch {
    return slot.nullable() && lua.isNil(index) ? null : read(index, slot.shape(), depth);
  }

  private Object read(int index, Shape shape, int depth) throws Mismatch {
    lua.charge(Budget.PER_VALUE);
    Object value =
        switch (lua.type(index)) {
          case BOOLEAN ->
              (shape == Simple.FLAG || shape == Simple.ANY)
                  ? (c.lua_toboolean(state, index) != 0)
                  : null;
          case NUMBER -> readNumber(index, shape);
          case STRING -> shape == Simple.TEXT || shape == Simple.ANY ? readText(index) : null;
          case TABLE -> readTable(index, shape, depth);
          case USERDATA ->
              shape instanceof Shape.Handle(Class<?> type) ? handlesOf(type).at(index) : null;
          default -> null;
        };
    if (value == null) {
      throw Mismatch.of(shape, describe(index));
    }
    return value;
  }

  private @Nullable Object readNumber(int index, Shape shape) {
    boolean isInteger = c.lua_isinteger(state, index) != 0;
    double number = c.lua_tonumber(state, index);
    if (shape == Simple.NUMBER || (shape == Simple.ANY && !isInteger)) {
      return number;
    }
    // Lua gives 0 for a float that is no integer.
    long whole = c.lua_tointeger(state, index);
    if (whole == 0 && number != 0) {
      return null;
    } else if (shape == Simple.INT && whole == (int) whole) {
      return (int) whole;
    }
    return shape == Simple.LONG || shape == Simple.ANY ? whole : null;
  }

  private String readText(int index) {
    lua.charge(c.lua_rawlen(state, index) / Budget.STRING_BYTES_PER_INSTRUCTION);
    return lua.text(index);
  }

  private @Nullable Object readTable(int index, Shape shape, int depth) throws Mismatch {
    if (depth == Shape.MAX_DEPTH) {
      throw Mismatch.tooDeep();
    }
    int top = c.lua_gettop(state);
    reserve();
    lua.pushKept(frozenContents);
    c.lua_pushvalue(state, index);
    c.lua_rawget(state, -2);
    int table = lua.isNil(-1) ? index : top + 2;
    try {
      return switch (shape) {
        case Shape.Struct struct -> readStruct(table, struct, depth);
        case Shape.ListOf(Shape element) -> readList(table, keysOf(table), element, depth);
        case Shape.MapOf(Shape element) -> readMap(table, keysOf(table), element, depth);
        case Simple.ANY -> {
          Keys keys = keysOf(table);
          yield keys.isSequence()
              ? readList(table, keys, shape, depth)
              : readMap(table, keys, shape, depth);
        }
        default -> null;
      };
    } finally {
      c.lua_settop(state, top);
    }
  }

  private Object readStruct(int table, Shape.Struct struct, int depth) throws Mismatch {
    @Nullable Object[] values = new Object[struct.fields().size()];
    for (int i = 0; i < values.length; i++) {
      Slot slot = struct.fields().get(i).slot();
      c.luaJ_pushstring(state, slot.name());
      c.lua_rawget(state, table);
      try {
        values[i] = read(c.lua_gettop(state), slot, depth + 1);
      } catch (Mismatch e) {
        throw e.inField(struct, slot.name());
      }
      c.lua_pop(state, 1);
    }
    return struct.make(values);
  }

  private Object readList(int table, Keys keys, Shape element, int depth) throws Mismatch {
    if (!keys.isSequence()) {
      throw new Mismatch("must be a list with no gaps");
    }
    List<Object> list = new ArrayList<>();
    for (long key = 1; key <= keys.count(); key++) {
      c.lua_rawgeti(state, table, key);
      list.add(read(c.lua_gettop(state), element, depth + 1));
      c.lua_pop(state, 1);
    }
    return list;
  }

  private Object readMap(int table, Keys keys, Shape element, int depth) throws Mismatch {
    if (keys.names().size() != keys.count()) {
      throw new Mismatch("has a table whose keys are neither all text nor 1, 2, 3 with no gaps");
    }
    Map<String, Object> map = new LinkedHashMap<>();
    for (String name : keys.names()) {
      lua.push(name);
      c.lua_rawget(state, table);
      map.put(name, read(c.lua_gettop(state), element, depth + 1));
      c.lua_pop(state, 1);
    }
    return map;
  }

  private Keys keysOf(int table) {
    SortedSet<String> names = new TreeSet<>();
    long count = 0;
    long positive = 0;
    long greatest = 0;
    c.lua_pushnil(state);
    while (c.lua_next(state, table) != 0) {
      lua.charge(Budget.PER_VALUE);
      count++;
      c.lua_pop(state, 1);
      if (lua.type(-1) == Machine.Type.STRING) {
        names.add(readText(-1));
      } else if (c.lua_isinteger(state, -1) != 0 && c.lua_tointeger(state, -1) > 0) {
        positive++;
        greatest = Math.max(greatest, c.lua_tointeger(state, -1));
      }
    }
    return new Keys(count, positive == count && greatest == count, names);
  }

  private String describe(int index) {
    return switch (lua.type(index)) {
      case NONE, NIL -> "nil";
      case NUMBER ->
          c.lua_isinteger(state, index) != 0
              ? Long.toString(c.lua_tointeger(state, index))
              : Double.toString(c.lua_tonumber(state, index));
      case USERDATA ->
          Api.handles().stream()
              .filter(type -> handlesOf(type).at(index) != null)
              .map(type -> new Shape.Handle(type).description())
              .findFirst()
              .orElseThrow();
      default -> "a " + c.luaL_typename(state, index);
    };
  }

  private void pushTable(int elements, int fields) {
    reserve();
    c.lua_createtable(state, elements, fields);
  }

  private void reserve() {
    if (c.lua_checkstack(state, SLOTS_PER_LEVEL) == 0) {
      throw new ScriptException("stack overflow");
    }
  }

  private Handles handlesOf(Class<?> type) {
    return Objects.requireNonNull(handles.get(type));
  }
}
