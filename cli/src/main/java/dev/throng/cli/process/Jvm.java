package dev.throng.cli.process;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Starts further copies of this executable, and places and measures processes. */
public final class Jvm {
  /** By name, since the root command refers to this package. */
  private static final String MAIN_CLASS = "dev.throng.cli.Throng";

  private static final int SECONDS_TO_STOP = 60;

  private Jvm() {}

  /** The flags that this JVM was started with. */
  public static List<String> flags() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments();
  }

  public static Path tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name);
  }

  /** The folders in which programs are looked for. */
  public static List<Path> path() {
    return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
        .filter(folder -> !folder.isEmpty())
        .map(Path::of)
        .toList();
  }

  /** What goes before a command to keep it on some cores; nothing if there are none. */
  public static List<String> on(List<Integer> cores) {
    return cores.isEmpty() ? List.of() : List.of("taskset", "-c", listOf(cores));
  }

  /** Moves a running process and its children to some cores, unless there are none. */
  public static void pin(ProcessHandle parent, List<Integer> cores)
      throws IOException, InterruptedException {
    for (ProcessHandle process : cores.isEmpty() ? List.<ProcessHandle>of() : family(parent)) {
      var command = new ProcessBuilder("taskset", "-acp", listOf(cores), "" + process.pid());
      command.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
      if (command.start().waitFor() != 0 && process.equals(parent)) { // A child may have ended.
        throw new IOException("taskset could not move process " + process.pid());
      }
    }
  }

  /** The first two cores that this process may use, or none if processes cannot be pinned. */
  public static List<Integer> twoCores() throws IOException {
    boolean hasTaskset =
        path().stream().anyMatch(folder -> Files.isExecutable(folder.resolve("taskset")));
    String allowed = status(ProcessHandle.current(), "Cpus_allowed_list");
    if (!hasTaskset || allowed.isEmpty()) {
      return List.of();
    }
    List<Integer> cores =
        Arrays.stream(allowed.split(",", -1)).flatMapToInt(Jvm::range).limit(2).boxed().toList();
    return cores.size() == 2 ? cores : List.of();
  }

  /** A negative core means any. */
  public static ProcessBuilder throng(int core, List<String> flags, List<String> arguments) {
    List<String> command = new ArrayList<>(on(core < 0 ? List.of() : List.of(core)));
    command.add(tool("java").toString());
    command.add("-Dthrong.home=" + System.getProperty("throng.home", ""));
    command.addAll(flags);
    command.add(MAIN_CLASS);
    command.addAll(arguments);
    var builder = new ProcessBuilder(command);
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    return builder;
  }

  /** Asks a process to stop, and kills it if it does not. */
  public static void stop(ProcessHandle process) {
    process.destroy();
    process.onExit().completeOnTimeout(process, SECONDS_TO_STOP, TimeUnit.SECONDS).join();
    process.destroyForcibly();
  }

  /** Has another JVM make a full collection, and waits for it. */
  public static void collectGarbage(ProcessHandle jvm) throws IOException, InterruptedException {
    var command = new ProcessBuilder(tool("jcmd").toString(), "" + jvm.pid(), "GC.run");
    command.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
    if (command.start().waitFor() != 0) {
      throw new IOException("jcmd could not have process " + jvm.pid() + " collect its garbage");
    }
  }

  public static double cpuSeconds(ProcessHandle process) throws IOException {
    Duration used =
        process
            .info()
            .totalCpuDuration()
            .orElseThrow(() -> new IOException("the system does not tell a process's CPU time"));
    return used.toNanos() / 1e9;
  }

  /** That of a process and its children, and on Linux, of those that have ended. */
  public static double familyCpuSeconds(ProcessHandle parent) throws IOException {
    double seconds = 0;
    for (ProcessHandle process : family(parent)) {
      seconds += process.info().totalCpuDuration().orElse(Duration.ZERO).toNanos() / 1e9;
    }
    Path stat = Path.of("/proc", String.valueOf(parent.pid()), "stat");
    if (Files.exists(stat)) {
      // After the name, the 14th and 15th fields are the ended children's hundredths of a second.
      String[] fields = Files.readString(stat).replaceFirst("(?s).*\\) ", "").split(" ", -1);
      seconds += (Long.parseLong(fields[13]) + Long.parseLong(fields[14])) / 100.0;
    }
    return seconds;
  }

  /** Zero where there is no {@code /proc}. */
  public static double residentMb(ProcessHandle process) throws IOException {
    String kilobytes = status(process, "VmRSS").replace(" kB", "");
    return kilobytes.isEmpty() ? 0 : Long.parseLong(kilobytes) / 1024.0;
  }

  private static String status(ProcessHandle process, String key) throws IOException {
    Path file = Path.of("/proc", String.valueOf(process.pid()), "status");
    List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
    return lines.stream()
        .filter(line -> line.startsWith(key + ":"))
        .map(line -> line.substring(key.length() + 1).strip())
        .findFirst()
        .orElse("");
  }

  private static List<ProcessHandle> family(ProcessHandle parent) {
    return Stream.concat(Stream.of(parent), parent.children()).toList();
  }

  private static String listOf(List<Integer> cores) {
    return cores.stream().map(String::valueOf).collect(Collectors.joining(","));
  }

  private static IntStream range(String cores) {
    String[] ends = cores.split("-", -1);
    return IntStream.rangeClosed(
        Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]));
  }
}
