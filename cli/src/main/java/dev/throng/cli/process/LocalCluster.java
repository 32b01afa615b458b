package dev.throng.cli.process;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A real cluster on loopback: a PostgreSQL, a Redis, and nodes in processes of their own, each of
 * which reaches the stores through relays. None of them outlives this process, and another thread
 * may close it at any time.
 *
 * <pre>{@code
 * var options = Options.quick(game).with("cluster.lease", "3s");
 * try (var cluster = LocalCluster.start(folder, options)) {
 *   cluster.add(Spec.api("api"), Spec.zone("east"), Spec.zone("west"));
 *   cluster.node("east").toDatabase().blackHole();
 *   cluster.node("west").kill();
 * }
 * }</pre>
 */
public final class LocalCluster implements Closeable {
  private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(60);

  /**
   * What all the nodes are started with.
   *
   * @param settings by key, as for {@code --set}
   * @param relayed whether nodes reach the stores through their relays
   */
  public record Options(
      Path game, List<String> jvmFlags, Map<String, String> settings, boolean relayed) {
    public Options(Path game, List<String> jvmFlags, Map<String, String> settings) {
      this(game, jvmFlags, settings, true);
    }

    /** For nodes that should start fast, and need not run fast. */
    public static Options quick(Path game) {
      return new Options(game, NodeProcess.QUICK_START, Map.of());
    }

    public Options with(String key, String value) {
      return new Options(game, jvmFlags, plus(settings, key, value), relayed);
    }

    /** For a measurement, to which the relays would add their own delays. */
    public Options withoutRelays() {
      return new Options(game, jvmFlags, settings, false);
    }
  }

  /**
   * A node to add.
   *
   * @param roles as for {@code --role}
   * @param game null for the cluster's
   */
  public record Spec(String name, String roles, @Nullable Path game, Map<String, String> settings) {
    /** With the files role too, so that a browser can play through it. */
    public static Spec api(String name) {
      return new Spec(name, "api,files", null, Map.of());
    }

    public static Spec zone(String name) {
      return new Spec(name, "zone", null, Map.of());
    }

    public Spec with(String key, String value) {
      return new Spec(name, roles, game, plus(settings, key, value));
    }

    public Spec playing(Path otherGame) {
      return new Spec(name, roles, otherGame, settings);
    }
  }

  private final Path folder;
  private final Options options;
  private final RedisProcess redis;
  private final LocalDatabase database;
  private final String adminToken = UUID.randomUUID().toString();
  private final List<LocalNode> nodes = new CopyOnWriteArrayList<>();
  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();
  private boolean closed;

  private LocalCluster(Path folder, Options options, RedisProcess redis, LocalDatabase database) {
    this.folder = folder;
    this.options = options;
    this.redis = redis;
    this.database = database;
  }

  /** Starts the stores. The database and the nodes' files go in the folder, and stay there. */
  public static LocalCluster start(Path folder, Options options) throws IOException {
    RedisProcess redis = RedisProcess.start();
    try {
      return new LocalCluster(folder, options, redis, LocalDatabase.start(folder));
    } catch (IOException | RuntimeException e) {
      redis.close();
      throw e;
    }
  }

  /** Starts them all at once, and returns when all are ready. */
  public List<LocalNode> add(Spec... specs) throws IOException, InterruptedException {
    List<LocalNode> added = new ArrayList<>();
    for (Spec spec : specs) {
      added.add(launch(spec));
    }
    for (LocalNode node : added) {
      node.awaitReady();
    }
    return added;
  }

  /** Starts one, and does not wait for it. */
  public synchronized LocalNode launch(Spec spec) throws IOException {
    checkOpen();
    var node = new LocalNode(this, spec, folder.resolve("nodes").resolve(spec.name()));
    nodes.add(node);
    return node;
  }

  /** The dead too, in the order in which they were added. */
  public List<LocalNode> nodes() {
    return List.copyOf(nodes);
  }

  /** By its present name. */
  public LocalNode node(String name) {
    return nodes.stream()
        .filter(node -> node.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new NoSuchElementException(name + " is not one of " + nodes));
  }

  /** That of every node. */
  public String adminToken() {
    return adminToken;
  }

  /** It can be killed and restarted. */
  public RedisProcess redis() {
    return redis;
  }

  /** Starts it again, empty, unless the cluster has been closed meanwhile. */
  public synchronized void restartRedis() throws IOException {
    checkOpen();
    redis.restart();
  }

  /** A JDBC URL that passes no relay. */
  public String databaseUrl() {
    return database.url();
  }

  /** PostgreSQL's first process, whose children are the rest. */
  public ProcessHandle databaseProcess() throws IOException {
    return database.process();
  }

  /** Sends SIGKILL to each of its processes, and returns once they are dead. */
  public void killDatabase() throws IOException {
    database.kill();
  }

  /** Starts it again on the same port if it is dead, and returns once it has recovered. */
  public synchronized void reviveDatabase() throws IOException {
    checkOpen();
    database.revive();
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    try (database;
        redis) {
      http.shutdownNow();
      for (LocalNode node : nodes) {
        node.close();
      }
    }
  }

  Options options() {
    return options;
  }

  LocalDatabase database() {
    return database;
  }

  /** Gives the body of a 200. */
  String send(String method, URI url, String body) throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(url)
            .header("Authorization", "Bearer " + adminToken)
            .timeout(TIME_TO_ANSWER)
            .method(method, HttpRequest.BodyPublishers.ofString(body))
            .build();
    HttpResponse<String> answer = http.send(request, HttpResponse.BodyHandlers.ofString());
    if (answer.statusCode() != 200) {
      throw new IOException(url + " answered " + answer.statusCode() + ": " + answer.body());
    }
    return answer.body();
  }

  private void checkOpen() throws InterruptedIOException {
    if (closed) {
      throw new InterruptedIOException("stopped");
    }
  }

  private static Map<String, String> plus(Map<String, String> settings, String key, String value) {
    var all = new HashMap<>(settings);
    all.put(key, value);
    return Map.copyOf(all);
  }
}
