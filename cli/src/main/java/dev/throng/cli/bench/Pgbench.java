package dev.throng.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.cli.process.Jvm;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** PostgreSQL's own benchmark, which is the yardstick for {@code economy}. */
record Pgbench(Path program) {
  static final String MISSING =
      "pgbench is not on PATH or in the usual places, so there is nothing to compare with;"
          + " it comes with PostgreSQL (apt install postgresql, or brew install libpq)";

  private static final int SCALE = 10;
  private static final int CLIENTS = 16;
  private static final Pattern RATE = Pattern.compile("(?m)^tps = ([\\d.]+)");
  private static final Pattern CREDENTIALS = Pattern.compile("user=([^&]+)&password=(.+)");

  /** Folders that hold a folder for each version, by the packages of Debian, Red Hat and macOS. */
  private static final Map<String, String> HOMES =
      Map.of(
          "/usr/lib/postgresql", "\\d+",
          "/usr", "pgsql-\\d+",
          "/opt/homebrew/opt", "libpq|postgresql.*",
          "/usr/local/opt", "libpq|postgresql.*");

  /** The first that runs. Debian has a wrapper on PATH even where it has no pgbench. */
  static Optional<Pgbench> find() throws IOException, InterruptedException {
    for (Path folder : folders()) {
      var found = new Pgbench(folder.resolve("pgbench"));
      if (Files.isExecutable(found.program) && found.works()) {
        return Optional.of(found);
      }
    }
    return Optional.empty();
  }

  /**
   * Makes its tables, and gives its transactions a second.
   *
   * @param launcher a command that starts another, such as {@code taskset}; or nothing
   */
  double measure(String jdbcUrl, List<String> launcher, int seconds)
      throws IOException, InterruptedException {
    run(jdbcUrl, launcher, "--initialize", "--quiet", "--scale=" + SCALE);
    String report = run(jdbcUrl, launcher, "--client=" + CLIENTS, "--jobs=2", "--time=" + seconds);
    Matcher rate = RATE.matcher(report);
    if (!rate.find()) {
      throw new IOException("pgbench printed no rate:\n" + report);
    }
    return Double.parseDouble(rate.group(1));
  }

  private boolean works() throws IOException, InterruptedException {
    var command = new ProcessBuilder(program.toString(), "--version").redirectErrorStream(true);
    return command.redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor() == 0;
  }

  private String run(String jdbcUrl, List<String> launcher, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(launcher);
    command.add(program.toString());
    command.addAll(List.of(arguments));
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    connect(builder.environment(), URI.create(jdbcUrl.substring("jdbc:".length())));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException("pgbench failed:\n" + output.strip());
    }
    return output;
  }

  /** The caller's own variables could name another server, or make commits less durable. */
  private static void connect(Map<String, String> environment, URI database) {
    Matcher credentials = CREDENTIALS.matcher(database.getQuery());
    if (!credentials.matches()) {
      throw new IllegalArgumentException("not the URL of an embedded database");
    }
    environment.keySet().removeIf(name -> name.startsWith("PG"));
    environment.put("PGHOST", database.getHost());
    environment.put("PGPORT", String.valueOf(database.getPort()));
    environment.put("PGDATABASE", database.getPath().substring(1));
    environment.put("PGUSER", credentials.group(1));
    environment.put("PGPASSWORD", credentials.group(2));
    environment.put("LC_ALL", "C");
  }

  private static List<Path> folders() throws IOException {
    List<Path> folders = new ArrayList<>(Jvm.path());
    for (var home : HOMES.entrySet()) {
      if (Files.isDirectory(Path.of(home.getKey()))) {
        try (Stream<Path> versions = Files.list(Path.of(home.getKey()))) {
          versions
              .filter(version -> version.getFileName().toString().matches(home.getValue()))
              .sorted(Comparator.reverseOrder())
              .forEach(version -> folders.add(version.resolve("bin")));
        }
      }
    }
    return folders;
  }
}
