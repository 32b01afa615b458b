package dev.throng.scripting.binding;

import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A method of one of the API's interfaces. Its name is the one that scripts see. */
public record Operation(String name, Method method, List<Slot> parameters, Slot result) {
  public @Nullable Object invoke(Object receiver, @Nullable Object[] arguments) {
    try {
      return method.invoke(receiver, arguments);
    } catch (ReflectiveOperationException e) {
      throw thrownBy(e);
    }
  }

  static RuntimeException thrownBy(ReflectiveOperationException wrapper) {
    return switch (wrapper.getCause()) {
      case RuntimeException e -> e;
      case Error e -> throw e;
      case null, default -> new IllegalStateException(wrapper);
    };
  }
}
