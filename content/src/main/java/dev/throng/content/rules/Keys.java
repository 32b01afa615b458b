package dev.throng.content.rules;

import dev.throng.content.document.Shape;
import dev.throng.engine.rules.Rulebook;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Visits every key of a record, and of the records in it. */
final class Keys {
  /** Is shown each key that has a value. */
  interface Visitor {
    void visit(Record owner, RecordComponent key, Object value);
  }

  private Keys() {}

  static void walk(@Nullable Object value, Visitor visitor) {
    switch (value) {
      case Record owner -> {
        for (RecordComponent key : owner.getClass().getRecordComponents()) {
          Object held = Shape.valueOf(key, owner);
          if (held != null) {
            visitor.visit(owner, key, held);
            walk(held, visitor);
          }
        }
      }
      case List<?> list -> list.forEach(item -> walk(item, visitor));
      case Map<?, ?> map -> map.values().forEach(item -> walk(item, visitor));
      case null, default -> {}
    }
  }

  /** Visits each record of one type that is the value of a key. */
  static <T extends Record> void each(Rulebook rules, Class<T> type, Consumer<T> visitor) {
    walk(
        rules,
        (_, _, value) -> {
          if (type.isInstance(value)) {
            visitor.accept(type.cast(value));
          }
        });
  }
}
