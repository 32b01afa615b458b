package dev.throng.python;

import dev.throng.api.ScriptException;
import dev.throng.api.Zone;
import dev.throng.scripting.binding.Api;
import dev.throng.scripting.binding.Mismatch;
import dev.throng.scripting.binding.Names;
import dev.throng.scripting.binding.Operation;
import dev.throng.scripting.binding.Shape;
import dev.throng.scripting.binding.Slot;
import java.util.List;
import java.util.Objects;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All that Python can call in the server. It runs on the interpreter's thread. */
final class Host {
  private static final Logger log = LoggerFactory.getLogger(Host.class);

  private static final int MAX_MESSAGE_CHARS = 1_000;
  private static final int MAX_LINES_WHILE_LOADING = 1_000;

  private @Nullable Zone zone;
  private @Nullable Values values;
  private @Nullable Value raise;
  private @Nullable RuntimeException failure;
  private int linesWhileLoading;

  /** Describes the API to Python's half of the binding. */
  void attach(Value api, Value game) {
    raise = api.getMember("raise_error");
    for (Class<?> type : Api.handles()) {
      Value handle = api.invokeMember("define_handle", type.getSimpleName());
      for (Operation operation : Api.operations(type)) {
        ProxyExecutable method = given -> invoke(type, operation, given);
        api.invokeMember(
            "define_method",
            handle,
            Names.python(operation.name()),
            names(operation.parameters()),
            method);
      }
    }
    for (Shape.Struct struct : Api.structs()) {
      List<Slot> fields = struct.fields().stream().map(field -> field.slot()).toList();
      api.invokeMember(
          "define_record", struct.type().getSimpleName(), names(fields), Slot.required(fields));
    }
    game.putMember("host_log", (ProxyExecutable) this::print);
    game.putMember("host_fail", (ProxyExecutable) this::fail);
    values = new Values(api);
  }

  Values values() {
    return Objects.requireNonNull(values);
  }

  /**
   * Lets scripts into a zone, or shuts them out. The zone's thread calls it, and so waits for a
   * method that a stopped script is still in.
   */
  synchronized void admit(@Nullable Zone where) {
    zone = where;
  }

  /** Throws whatever failed the script that has just run. */
  void rethrow() {
    RuntimeException thrown = failure;
    failure = null;
    if (thrown != null) {
      throw thrown;
    }
  }

  /** Takes the receiver, then the arguments. */
  private @Nullable Object invoke(Class<?> type, Operation operation, Value[] given) {
    try {
      @Nullable Object[] arguments = arguments(operation, given);
      Object result = call(operation, type.cast(given[0].asHostObject()), arguments);
      return values().toPython(result, operation.result().shape());
    } catch (ScriptException e) {
      return Objects.requireNonNull(raise).execute(e.getMessage());
    }
  }

  private synchronized @Nullable Object call(
      Operation operation, Object receiver, @Nullable Object[] arguments) {
    if (zone == null) {
      throw new ScriptException("the call is over");
    }
    try {
      return operation.invoke(receiver, arguments);
    } catch (RuntimeException e) {
      // No script may hide the server's own bug.
      if (!(e instanceof ScriptException) || e instanceof ScriptException.Stopped) {
        failure = e;
      }
      throw new ScriptException(String.valueOf(e.getMessage()), e);
    }
  }

  private @Nullable Object[] arguments(Operation operation, Value[] given) {
    List<Slot> parameters = operation.parameters();
    if (given.length > parameters.size() + 1) {
      throw new ScriptException(
          "%s has no argument %d".formatted(operation.name(), given.length - 1));
    }
    @Nullable Object[] arguments = new Object[parameters.size()];
    for (int i = 0; i < arguments.length; i++) {
      try {
        arguments[i] =
            values().toJava(i + 1 < given.length ? given[i + 1] : null, parameters.get(i));
      } catch (Mismatch e) {
        throw e.inArgument(operation, i);
      }
    }
    return arguments;
  }

  /** Takes a line that a script printed while loading. */
  private @Nullable Object print(Value[] given) {
    if (linesWhileLoading++ < MAX_LINES_WHILE_LOADING) {
      log.info("{}", line(given[0]));
    }
    return null;
  }

  /**
   * Takes the message of an error that a script did not catch, and maybe whether luck caused it.
   */
  private @Nullable Object fail(Value[] given) {
    if (failure == null) {
      String message = line(given[0]);
      failure =
          given.length > 1 && given[1].asBoolean()
              ? new ScriptException.Stopped(message)
              : new ScriptException(message);
    }
    return null;
  }

  private static String line(Value text) {
    String whole = text.asString();
    return whole.substring(0, Math.min(whole.length(), MAX_MESSAGE_CHARS)).replaceAll("\\R", " ");
  }

  private static String names(List<Slot> slots) {
    return String.join(" ", slots.stream().map(slot -> Names.python(slot.name())).toList());
  }
}
