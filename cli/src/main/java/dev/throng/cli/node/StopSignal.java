package dev.throng.cli.node;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.slf4j.LoggerFactory;

/**
 * Turns SIGTERM, Ctrl-C and a closed terminal into a request to stop.
 *
 * <p>A shutdown hook could set the exit status only by halting, which would cut short the other
 * hooks, such as a flight recording's. The JDK keeps {@code sun.misc.Signal} for this use, but
 * javac warns of it with no way to suppress the warning, so it is reached by reflection.
 */
final class StopSignal {
  private final CountDownLatch received = new CountDownLatch(1);

  private StopSignal() {}

  /** From now on those signals no longer end the process. */
  static StopSignal trap() {
    StopSignal stop = new StopSignal();
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
      MethodHandle countDown =
          MethodHandles.lookup()
              .bind(stop.received, "countDown", MethodType.methodType(void.class));
      Object handler =
          MethodHandleProxies.asInterfaceInstance(
              handlerType, MethodHandles.dropArguments(countDown, 0, signal));
      for (String name : List.of("TERM", "INT", "HUP")) {
        try {
          signal
              .getMethod("handle", signal, handlerType)
              .invoke(null, signal.getConstructor(String.class).newInstance(name), handler);
        } catch (InvocationTargetException e) {
          // Windows has no HUP.
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this Java has no module jdk.unsupported", e);
    }
    return stop;
  }

  /** Acts as a signal would. */
  void raise() {
    received.countDown();
  }

  void await() throws InterruptedException {
    received.await();
    LoggerFactory.getLogger(StopSignal.class).info("Saving and stopping");
  }
}
