package dev.throng.server.simulation;

import dev.throng.server.shared.Bus;
import dev.throng.server.shared.Shared;
import dev.throng.server.shared.Unreachable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Puts a link that can be cut in front of a store. */
final class Flaky {
  private record LossyBus(Bus real, BooleanSupplier cut, Executor hearer) implements Bus {
    @Override
    public void publish(String channel, byte[] message) {
      unlessCut(() -> real.publish(channel, message));
    }

    @Override
    public void send(String channel, byte[] message) {
      unlessCut(() -> real.send(channel, message));
    }

    @Override
    public Subscription subscribe(String channel, Consumer<byte[]> listener) {
      return real.subscribe(
          channel, message -> unlessCut(() -> hearer.execute(() -> listener.accept(message))));
    }

    private void unlessCut(Runnable action) {
      if (!cut.getAsBoolean()) {
        action.run();
      }
    }
  }

  private Flaky() {}

  static <T> T of(
      Class<T> type, Object real, BooleanSupplier cut, Supplier<RuntimeException> failure) {
    return proxy(
        type,
        (_, method, arguments) -> {
          if (cut.getAsBoolean()) {
            throw failure.get();
          }
          return call(method, real, arguments);
        });
  }

  /** Messages are heard by way of the executor. */
  static Shared of(Shared real, BooleanSupplier cut, Executor hearer) {
    return proxy(
        Shared.class,
        (_, method, arguments) ->
            switch (call(method, real, arguments)) {
              case Bus bus -> new LossyBus(bus, cut, hearer);
              case List<?> reasons -> cut.getAsBoolean() ? List.of("cut off") : reasons;
              case null -> null;
              case Object part ->
                  of(method.getReturnType(), part, cut, () -> new Unreachable("cut off", null));
            });
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static Object call(Method method, Object real, Object[] arguments) throws Throwable {
    try {
      return method.invoke(real, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }
}
