package dev.throng.engine.script;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.api.Point;
import dev.throng.api.ScriptException;
import dev.throng.engine.plugin.Text;
import dev.throng.engine.rules.Amount;
import dev.throng.engine.schema.Units;
import dev.throng.engine.variables.Scalars;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/** Turns scripts' metres and seconds into the engine's units, and refuses what cannot be one. */
final class Measures {
  private static final double HIGH = Bounds.VERTICAL_LIMIT_MM / Units.MM_PER_METRE;
  private static final double LONGEST_TIMER_SECONDS = 365 * 24 * 60 * 60;
  private static final int LONGEST_LINE = 500;

  private Measures() {}

  static Position position(@Nullable Point point) {
    if (point == null) {
      throw new ScriptException("a point is missing");
    }
    return new Position(
        Units.millimetres(Scalars.within("a point's x", point.x(), -Units.FAR, Units.FAR)),
        Units.millimetres(Scalars.within("a point's y", point.y(), -HIGH, HIGH)),
        Units.millimetres(Scalars.within("a point's z", point.z(), -Units.FAR, Units.FAR)));
  }

  static Point point(Position at) {
    return new Point(
        at.x() / Units.MM_PER_METRE, at.y() / Units.MM_PER_METRE, at.z() / Units.MM_PER_METRE);
  }

  static double metresBetween(Position a, Position b) {
    double x = (double) a.x() - b.x();
    double y = (double) a.y() - b.y();
    double z = (double) a.z() - b.z();
    return Math.sqrt(x * x + y * y + z * z) / Units.MM_PER_METRE;
  }

  /** One at least, so that a timer which starts itself lets the tick end. */
  static long ticks(double seconds) {
    Scalars.within("a timer's seconds", seconds, 0, LONGEST_TIMER_SECONDS);
    return Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
  }

  static double amount(double amount) {
    return Scalars.within("the amount", amount, 0, Amount.MOST);
  }

  static double signedAmount(double amount) {
    return Scalars.within("the amount", amount, -Amount.MOST, Amount.MOST);
  }

  static String line(@Nullable String text) {
    return Text.shown("the text", text, LONGEST_LINE);
  }

  static String timerName(@Nullable String name) {
    return Text.name("a timer's name", name);
  }
}
