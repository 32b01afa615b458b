package dev.throng.python;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A Python context and its thread. Some of Python's built-in loops cannot be cancelled, and only a
 * thread that is not the zone's can be left to them.
 */
final class Interpreter implements AutoCloseable {
  enum Kind {
    ON,
    STATE,
    DAMAGE_FORMULA
  }

  /** A handler, with the file and line and the arguments of its decorator. */
  record Registration(
      int number, Kind kind, String origin, String first, @Nullable String second) {}

  private static final Logger log = LoggerFactory.getLogger(Interpreter.class);

  private static final String PYTHON = "python";
  private static final int STACK_BYTES = 4 << 20;

  /**
   * Holds the compiled code of the standard library for every context. It lasts as the JVM does.
   */
  private static final Engine ENGINE =
      Engine.newBuilder(PYTHON).option("engine.WarnInterpreterOnly", "false").build();

  private static final String DEFINE_MODULE =
      """
      def define(name, text):
          import sys
          module = sys.modules[name] = type(sys)(name)
          exec(compile(text, name, "exec"), vars(module))
          return module
      define
      """;

  private final Context context =
      Context.newBuilder(PYTHON)
          .engine(ENGINE)
          .allowHostAccess(HostAccess.NONE)
          .allowExperimentalOptions(true)
          .option("python.NoSiteFlag", "true")
          .in(InputStream.nullInputStream())
          .build();
  private final ExecutorService executor = Executors.newSingleThreadExecutor(this::newThread);
  private final Host host = new Host();
  private @Nullable Thread thread;
  private @Nullable Value enter;
  private boolean usable = true;

  boolean isUsable() {
    return usable;
  }

  /** Runs every script once. */
  List<Registration> load(List<Source> sources) {
    String origin = sources.getFirst().path();
    Value game = run(Watchdog.START, origin, this::start);
    return run(
        Watchdog.LOAD,
        origin,
        () -> {
          for (Source source : sources) {
            game.invokeMember("add", source.name(), source.path(), source.text());
          }
          Value registered = game.invokeMember("load");
          host.rethrow();
          enter = game.getMember("enter");
          List<Registration> all = new ArrayList<>();
          for (int i = 0; i < registered.getArraySize(); i++) {
            all.add(registration(i, registered.getArrayElement(i)));
          }
          return all;
        });
  }

  /** Gives what a formula returns. */
  double call(Registration handler, Zone zone, Object subject, Shape shape) {
    host.admit(zone);
    try {
      return run(Watchdog.CALL, handler.origin(), () -> enter(handler, zone, subject, shape));
    } finally {
      host.admit(null);
    }
  }

  @Override
  public void close() {
    if (usable) {
      usable = false;
      executor.execute(context::close);
      executor.shutdown();
    }
  }

  private Value start() {
    Value definer = context.eval(PYTHON, DEFINE_MODULE);
    Value api = define(definer, "throng_api");
    define(definer, "throng_kept");
    Value game = define(definer, "throng_game");
    host.attach(api, game);
    return game;
  }

  private double enter(Registration handler, Zone zone, Object subject, Shape shape) {
    Values values = host.values();
    Value result =
        Objects.requireNonNull(enter)
            .execute(
                handler.number(), values.toPython(zone, Api.ZONE), values.toPython(subject, shape));
    host.rethrow();
    try {
      return handler.kind() == Kind.DAMAGE_FORMULA
          ? (Double) values.toJava(result, Shape.Simple.NUMBER)
          : 0;
    } catch (Mismatch e) {
      throw e.about(handler.origin() + ": what the formula returns");
    }
  }

  private <T> T run(Watchdog watchdog, String origin, Callable<T> work) {
    Future<T> outcome = executor.submit(work);
    Thread worker = Objects.requireNonNull(thread);
    String limit = watchdog.await(outcome, worker);
    if (limit != null) {
      discard();
      if (Watchdog.GRACE.await(outcome, worker) != null) {
        log.error("{}: the script cannot be cancelled, and keeps a thread until it ends", origin);
      }
      throw new ScriptException.Stopped(origin + ": the script was stopped " + limit);
    } else if (outcome.state() == Future.State.SUCCESS) {
      return outcome.resultNow();
    }
    throw switch (outcome.exceptionNow()) {
      case PolyglotException e when !e.isHostException() -> {
        discard();
        yield new ScriptException.Stopped(origin + ": Python failed: " + e.getMessage());
      }
      case RuntimeException e -> e;
      case Throwable e -> new IllegalStateException(e);
    };
  }

  private void discard() {
    usable = false;
    host.admit(null);
    executor.shutdown();
    Thread.ofPlatform().daemon().name("python-stop").start(() -> context.close(true));
  }

  private Thread newThread(Runnable work) {
    thread = Thread.ofPlatform().daemon().name(PYTHON).stackSize(STACK_BYTES).unstarted(work);
    return thread;
  }

  private static Registration registration(int number, Value fields) {
    return new Registration(
        number,
        Kind.valueOf(fields.getArrayElement(0).asString()),
        fields.getArrayElement(1).asString(),
        fields.getArrayElement(2).asString(),
        fields.getArrayElement(3).asString());
  }

  private static Value define(Value definer, String name) {
    try (InputStream in =
        Objects.requireNonNull(Interpreter.class.getResourceAsStream(name + ".py"))) {
      return definer.execute(name, new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
