package dev.throng.cli.workers;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.cli.node.Endpoints;
import dev.throng.cli.node.Serve;
import dev.throng.cli.node.TestDatabase;
import dev.throng.cli.node.ThrongProcess;
import dev.throng.cli.process.RedisProcess;
import dev.throng.client.auth.BotTickets;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.SettingsLoader;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** {@code serve --workers} in real processes. */
@Timeout(300)
class WorkersTests {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  @TempDir Path folder;
  private final List<ProcessHandle> seen = new ArrayList<>();

  @AfterEach
  void leaveNoWorker() {
    seen.forEach(ProcessHandle::destroyForcibly);
  }

  @Test
  void hungWorkerIsReplacedUnderItsNameAndSigtermStopsAll() throws Exception {
    try (RedisProcess redis = RedisProcess.start();
        ThrongProcess parent = serve(redis, "--workers=2", "--set=workers.hungAfter=4s");
        var network = new Network()) {
      Endpoints node = parent.endpoints();
      List<JsonNode> before = nodes(node);
      assertThat(before.stream().map(each -> each.get("name").asText()))
          .containsExactlyInAnyOrder("box", "box-w1", "box-w2");
      ProcessHandle first = worker(parent, 1);
      assertThat(first.info().commandLine().orElseThrow())
          .contains("serve")
          .doesNotContain("redis://", "postgresql://");

      assertThat(new ProcessBuilder("kill", "-STOP", "" + first.pid()).start().waitFor()).isZero();
      first.onExit().get(2, MINUTES);
      await().atMost(PATIENCE).until(() -> !worker(parent, 1).equals(first));

      // Its lease is a minute, so only its name can have put the dead one out.
      assertThat(nodes(node)).hasSameSizeAs(before);
      assertThat(read(node.ops().resolve("/metrics")))
          .contains("throng_worker_restarts_total{cause=\"hung\",worker=\"1\"} 1");
      try (var tickets = new BotTickets(node.admin(), ThrongProcess.adminToken())) {
        var bot = tickets.issue("main", List.of(new BotTickets.Wanted(0, 0.0, 0.0))).getFirst();
        var _ = GameClient.enter(network, bot.ticket());
      }

      List<ProcessHandle> workers = List.of(worker(parent, 1), worker(parent, 2));
      parent.terminate();
      assertThat(parent.exitStatus()).as(parent.log()).isZero();
      assertThat(workers).noneMatch(ProcessHandle::isAlive);
      assertThat(parent.log())
          .contains("[worker 1] StopSignal", "[worker 2] StopSignal")
          .doesNotContain("moved to", "restarted on");
    }
  }

  @Test
  void workerSavesAndEndsWhenItsParentIsKilled() throws Exception {
    try (RedisProcess redis = RedisProcess.start();
        ThrongProcess parent = serve(redis, "--workers=1", "--role=zone")) {
      assertThat(read(parent.announced("metrics").resolve("/ready"))).contains("ok");
      ProcessHandle worker = worker(parent, 1);

      parent.kill();

      // Where nothing adopts orphans it stays a zombie, which has no command.
      await().atMost(PATIENCE).until(() -> !worker.isAlive() || worker.info().command().isEmpty());
      assertThat(parent.log())
          .contains("[worker 1] StopSignal: Saving and stopping")
          .doesNotContain("throng: ");
    }
  }

  @Test
  void eachWorkerHasItsOwnPortsNameAndFolder() throws Exception {
    var given = new SettingsLoader().set("redis=redis://127.0.0.1").set("workers.count=9");
    Settings parent = given.set("advertisedPort=17000").set("logLevel=debug").load();

    var loader = new SettingsLoader();
    Orders orders = Orders.of(8, parent, given.assignments(), "box", ThrongProcess.adminToken());
    Orders.parse(orders.toLine()).settings().forEach(loader::set);
    Settings worker = loader.load();

    assertThat(worker.roles()).containsExactly(Settings.Role.ZONE);
    assertThat(worker.logLevel()).isEqualTo(Settings.LogLevel.DEBUG);
    assertThat(worker.cluster().name()).isEqualTo("box-w8");
    assertThat(worker.data()).isEqualTo(Path.of(".throng/worker-8"));
    assertThat(List.of(worker.game().port(), worker.advertisedPort())).containsExactly(7784, 17007);
    assertThat(List.of(worker.admin().port(), worker.ops().port())).containsExactly(9208, 9116);
    assertThat(List.of("box-w1", "box-w12")).allMatch(orders::isKin);
    assertThat(List.of("box", "box2-w1", "box-w1-w1")).noneMatch(orders::isKin);
  }

  @Test
  void workersNeedRedisAndTheZoneRole() {
    assertThatThrownBy(() -> Serve.settingsOf(List.of("serve", "--workers=2"), Map.of()))
        .hasMessageContainingAll("--workers", "needs Redis");
    assertThatThrownBy(
            () -> Serve.settingsOf(List.of("serve", "--workers=2", "--role=files"), Map.of()))
        .hasMessageContaining("needs the zone role");
  }

  private ThrongProcess serve(RedisProcess redis, String... flags) throws Exception {
    List<String> arguments = new ArrayList<>(List.of("serve", "meadow"));
    arguments.addAll(List.of("--database", TestDatabase.create(), "--redis", redis.url()));
    arguments.addAll(List.of("--set=cluster.name=box", "--set=cluster.lease=1m"));
    arguments.addAll(List.of(flags));
    return ThrongProcess.start(folder, arguments.toArray(String[]::new));
  }

  /** The one that has started last. */
  private ProcessHandle worker(ThrongProcess parent, int number) throws Exception {
    Pattern started = Pattern.compile("Worker " + number + " has started, as process (\\d+)");
    long pid = Long.parseLong(started.matcher(parent.log()).results().toList().getLast().group(1));
    ProcessHandle.of(pid).ifPresent(seen::add);
    return seen.stream().filter(each -> each.pid() == pid).findFirst().orElseThrow();
  }

  private static List<JsonNode> nodes(Endpoints node) throws Exception {
    String json = read(node.admin().resolve("/admin/nodes"));
    return new ObjectMapper().readTree(json).get("nodes").valueStream().toList();
  }

  private static String read(URI url) throws Exception {
    URLConnection connection = url.toURL().openConnection();
    connection.setRequestProperty("Authorization", "Bearer " + ThrongProcess.adminToken());
    try (InputStream in = connection.getInputStream()) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
