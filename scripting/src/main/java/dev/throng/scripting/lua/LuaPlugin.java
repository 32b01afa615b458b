package dev.throng.scripting.lua;

import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.api.Plugin;
import dev.throng.api.ScriptException;
import dev.throng.api.Zone;
import dev.throng.scripting.binding.Api;
import dev.throng.scripting.binding.Brake;
import dev.throng.scripting.binding.Shape;
import dev.throng.scripting.binding.Source;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All of a game's Lua scripts, which share one state. */
public final class LuaPlugin implements Plugin {
  private final List<Source> sources;
  private @Nullable Sandbox sandbox;

  /** There must be at least one script. */
  public LuaPlugin(List<Source> sources) {
    this.sources = sources;
  }

  @Override
  public void register(Handlers handlers) {
    // Each takes the handler's number first. The library has checked the types of the rest.
    sandbox =
        new Sandbox(
            sources,
            Map.of(
                "on", lua -> on(lua, handlers),
                "state", lua -> state(lua, handlers),
                "damage_formula", lua -> damageFormula(lua, handlers)));
    sandbox.load();
  }

  @Override
  public void close() {
    if (sandbox != null) {
      sandbox.close();
      sandbox = null;
    }
  }

  private int on(Machine lua, Handlers handlers) {
    Class<? extends Event> type = Api.event(lua.text(2));
    handlers.on(type, lua.isNil(3) ? null : lua.text(3), new Function(lua, Api.struct(type))::run);
    return 0;
  }

  private int state(Machine lua, Handlers handlers) {
    handlers.state(lua.text(2), lua.text(3), new Function(lua, Api.ENTITY)::run);
    return 0;
  }

  private int damageFormula(Machine lua, Handlers handlers) {
    handlers.damageFormula(new Function(lua, Api.BLOW)::evaluate);
    return 0;
  }

  /** The handler that is being registered. */
  private final class Function {
    private final int number;
    private final String origin;
    private final Shape shape;
    private final Brake brake = new Brake();

    Function(Machine lua, Shape shape) {
      this.shape = shape;
      number = (int) lua.c.lua_tointeger(lua.state, 1);
      origin = lua.place();
      lua.charge(Budget.PER_HANDLER);
    }

    void run(Zone zone, Object subject) {
      call(zone, subject, false);
    }

    double evaluate(Zone zone, Object subject) {
      return call(zone, subject, true);
    }

    private double call(Zone zone, Object subject, boolean wantsNumber) {
      Sandbox open = Objects.requireNonNull(sandbox, "the scripts have been closed");
      brake.check(zone);
      try {
        return open.call(number, origin, zone, subject, shape, wantsNumber);
      } catch (ScriptException e) {
        if (open.ranAway()) {
          brake.ranAway(zone, e);
        }
        throw e;
      }
    }
  }
}
