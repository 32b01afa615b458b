package dev.throng.engine.script;

import dev.throng.api.ScriptException;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stage;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.plugin.Blame;
import dev.throng.engine.script.Call.Purpose;
import dev.throng.engine.variables.Variables;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes each call into a game's code, so that it happens wholly or not at all. */
final class Calls {
  private static final int FAILURES_IN_A_TICK = 10;

  private final transient Stage stage;
  private final transient Variables variables;
  private final transient Books books;
  private final transient Sequels sequels;
  private final transient Budget budget;
  private final transient Ration failures;
  private final transient Map<Long, String> skips = new HashMap<>();
  private transient @Nullable Call current;
  private transient int staged;
  private long made;

  Calls(Stage stage, Variables variables, Books books, Sequels sequels, Budget budget) {
    this.stage = stage;
    this.variables = variables;
    this.books = books;
    this.sequels = sequels;
    this.budget = budget;
    failures = new Ration(stage, FAILURES_IN_A_TICK, "scripts.lines.dropped");
  }

  /** The call whose handler is running. */
  Call current() {
    if (current == null) {
      throw new ScriptException("the zone and its entities can only be used inside a handler");
    }
    return current;
  }

  /** Runs a handler and then its commands. False if it failed, and so changed nothing. */
  boolean make(Purpose purpose, Runnable handler) {
    long number = ++made;
    stage.tallies().count("scripts.calls");
    String skipped = skips.isEmpty() ? null : skips.remove(number);
    if (skipped != null) {
      stopped(number, skipped);
      return false;
    }
    var call = new Call(purpose, stage, variables, books, sequels, budget.left());
    long dice = stage.dice().state();
    if (!attempt(number, call, handler)) {
      stage.dice().rewind(dice);
      return false;
    }
    if (!call.submit(stage.dice().state() != dice)) {
      stage.tallies().count("scripts.failed");
      report(() -> "a handler's goods could not be committed, so it changed nothing");
      return false;
    }
    staged += call.needsCommit() ? 1 : 0;
    budget.spend(call.work());
    call.carryOut();
    return true;
  }

  /** It changes with each call that has left something to commit. */
  int staged() {
    return staged;
  }

  /** Runs a reading that is no script's. As for the damage formula, it may change nothing. */
  <T> T peek(Supplier<T> reading) {
    current = new Call(Purpose.FORMULA, stage, variables, books, sequels, 0);
    try {
      return reading.get();
    } finally {
      current = null;
    }
  }

  void skip(Input.SkipCall skip) {
    skips.put(skip.call(), skip.message());
  }

  void endTick() {
    skips.clear();
    budget.renew();
  }

  void report(Supplier<String> failure) {
    if (failures.take()) {
      stage.output(new Output.ScriptFailed(failure.get()));
    }
  }

  private boolean attempt(long number, Call call, Runnable handler) {
    current = call;
    try {
      handler.run();
      return true;
    } catch (ScriptException.Stopped | VirtualMachineError e) {
      // Another run may have more stack or memory, and must be told to fail here too.
      stopped(number, Blame.describe(e, Calls.class));
    } catch (Throwable e) { // Whatever a plugin throws, the zone goes on.
      stage.tallies().count("scripts.failed");
      report(() -> Blame.describe(e, Calls.class));
    } finally {
      current = null;
    }
    return false;
  }

  private void stopped(long number, String message) {
    stage.tallies().count("scripts.stopped");
    stage.output(new Output.ScriptStopped(number, message));
  }
}
