package dev.throng.scripting;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.api.ScriptException;
import dev.throng.scripting.binding.Language;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds Python when a game first needs it. Unless it is on the class path, the launcher's {@code
 * throng.python} names the folder of the binding, and {@code scripts/fetch-python} gets GraalPy.
 */
final class PythonModule {
  private static @Nullable Language loaded;

  private PythonModule() {}

  static synchronized Language load(String neededBy) {
    if (loaded == null) {
      try {
        Optional<Language> present = languageIn(PythonModule.class.getClassLoader());
        loaded = present.isPresent() ? present.get() : fetch();
      } catch (IOException e) {
        throw new ScriptException(
            "%s: Python is not available: %s".formatted(neededBy, e.getMessage()), e);
      }
    }
    return loaded;
  }

  private static Language fetch() throws IOException {
    String binding = System.getProperty("throng.python");
    if (binding == null) {
      throw new IOException("start the server with ./throng, which fetches it");
    }
    List<URL> jars = jarsIn(Path.of(binding));
    jars.addAll(
        jarsIn(run(Path.of(System.getProperty("throng.home", ""), "scripts", "fetch-python"))));
    return languageIn(
            new URLClassLoader(
                "python", jars.toArray(URL[]::new), PythonModule.class.getClassLoader()))
        .orElseThrow(() -> new IOException(binding + " does not hold the Python module"));
  }

  /** The fetcher prints the folder of jars, or else why there is none. */
  static Path run(Path fetcher) throws IOException {
    var builder = new ProcessBuilder(fetcher.toString());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(said.isEmpty() ? fetcher + " failed" : said);
    }
    return Path.of(said);
  }

  private static List<URL> jarsIn(Path folder) throws IOException {
    List<URL> jars = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        jars.add(file.toUri().toURL());
      }
    }
    return jars;
  }

  private static Optional<Language> languageIn(ClassLoader loader) {
    return ServiceLoader.load(Language.class, loader).findFirst();
  }
}
