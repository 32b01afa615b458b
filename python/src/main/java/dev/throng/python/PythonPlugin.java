package dev.throng.python;

import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.api.Plugin;
import dev.throng.api.ScriptException;
import dev.throng.api.Zone;
import dev.throng.python.Interpreter.Registration;
import dev.throng.scripting.binding.Api;
import dev.throng.scripting.binding.Brake;
import dev.throng.scripting.binding.Shape;
import dev.throng.scripting.binding.Source;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All of a game's Python scripts. An interpreter that had to be stopped is in no known state, so
 * the next call gets a new one, which scripts cannot tell from the old.
 */
final class PythonPlugin implements Plugin {
  private final List<Source> sources;
  private List<Registration> registrations = List.of();
  private @Nullable Interpreter interpreter;

  PythonPlugin(List<Source> sources) {
    this.sources = sources;
  }

  @Override
  public void register(Handlers handlers) {
    interpreter = new Interpreter();
    registrations = interpreter.load(sources);
    for (Registration each : registrations) {
      try {
        register(each, handlers);
      } catch (ScriptException e) {
        throw new ScriptException(each.origin() + ": " + e.getMessage(), e);
      }
    }
  }

  @Override
  public void close() {
    if (interpreter != null) {
      interpreter.close();
      interpreter = null;
    }
  }

  private void register(Registration handler, Handlers handlers) {
    var brake = new Brake();
    switch (handler.kind()) {
      case ON -> {
        Class<? extends Event> type = Api.event(handler.first());
        handlers.on(
            type,
            handler.second(),
            (zone, event) -> call(handler, brake, zone, event, Api.struct(type)));
      }
      case STATE ->
          handlers.state(
              handler.first(),
              Objects.requireNonNull(handler.second()),
              (zone, npc) -> call(handler, brake, zone, npc, Api.ENTITY));
      case DAMAGE_FORMULA ->
          handlers.damageFormula((zone, blow) -> call(handler, brake, zone, blow, Api.BLOW));
    }
  }

  private double call(Registration handler, Brake brake, Zone zone, Object subject, Shape shape) {
    Interpreter current = Objects.requireNonNull(interpreter, "the scripts have been closed");
    brake.check(zone);
    try {
      return (current.isUsable() ? current : restart(handler)).call(handler, zone, subject, shape);
    } catch (ScriptException.Stopped e) {
      brake.ranAway(zone, e);
      throw e;
    }
  }

  private Interpreter restart(Registration handler) {
    var fresh = new Interpreter();
    interpreter = fresh;
    try {
      if (!fresh.load(sources).equals(registrations)) {
        throw new ScriptException("they registered other handlers than before");
      }
      return fresh;
    } catch (ScriptException e) {
      fresh.close();
      throw new ScriptException.Stopped(
          "%s: the scripts did not load again after a stop: %s"
              .formatted(handler.origin(), e.getMessage()));
    }
  }
}
