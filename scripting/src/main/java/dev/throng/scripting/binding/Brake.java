package dev.throng.scripting.binding;

import dev.throng.api.ScriptException;
import dev.throng.api.Zone;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one handler from running to the end of its budget again and again in a tick, as an endless
 * loop in a state would for every NPC of its kind. It remembers nothing past the tick, so a replay
 * from a checkpoint brakes alike.
 */
public final class Brake {
  /** One call that runs away costs no other call anything. */
  private static final int RUNAWAYS_IN_A_TICK = 2;

  private double atSeconds = -1;
  private int runaways;
  private @Nullable ScriptException reason;

  /** Throws if the handler may not be called again in this tick. */
  public void check(Zone zone) {
    if (reason != null && runaways >= RUNAWAYS_IN_A_TICK && zone.time() == atSeconds) {
      String message = reason.getMessage() + "; the handler is left out for the rest of this tick";
      throw reason instanceof ScriptException.Stopped
          ? new ScriptException.Stopped(message)
          : new ScriptException(message);
    }
  }

  public void ranAway(Zone zone, ScriptException failure) {
    if (zone.time() != atSeconds) {
      atSeconds = zone.time();
      runaways = 0;
      reason = null;
    }
    runaways++;
    // A replay does not run a stopped call, so what follows from one must be recorded as a stop.
    if (!(reason instanceof ScriptException.Stopped)) {
      reason = failure;
    }
  }
}
