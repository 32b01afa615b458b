package dev.throng.cli;

import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.util.List;
import java.util.Map;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/**
 * Removes the developer's {@code THRONG_*} variables before any test runs, or a command under test
 * could migrate their database. Surefire can exclude variables only by name, and the JDK has no way
 * to unset one, so this reaches behind {@link System#getenv()}. {@link ProcessBuilder#environment}
 * copies the same map.
 */
public final class CleanEnvironment implements LauncherSessionListener {
  @Override
  public void launcherSessionOpened(LauncherSession session) {
    List<String> names =
        System.getenv().keySet().stream().filter(name -> name.startsWith("THRONG_")).toList();
    try {
      for (String name : names) {
        variables().remove(name);
      }
    } catch (ReflectiveOperationException | InaccessibleObjectException e) {
      throw new IllegalStateException("unset " + names + ", or run the tests with Maven", e);
    }
  }

  private static Map<?, ?> variables() throws ReflectiveOperationException {
    Field wrapped = System.getenv().getClass().getDeclaredField("m");
    wrapped.setAccessible(true);
    return (Map<?, ?>) wrapped.get(System.getenv());
  }
}
