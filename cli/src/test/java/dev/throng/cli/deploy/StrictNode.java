package dev.throng.cli.deploy;

import static org.awaitility.Awaitility.await;

import dev.throng.cli.node.TestNode;
import io.micrometer.core.instrument.Counter;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** A node that trusts 127.0.0.1, and allows an address one failed login and one game connection. */
final class StrictNode implements AutoCloseable {
  static final int WRONG_PASSWORD = 401;
  static final int THROTTLED = 429;

  private final TestNode node;
  private final List<Visitor> held = new ArrayList<>();

  StrictNode(String header, String... more) throws Exception {
    List<String> settings = new ArrayList<>();
    settings.addAll(List.of("proxy.api=" + header, "proxy.game=" + header));
    settings.add("proxy.trusted=127.0.0.1");
    settings.add("api.limits.failedLoginsPerAddress=1");
    settings.add("game.limits.connectionsPerAddress=1");
    settings.add("game.limits.timeToAuthenticate=5m");
    settings.addAll(List.of(more));
    node = TestNode.start(settings.toArray(String[]::new));
  }

  int api() {
    return node.endpoints().api().getPort();
  }

  int game() {
    return node.endpoints().game().getPort();
  }

  int ops() {
    return node.endpoints().ops().getPort();
  }

  /** Keeps a game connection open, and returns once the node counts it against an address. */
  void holds(Callable<Visitor> connect) throws Exception {
    held.add(connect.call());
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> node.meters().get("throng.connections").gauge().value() == held.size());
  }

  double refused(String port, String reason) {
    return node
        .meters()
        .find("throng.proxy.refusals")
        .tags("port", port, "reason", reason)
        .counters()
        .stream()
        .mapToDouble(Counter::count)
        .sum();
  }

  @Override
  public void close() throws IOException {
    for (Visitor visitor : held) {
      visitor.close();
    }
    node.close();
  }
}
