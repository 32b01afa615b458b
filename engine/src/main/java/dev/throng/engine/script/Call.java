package dev.throng.engine.script;

import dev.throng.api.ScriptException;
import dev.throng.engine.Actor;
import dev.throng.engine.variables.Draft;
import dev.throng.engine.variables.Variables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of a handler, and what it has asked for so far. */
final class Call {
  static final int MOST_COMMANDS = 10_000;

  /** A search costs a script one instruction, so its budget would not stop them. */
  private static final int MOST_SEARCHES = 1_000;

  /** Why a call is made. */
  sealed interface Purpose {
    Purpose EVENT = new ForEvent();
    Purpose FORMULA = new ForFormula();

    record ForEvent() implements Purpose {}

    record ForState(Actor npc) implements Purpose {}

    record ForFormula() implements Purpose {}
  }

  private final Purpose purpose;
  private final Variables variables;
  private final int commandsLeftInTick;
  private final List<Runnable> commands = new ArrayList<>();
  private @Nullable Map<Long, Set<String>> timerNames;
  private @Nullable Draft draft;
  private int searches;

  Call(Purpose purpose, Variables variables, int commandsLeftInTick) {
    this.purpose = purpose;
    this.variables = variables;
    this.commandsLeftInTick = commandsLeftInTick;
  }

  boolean thinksFor(Actor npc) {
    return purpose instanceof Purpose.ForState(Actor thinker) && thinker.equals(npc);
  }

  Draft toRead() {
    if (draft == null) {
      draft = new Draft(variables);
    }
    return draft;
  }

  Draft toWrite() {
    requireWritable();
    return toRead();
  }

  void later(Runnable command) {
    requireWritable();
    if (commands.size() >= MOST_COMMANDS) {
      throw new ScriptException("one call may give at most " + MOST_COMMANDS + " commands");
    } else if (commands.size() >= commandsLeftInTick) {
      throw new ScriptException("scripts have given too many commands in this tick");
    }
    commands.add(command);
  }

  void countSearch() {
    if (++searches > MOST_SEARCHES) {
      throw new ScriptException("one call may search the zone at most " + MOST_SEARCHES + " times");
    }
  }

  /** The timers that an owner will have once the commands so far have run. */
  Set<String> timersOf(long owner, Timers timers) {
    if (timerNames == null) {
      timerNames = new HashMap<>();
    }
    return timerNames.computeIfAbsent(owner, timers::namesOf);
  }

  int commandCount() {
    return commands.size();
  }

  void carryOut() {
    if (draft != null) {
      draft.apply();
    }
    commands.forEach(Runnable::run);
  }

  private void requireWritable() {
    if (purpose instanceof Purpose.ForFormula) {
      throw new ScriptException("the damage formula may change nothing");
    }
  }
}
