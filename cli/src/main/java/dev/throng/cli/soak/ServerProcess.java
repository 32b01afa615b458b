package dev.throng.cli.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.cli.process.Jvm;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One life of {@code throng serve}, on free loopback ports. */
final class ServerProcess {
  /** It lives for seconds, so starting fast matters more than running fast. */
  private static final List<String> FLAGS =
      List.of(
          "--enable-native-access=ALL-UNNAMED",
          "--sun-misc-unsafe-memory-access=allow",
          "-XX:+ExitOnOutOfMemoryError",
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-Xms256m",
          "-XX:-UsePerfData", // A killed JVM would leave the file behind.
          "-Dio.netty.leakDetection.level=disabled");

  private final Process process;
  private final CompletableFuture<Optional<URI>> admin = new CompletableFuture<>();

  /** It plays the game in the folder, and keeps all its files there. */
  ServerProcess(Path folder, List<String> jvmFlags, Map<String, String> variables)
      throws IOException {
    var flags = new ArrayList<>(FLAGS);
    flags.addAll(jvmFlags);
    flags.add("-Djava.io.tmpdir=" + folder); // For the libraries that it unpacks.
    var arguments = new ArrayList<>(List.of("serve", gameIn(folder).toString()));
    arguments.add("--data=" + folder.resolve("server"));
    for (String role : List.of("api", "game", "admin", "ops")) {
      arguments.add("--set=" + role + ".port=0");
    }
    ProcessBuilder command = Jvm.throng(-1, flags, arguments);
    // The caller's own settings, and above all its database, must not reach this server.
    command.environment().keySet().removeIf(name -> name.startsWith("THRONG_"));
    command.environment().putAll(variables);
    process =
        command.redirectError(ProcessBuilder.Redirect.appendTo(logIn(folder).toFile())).start();
    Thread.startVirtualThread(this::readOutput);
  }

  static Path gameIn(Path folder) {
    return folder.resolve("game");
  }

  /** Every server adds to it. */
  static Path logIn(Path folder) {
    return folder.resolve("server.log");
  }

  /** Waits until it is ready, and gives the address of its admin API. Empty if it dies first. */
  Optional<URI> awaitReady() throws InterruptedException {
    return Patience.await(admin, "the server to start");
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Sends SIGTERM, and gives the exit status. */
  int stop() throws InterruptedException {
    process.toHandle().destroy();
    return Patience.await(process.onExit(), "the server to stop").exitValue();
  }

  /** Sends SIGKILL, and does not wait. */
  void kill() {
    process.toHandle().destroyForcibly();
  }

  /** Waits until it is dead, with the child that a JVM starts to write its cache. */
  void bury() {
    List<ProcessHandle> children = process.isAlive() ? process.children().toList() : List.of();
    children.forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }

  /** To the end, since a full pipe would stall it. */
  private void readOutput() {
    Optional<URI> announced = Optional.empty();
    try (BufferedReader output = process.inputReader(UTF_8)) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        String[] words = line.strip().split(" +", 2);
        if (words[0].equals("admin")) {
          announced = Optional.of(URI.create(words[1]));
        } else if (words[0].equals("Ready.")) {
          admin.complete(announced);
        }
      }
    } catch (IOException e) {
      // It has been killed.
    } finally {
      admin.complete(Optional.empty());
    }
  }
}
