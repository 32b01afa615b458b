package dev.throng.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.cli.bench.instance.Dungeons;
import dev.throng.cli.bench.load.Siege;
import dev.throng.cli.bench.quest.Wilds;
import dev.throng.cli.bench.talk.Town;
import dev.throng.cli.bots.Swarm;
import dev.throng.cli.bots.Trust;
import dev.throng.cli.process.Jvm;
import dev.throng.cli.process.SelfSigned;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.auth.BotTickets;
import dev.throng.client.game.Network;
import dev.throng.server.postgres.EmbeddedDatabase;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * The server under test, as {@code throng serve} in a process of its own, and its database, which
 * stays on this process's core. Another thread may close it at any time.
 */
final class Stage implements AutoCloseable {
  static final String REALM = "bench";

  private static final String SERVER_PID = "server.pid";
  private static final String DATABASE = "database";
  private static final int LOG_LINES_SHOWN = 10;
  private static final int SCRAPE_TIMEOUT_MS = 30_000;
  private static final int JOIN_POLL_MS = 100;
  private static final int MAX_JOIN_STALL_MS = 60_000;
  private static final int LAST_OUTPUT_MS = 5_000;

  private final Path folder;
  private final Consumer<String> output;
  private final String adminToken = UUID.randomUUID().toString();
  private final Map<String, String> addresses = new HashMap<>();
  private @Nullable EmbeddedDatabase database;
  private @Nullable Path certificate;
  private @Nullable Process server;
  private @Nullable Thread drain;
  private boolean closed;

  /** {@code output} is given each line that the server prints once it is ready. */
  Stage(Path folder, Consumer<String> output) {
    this.folder = folder;
    this.output = output;
  }

  /** Returns once the server is ready, with a context that trusts its certificate. */
  SSLContext start(Plan plan, int core, List<String> jvmFlags)
      throws IOException, InterruptedException {
    SelfSigned identity = SelfSigned.create(folder, "127.0.0.1");
    certificate = identity.certificate();
    ProcessBuilder command = Jvm.throng(core, jvmFlags, arguments(plan, identity));
    // The caller's own settings, and above all its database, must not reach this server.
    command.environment().keySet().removeIf(name -> name.startsWith("THRONG_"));
    command.environment().put("THRONG_ADMIN_TOKEN", adminToken);
    BufferedReader banner = launch(command.redirectError(log().toFile())).inputReader(UTF_8);
    for (String line = banner.readLine(); line != null; line = banner.readLine()) {
      if (line.startsWith("Ready")) {
        drain(banner);
        return Trust.forCrowd(identity.certificate());
      }
      String[] words = line.strip().split(" +", 2);
      addresses.put(words[0], words[words.length - 1]);
    }
    throw stopped();
  }

  BotTickets botTickets() {
    return new BotTickets(URI.create(addresses.get("admin")), adminToken);
  }

  /** Clients of the account API, each with a connection of its own. */
  Supplier<AuthClient> accounts() throws IOException {
    SSLContext tls = Trust.only(Objects.requireNonNull(certificate));
    return () -> new AuthClient(URI.create(addresses.get("api")), tls);
  }

  Scrape scrape() throws IOException {
    URLConnection connection = URI.create(addresses.get("metrics")).toURL().openConnection();
    connection.setReadTimeout(SCRAPE_TIMEOUT_MS);
    try (InputStream in = connection.getInputStream()) {
      return Scrape.parse(new String(in.readAllBytes(), UTF_8));
    }
  }

  /** The server's process, if it is still running. */
  ProcessHandle server() throws IOException {
    if (!Objects.requireNonNull(server).isAlive()) {
      throw stopped();
    }
    return server.toHandle();
  }

  /** Returns once all of a swarm are in the world. */
  void awaitPlayers(Swarm swarm, int players, Consumer<String> progress)
      throws IOException, InterruptedException {
    double startMs = Network.nowMs();
    double progressMs = startMs;
    int most = 0;
    while (most < players) {
      Thread.sleep(JOIN_POLL_MS);
      server();
      int playing = swarm.playing();
      if (playing > most) {
        most = playing;
        progressMs = Network.nowMs();
      } else if (swarm.gaveUp() > 0 || Network.nowMs() - progressMs > MAX_JOIN_STALL_MS) {
        throw new IOException(
            "only %s of %s players could join: %s"
                .formatted(most, players, swarm.trouble().orElse("the server is silent")));
      }
    }
    long seconds = Math.round((Network.nowMs() - startMs) / 1000);
    progress.accept(most + " players joined in " + seconds + " s; warming up");
  }

  /** Leaves the database running. */
  synchronized void stopServer() {
    if (server != null) {
      Jvm.stop(server.toHandle());
    }
  }

  synchronized String databaseUrl() {
    return Objects.requireNonNull(database).url();
  }

  /** PostgreSQL's first process, whose children are the rest. */
  synchronized ProcessHandle database() throws IOException {
    return Objects.requireNonNull(database)
        .process()
        .orElseThrow(() -> new IOException("the database stopped"));
  }

