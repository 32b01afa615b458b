package dev.throng.scripting.binding;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** A component of one of the API's records. */
public record Field(Slot slot, Method accessor) {
  public @Nullable Object of(Object owner) {
    try {
      return accessor.invoke(owner);
    } catch (ReflectiveOperationException e) {
      throw Operation.thrownBy(e);
    }
  }
}
