package dev.throng.scripting.lua;

import dev.throng.api.ScriptException;
import dev.throng.scripting.binding.Stopwatch;
import java.lang.foreign.FunctionDescriptor;
import java.lang.invoke.MethodHandles;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Holds one run of scripts to its budget. It counts in a hook and in the allocator, where nothing
 * can fail. Once the budget is gone it puts in a hook that raises an error before every
 * instruction, so a script that catches one error gets no further.
 */
final class Meter implements AutoCloseable {
  /** Unwinds the Java side of a run that is over. */
  static final class Halted extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Halted() {
      super(null, null, false, false);
    }
  }

  private static final int INSTRUCTIONS_PER_HOOK = 250;

  /** Most calls end before they have used this many, and never read a clock. */
  private static final int UNTIMED_INSTRUCTIONS = 1_000;

  /** A new block's old size says what it is for. */
  private static final int STRING_TAG = 4;

  private static final int STRING_OVERHEAD_BYTES = 25;

  /** Shorter ones may be shared with garbage, so that whether they are made is a matter of luck. */
  private static final int PRICED_STRING_BYTES = 128;

  /** Memory is granted past the budget, so that the script lives to say which line it is at. */
  private static final int REFUSAL_FACTOR = 3;

  private static final ThreadLocal<@Nullable Meter> RUNNING = new ThreadLocal<>();
  private static final long COUNTING_HOOK = upcall("onHook", Native.HOOK);
  static final long ALLOCATOR = upcall("onAllocate", Native.ALLOCATOR);

  private final long state;
  private final long haltingHook;
  private final Budget budget;
  private final String origin;
  private long spent;
  private long clockAt = UNTIMED_INSTRUCTIONS;
  private long grownBytes;
  private boolean inHost;
  private @Nullable Stopwatch stopwatch;
  private @Nullable Function<String, RuntimeException> verdict;
  private @Nullable RuntimeException failure;

  /**
   * Starts counting on this thread.
   *
   * @param origin the place to blame when no script is on the stack
   */
  Meter(long state, long haltingHook, Budget budget, String origin) {
    this.state = state;
    this.haltingHook = haltingHook;
    this.budget = budget;
    this.origin = origin;
    RUNNING.set(this);
    Native.setHook(state, COUNTING_HOOK, INSTRUCTIONS_PER_HOOK);
  }

  /** Says whether Java is working on the stack, where being refused memory would be fatal. */
  void inHost(boolean inside) {
    inHost = inside;
  }

  /** For work that Java does on a script's behalf. Throws {@link Halted} if it cannot be paid. */
  void charge(long instructions) {
    spend(instructions);
    if (verdict != null) {
      halt();
      throw new Halted();
    }
  }

  /** The same, but a script that cannot pay is halted at its next hook or charge. */
  void spend(long instructions) {
    spent += instructions;
    if (verdict != null) {
      return;
    }
    if (spent > budget.instructions()) {
      verdict = mistake("the script used up its budget of %,d instructions", budget.instructions());
    } else if (spent >= clockAt) {
      clockAt = spent + INSTRUCTIONS_PER_HOOK;
      if (stopwatch == null) {
        stopwatch = new Stopwatch(Thread.currentThread());
      } else if (stopwatch.hasPassed(budget.time())) {
        verdict = stop("the script was stopped after %,d ms", budget.time().toMillis());
      }
    }
  }

  /** Ends the run with an exception that the script cannot catch. */
  void abort(Function<String, RuntimeException> givenPlace) {
    verdict = Objects.requireNonNullElse(verdict, givenPlace);
    halt();
  }

  String place() {
    return Objects.requireNonNullElse(Native.place(state), origin);
  }

  /** Why the run was cut short, if it was. */
  @Nullable RuntimeException failure() {
    return failure != null || verdict == null ? failure : verdict.apply(origin);
  }

  @Override
  public void close() {
    Native.setHook(state, 0, 0);
    RUNNING.set(null);
  }

  private void halt() {
    if (failure == null && verdict != null) {
      failure = verdict.apply(place());
      Native.setHook(state, haltingHook, 1);
    }
  }

  private boolean grants(long block, long oldBytes, long newBytes) {
    long growth = newBytes - (block == 0 ? 0 : oldBytes);
    long limitBytes = (long) budget.memoryMib() << 20;
    if (growth > 0 && verdict == null) {
      if (block == 0 && oldBytes == STRING_TAG && newBytes > PRICED_STRING_BYTES && !inHost) {
        priceString(newBytes - STRING_OVERHEAD_BYTES);
      }
      if (verdict == null && grownBytes + growth > limitBytes) {
        verdict =
            stop("the script was stopped for using more than %d MiB of memory", budget.memoryMib());
        // The stack may be on the move, so the line is read at the next instruction.
        Native.setHook(state, COUNTING_HOOK, 1);
      }
    }
    if (growth > 0 && !inHost && grownBytes + growth > limitBytes * REFUSAL_FACTOR) {
      return false;
    }
    grownBytes += growth;
    return true;
  }

  private void priceString(long bytes) {
    if (bytes > Budget.MAX_STRING_BYTES) {
      verdict = mistake("a string may have at most %,d bytes", Budget.MAX_STRING_BYTES);
    } else {
      spend(bytes / Budget.STRING_BYTES_PER_INSTRUCTION);
    }
    halt();
  }

  private static Function<String, RuntimeException> mistake(String form, long limit) {
    return place -> new ScriptException(place + ": " + String.format(Locale.ROOT, form, limit));
  }

  private static Function<String, RuntimeException> stop(String form, long limit) {
    return place ->
        new ScriptException.Stopped(place + ": " + String.format(Locale.ROOT, form, limit));
  }

  /** Lua calls it. */
  static void onHook(long state, long debug) {
    Meter meter = RUNNING.get();
    if (meter != null) {
      meter.spend(INSTRUCTIONS_PER_HOOK);
      meter.halt();
    }
  }

  /** Lua calls it. */
  static long onAllocate(long userData, long block, long oldBytes, long newBytes) {
    Meter meter = RUNNING.get();
    return meter == null || meter.grants(block, oldBytes, newBytes)
        ? Native.reallocate(block, newBytes)
        : 0;
  }

  private static long upcall(String name, FunctionDescriptor descriptor) {
    try {
      return Native.upcall(
          MethodHandles.lookup().findStatic(Meter.class, name, descriptor.toMethodType()),
          descriptor);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