  /** The server's warnings and errors so far. */
  List<String> complaints() throws IOException {
    return logLines().stream()
        .filter(line -> line.matches(".{0,40}\\b(WARN|ERROR)\\b.*"))
        .limit(LOG_LINES_SHOWN)
        .toList();
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    stopServer();
    if (database != null) {
      database.close();
    }
    try {
      if (drain != null) {
        drain.join(LAST_OUTPUT_MS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Removes a stage's folder, after stopping whatever a killed owner left running in it. */
  static void clear(Path folder) throws IOException {
    Path serverPid = folder.resolve(SERVER_PID);
    if (Files.exists(serverPid)) {
      ProcessHandle.of(Long.parseLong(Files.readString(serverPid)))
          .filter(process -> process.info().commandLine().orElse("").contains(folder.toString()))
          .ifPresent(Jvm::stop);
    }
    if (files(folder).stream().anyMatch(file -> file.endsWith("postmaster.pid"))) {
      EmbeddedDatabase.start(folder.resolve(DATABASE)).close(); // A start stops an orphan first.
    }
    for (Path file : files(folder).reversed()) {
      Files.delete(file);
    }
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.toList();
    }
  }

  private synchronized Process launch(ProcessBuilder command) throws IOException {
    if (closed) {
      throw new InterruptedIOException("stopped");
    }
    database = EmbeddedDatabase.start(folder.resolve(DATABASE));
    command.environment().put("THRONG_DATABASE", database.url());
    server = command.start();
    Files.writeString(folder.resolve(SERVER_PID), String.valueOf(server.pid()));
    return server;
  }

  /** A full pipe would stall the server, as under {@code -Xlog}. */
  private synchronized void drain(BufferedReader printed) {
    drain =
        Thread.ofPlatform()
            .name("server-output")
            .daemon()
            .start(() -> printed.lines().forEach(output));
  }

  private List<String> arguments(Plan plan, SelfSigned identity) throws IOException {
    Path game = folder.resolve("game");
    writeGame(plan, game);
    Path settings =
        Files.writeString(
            folder.resolve("settings.yaml"),
            """
            realms: [{id: %s, name: Benchmark, capacity: %s}]
            game: {port: 0, snapshotsPerSecond: %s, budgetBytesPerSecond: %s, limits: %s}
            api: {port: 0}
            admin: {port: 0}
            ops: {port: 0}
            """
                .formatted(
                    REALM,
                    plan.players(),
                    plan.rate(),
                    plan.budgetBytesPerSecond(),
                    plan.workload() == Workload.STORM ? StormRun.LIMITS : "{}"));
    List<String> arguments = new ArrayList<>(List.of("serve", game.toString()));
    arguments.add("--config=" + settings);
    arguments.add("--data=" + folder.resolve("server"));
    arguments.add("--tls-certificate=" + identity.certificate());
    arguments.add("--tls-key=" + identity.key());
    plan.settings().forEach(setting -> arguments.add("--set=" + setting));
    return arguments;
  }

  private static void writeGame(Plan plan, Path game) throws IOException {
    String life = "";
    if (plan.workload() == Workload.SIEGE) {
      write(game.resolve("rules/siege.yaml"), new Siege(plan.players()).rules());
      write(game.resolve("rules/classes.yaml"), Siege.CLASSES);
      life = Siege.MAP;
    } else if (plan.workload() == Workload.CHAT) {
      write(game.resolve("rules/town.yaml"), new Town(plan.players()).rules());
    } else if (plan.workload() == Workload.ECONOMY) {
      write(game.resolve("rules/bazaar.yaml"), Bazaar.RULES);
      write(game.resolve("scripts/bazaar.lua"), Bazaar.SCRIPT);
      life = new Bazaar(plan.players()).spawners();
    }
    Path map = Files.createDirectories(game.resolve("maps")).resolve("bench");
    if (plan.map() == null) {
      write(map.resolve("map.yaml"), "version: 1\nsize: 4000\n" + life);
    } else {
      for (Path file : files(plan.map())) {
        Files.copy(file, map.resolve(plan.map().relativize(file)));
      }
    }
    for (Map.Entry<String, String> file : ownFiles(plan).entrySet()) {
      write(game.resolve(file.getKey()), file.getValue());
    }
    // Strides round down, so a run at 5.04 m/s covers 5.00 m a second over all headings.
    write(
        game.resolve("game.yaml"),
        """
        version: 1
        name: Benchmark
        movement: {runSpeed: 5.04}
        startMap: bench
        viewDistance: %s
        """
            .formatted(Workload.VIEW_MM / 1000));
  }

  /** Those of a workload that brings its own maps, by path. */
  private static Map<String, String> ownFiles(Plan plan) throws IOException {
    return switch (plan.workload()) {
      case QUESTING ->
          new Wilds(plan.players())
              .files(
                  Objects.requireNonNull(plan.map()),
                  plan.workload().areaOf(0, plan.players()).reachMm());
      case INSTANCES -> new Dungeons(plan.players()).files();
      default -> Map.of();
    };
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    Files.writeString(file, text);
  }

  private synchronized IOException stopped() throws IOException {
    if (closed) {
      return new InterruptedIOException("stopped");
    }
    List<String> lines = logLines();
    List<String> last = lines.subList(Math.max(0, lines.size() - LOG_LINES_SHOWN), lines.size());
    return new IOException(
        "the server stopped; its log ends:\n" + String.join("\n", last).replace("throng: ", ""));
  }

  private List<String> logLines() throws IOException {
    return new String(Files.readAllBytes(log()), UTF_8).lines().toList();
  }

  private Path log() {
    return folder.resolve("server.log");
  }
}
