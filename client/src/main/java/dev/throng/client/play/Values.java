package dev.throng.client.play;

import dev.throng.protocol.message.Value;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Properties and the fields of a game's own messages, as plain Java values. */
final class Values {
  private Values() {}

  /** It leaves out any of a type that is newer than this SDK. */
  static Map<String, Object> read(Map<String, Value> values) {
    var plain = new LinkedHashMap<String, Object>();
    values.forEach(
        (name, value) -> {
          switch (value.getValueCase()) {
            case INTEGER -> plain.put(name, value.getInteger());
            case NUMBER -> plain.put(name, value.getNumber());
            case TEXT -> plain.put(name, value.getText());
            case FLAG -> plain.put(name, value.getFlag());
            case VALUE_NOT_SET -> {}
          }
        });
    return Collections.unmodifiableMap(plain);
  }

  static Map<String, Value> write(Map<String, ?> plain) {
    var values = new LinkedHashMap<String, Value>();
    plain.forEach((name, value) -> values.put(name, write(name, value).build()));
    return values;
  }

  private static Value.Builder write(String name, Object value) {
    return switch (value) {
      case Long _, Integer _, Short _, Byte _ ->
          Value.newBuilder().setInteger(((Number) value).longValue());
      case Double _, Float _ -> Value.newBuilder().setNumber(((Number) value).doubleValue());
      case String text -> Value.newBuilder().setText(text);
      case Boolean flag -> Value.newBuilder().setFlag(flag);
      case null, default ->
          throw new IllegalArgumentException(
              "the field " + name + " must be a number, a String or a Boolean, not " + value);
    };
  }
}
