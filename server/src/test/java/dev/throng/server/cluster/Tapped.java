package dev.throng.server.cluster;

import java.lang.reflect.Proxy;
import java.util.function.Consumer;

/** Lets a test delay or fail the calls to a directory. */
final class Tapped {
  private Tapped() {}

  /** The tap is given each method's name before it is called. */
  static Directory directory(Directory real, Consumer<String> tap) {
    return (Directory)
        Proxy.newProxyInstance(
            Directory.class.getClassLoader(),
            new Class<?>[] {Directory.class},
            (_, method, arguments) -> {
              tap.accept(method.getName());
              return method.invoke(real, arguments);
            });
  }
}
