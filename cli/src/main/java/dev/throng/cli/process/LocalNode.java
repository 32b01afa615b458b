package dev.throng.cli.process;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One machine of a {@link LocalCluster}: a node, through all its lives, and its two links. */
public final class LocalNode {
  private final LocalCluster cluster;
  private final LocalCluster.Spec spec;
  private final Path folder;
  private final Relay toDatabase;
  private final Relay toRedis;

  /** The ports by which players know it, once it has been ready. */
  private final Map<String, String> ports = new HashMap<>();

  private volatile String name;
  private volatile NodeProcess process;
  private volatile boolean paused;
  private boolean ending;
  private boolean closed;

  LocalNode(LocalCluster cluster, LocalCluster.Spec spec, Path folder) throws IOException {
    this.cluster = cluster;
    this.spec = spec;
    this.folder = folder;
    name = spec.name();
    toDatabase = new Relay(cluster.database().port());
    toRedis = new Relay(cluster.redis().port());
    process = launch();
  }

  public String name() {
    return name;
  }

  /** Its way to PostgreSQL. What is done to it outlasts a restart. */
  public Relay toDatabase() {
    return toDatabase;
  }

  /** Its way to Redis. */
  public Relay toRedis() {
    return toRedis;
  }

  public URI api() {
    return endpoint("api");
  }

  /** The host and port, as in {@code //127.0.0.1:7777}. */
  public URI game() {
    return endpoint("game");
  }

  public URI admin() {
    return endpoint("admin");
  }

  public URI ops() {
    return endpoint("metrics");
  }

  /** Its admin API, unless it is dead or has yet to be ready. */
  public Optional<URI> adminIfReady() {
    NodeProcess now = process;
    return now.isReady() ? now.endpoint("admin") : Optional.empty();
  }

  public ProcessHandle process() {
    return process.handle();
  }

  /** Whether it has been ready, and is neither dead nor paused. */
  public boolean isRunning() {
    return process.isReady() && !paused;
  }

  /** Throws if it has stopped without being told to. */
  public synchronized void checkAlive() throws IOException {
    if (!ending && !process.isAlive()) {
      throw process.stoppedByItself();
    }
  }

  /** That of all its lives. */
  public List<String> log() throws IOException {
    return NodeProcess.linesOf(logFile());
  }

  /** In Prometheus's text format. */
  public String metrics() throws IOException, InterruptedException {
    return cluster.send("GET", ops().resolve("/metrics"), "");
  }

  /** The sum of a metric's series, or one of them, as in {@code name{label="value"}}; else 0. */
  public double metric(String series) throws IOException, InterruptedException {
    return metrics()
        .lines()
        .filter(line -> line.startsWith(series + " ") || line.startsWith(series + "{"))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
        .sum();
  }

  /** Calls its admin API, and gives the body of a 200. */
  public String admin(String method, String path, String json)
      throws IOException, InterruptedException {
    return cluster.send(method, admin().resolve(path), json);
  }

  /** The cluster as this node sees it. */
  public List<ListedNode> nodes() throws IOException, InterruptedException {
    return ListedNode.parse(admin("GET", "/admin/nodes", ""));
  }

  /** Sends SIGKILL, and returns once it is dead. */
  public synchronized void kill() {
    ending = true;
    process.bury();
  }

  /** Sends SIGTERM, and does not wait. */
  public synchronized void terminate() {
    ending = true;
    process.terminate();
  }

  /** Gives its exit status. */
  public int awaitExit() throws IOException, InterruptedException {
    return process.awaitExit();
  }

  /** Sends SIGSTOP. */
  public synchronized void pause() throws IOException {
    paused = true;
    Guard.signal(process(), "STOP");
  }

  /** Sends SIGCONT. */
  public synchronized void resume() throws IOException {
    Guard.signal(process(), "CONT");
    paused = false;
  }

  /** Kills it if it runs, and returns once it is ready again, on the same api and game ports. */
  public void restart() throws IOException, InterruptedException {
    restartAs(name);
  }

  /** The same, but the cluster takes it for another node. */
  public void restartAs(String newName) throws IOException, InterruptedException {
    relaunchAs(newName);
    awaitReady();
  }

  /** The same, without waiting. */
  public synchronized void relaunchAs(String newName) throws IOException {
    if (closed) {
      throw new InterruptedIOException("stopped");
    }
    kill();
    for (String role : List.of("api", "game")) {
      process.endpoint(role).ifPresent(at -> ports.put(role + ".port", "" + at.getPort()));
    }
    name = newName;
    process = launch();
    paused = false;
    ending = false;
  }

  /** Throws if it ends first. */
  public void awaitReady() throws IOException, InterruptedException {
    process.awaitReady();
  }

  @Override
  public String toString() {
    return name;
  }

  synchronized void close() throws IOException {
    closed = true;
    kill();
    toDatabase.close();
    toRedis.close();
  }

  private NodeProcess launch() throws IOException {
    LocalCluster.Options options = cluster.options();
    Map<String, String> settings = new HashMap<>(options.settings());
    settings.putAll(spec.settings());
    settings.putAll(ports);
    settings.put("roles", spec.roles());
    settings.put("cluster.name", name);
    int databasePort = options.relayed() ? toDatabase.port() : cluster.database().port();
    int redisPort = options.relayed() ? toRedis.port() : cluster.redis().port();
    Map<String, String> secrets =
        Map.of(
            "THRONG_ADMIN_TOKEN", cluster.adminToken(),
            "THRONG_DATABASE", cluster.database().urlThrough(databasePort),
            "THRONG_REDIS", cluster.redis().urlThrough(redisPort));
    Path game = spec.game() == null ? options.game() : spec.game();
    return new NodeProcess(
        new NodeProcess.Recipe(game, folder, logFile(), options.jvmFlags(), settings, secrets));
  }

  private Path logFile() {
    return folder.resolve("node.log");
  }

  private URI endpoint(String kind) {
    return process
        .endpoint(kind)
        .orElseThrow(() -> new IllegalStateException(name + " has announced no " + kind));
  }
}
