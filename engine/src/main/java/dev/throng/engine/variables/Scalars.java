package dev.throng.engine.variables;

import dev.throng.api.Entity;
import dev.throng.api.ScriptException;
import dev.throng.engine.plugin.Text;
import dev.throng.engine.rules.ValueType;
import dev.throng.engine.schema.Checks;
import dev.throng.protocol.message.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values of properties and of messages' fields: each a Long, Double, String or Boolean. */
public final class Scalars {
  /** No number is further from 0, so that every client's doubles hold each integer exactly. */
  public static final double MOST = 1e15;

  private Scalars() {}

  /** A value as its type holds it. Throws {@link ScriptException} if it is not of that type. */
  public static Object check(String what, ValueType type, @Nullable Object value, int longest) {
    return switch (type) {
      case FLAG -> {
        if (value instanceof Boolean) {
          yield value;
        }
        throw wrongType(what, "true or false", value);
      }
      case TEXT -> {
        if (value instanceof String text) {
          yield Text.shown(what, text, longest);
        }
        throw wrongType(what, "text", value);
      }
      case NUMBER -> Double.valueOf(number(what, value));
      case INTEGER -> {
        double number = number(what, value);
        if (number != Math.rint(number)) {
          throw new ScriptException(what + " must be a whole number, not " + number);
        }
        yield Long.valueOf((long) number);
      }
    };
  }

  /** Throws {@link ScriptException} unless a number is in a range, which NaN never is. */
  public static double within(String what, double number, double least, double most) {
    if (number >= least && number <= most) {
      return number;
    }
    throw new ScriptException(what + " " + Checks.outside(number, least, most));
  }

  public static Value toWire(Object value) {
    Value.Builder wire = Value.newBuilder();
    switch (value) {
      case Long whole -> wire.setInteger(whole);
      case Double number -> wire.setNumber(number);
      case Boolean flag -> wire.setFlag(flag);
      default -> wire.setText((String) value);
    }
    return wire.build();
  }

  public static @Nullable Object fromWire(Value wire) {
    return switch (wire.getValueCase()) {
      case INTEGER -> Long.valueOf(wire.getInteger());
      case NUMBER -> Double.valueOf(wire.getNumber());
      case TEXT -> wire.getText();
      case FLAG -> Boolean.valueOf(wire.getFlag());
      case VALUE_NOT_SET -> null;
    };
  }

  /** What a message about a wrong value calls it. */
  static String kindOf(@Nullable Object value) {
    return switch (value) {
      case null -> "nothing";
      case Boolean _ -> "a flag";
      case Number _ -> "a number";
      case String _ -> "text";
      case List<?> _ -> "a list";
      case Map<?, ?> _ -> "a table";
      case Entity _ -> "an entity (keep its id)";
      default -> "a " + value.getClass().getSimpleName();
    };
  }

  private static double number(String what, @Nullable Object value) {
    if (value instanceof Number number) {
      return within(what, number.doubleValue(), -MOST, MOST);
    }
    throw wrongType(what, "a number", value);
  }

  private static ScriptException wrongType(String what, String wanted, @Nullable Object value) {
    return new ScriptException(what + " must be " + wanted + ", not " + kindOf(value));
  }
}
