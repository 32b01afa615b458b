package dev.throng.scripting.lua;

import dev.throng.api.Entity;
import dev.throng.api.ScriptException;
import dev.throng.scripting.binding.Api;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The userdata that stand for the objects of one interface. Within a call each object has just one,
 * so they compare equal and serve as keys. No script can keep one, so the next call reuses them.
 */
final class Handles {
  private final Machine lua;
  private final int metatable;
  private final int pool;
  private final Map<Long, Integer> slotsByAddress = new HashMap<>();
  private final Map<Object, Integer> slotsByIdentity = new HashMap<>();
  private final List<Object> objects = new ArrayList<>();

  /** Pops the table of methods. */
  Handles(Machine lua, Class<?> type) {
    this.lua = lua;
    String name = type.getSimpleName();
    lua.c.lua_newtable(lua.state);
    lua.define("__index", () -> refuse(name));
    lua.c.lua_setmetatable(lua.state, -2);

    lua.c.lua_newtable(lua.state);
    lua.c.lua_insert(lua.state, -2);
    lua.c.lua_setfield(lua.state, -2, "__index");
    for (String field : List.of("__name", "__metatable")) {
      lua.push(name);
      lua.c.lua_setfield(lua.state, -2, field);
    }
    lua.define(
        "__tostring",
        () -> {
          lua.push(at(1) instanceof Entity entity ? name + " " + entity.id() : name);
          return 1;
        });
    metatable = lua.keep();

    lua.c.lua_newtable(lua.state);
    pool = lua.keep();
  }

  void push(Object object) {
    int slot = slotsByIdentity.computeIfAbsent(Api.identityOf(object), _ -> objects.size());
    if (slot == objects.size()) {
      objects.add(object);
    }
    lua.pushKept(pool);
    if (slot == slotsByAddress.size()) {
      slotsByAddress.put(lua.c.lua_newuserdatauv(lua.state, 1, 0), slot);
      lua.pushKept(metatable);
      lua.c.lua_setmetatable(lua.state, -2);
      lua.c.lua_rawseti(lua.state, -2, slot + 1);
    }
    lua.c.lua_rawgeti(lua.state, -1, slot + 1L);
    lua.c.lua_replace(lua.state, -2);
  }

  /** The object at a place on the stack, if one of these is there. */
  @Nullable Object at(int index) {
    Integer slot = slotsByAddress.get(lua.c.lua_touserdata(lua.state, index));
    return slot == null || slot >= objects.size() ? null : objects.get(slot);
  }

  void endCall() {
    slotsByIdentity.clear();
    objects.clear();
  }

  private int refuse(String name) {
    throw new ScriptException(
        lua.type(2) == Machine.Type.STRING
            ? "%s has no method called '%s'".formatted(name, lua.text(2))
            : name + " is not a table");
  }
}
