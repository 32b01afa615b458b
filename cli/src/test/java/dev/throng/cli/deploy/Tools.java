package dev.throng.cli.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.cli.process.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs the outside programs that {@code scripts/test} installs. */
final class Tools {
  static final Path DEPLOY = Path.of(System.getProperty("throng.home"), "deploy");

  /** Standard error is part of the output only if the program failed. */
  record Run(int status, String output) {}

  private Tools() {}

  /** The variables of a container: the Dockerfile's, and then these. */
  static Map<String, String> inImage(Map<String, String> variables) throws IOException {
    Map<String, String> all = new HashMap<>();
    Pattern.compile("(THRONG_\\w+)=(\\S+)")
        .matcher(Files.readString(DEPLOY.resolve("Dockerfile")))
        .results()
        .forEach(variable -> all.put(variable.group(1), variable.group(2)));
    all.putAll(variables);
    return all;
  }

  /** Looks where {@code scripts/test} installs too, so that Maven alone finds the same. */
  static String find(String program, String condaPackage) {
    String cache =
        System.getenv().getOrDefault("XDG_CACHE_HOME", System.getenv("HOME") + "/.cache");
    Path installed = Path.of(cache, "throng", "tools", condaPackage, "bin");
    return Stream.of(List.of(installed), Jvm.path(), List.of(Path.of("/usr/sbin")))
        .flatMap(List::stream)
        .map(folder -> folder.resolve(program))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new AssertionError(program + " is missing; scripts/test installs it"))
        .toString();
  }

  static Run run(Map<String, String> variables, List<String> command) throws IOException {
    var builder = new ProcessBuilder(command);
    builder.environment().putAll(variables);
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    String errors = new String(process.getErrorStream().readAllBytes(), UTF_8);
    int status = process.onExit().join().exitValue();
    return new Run(status, status == 0 ? output : output + errors);
  }
}
