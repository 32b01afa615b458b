package dev.throng.cli.node;

import static java.util.stream.Collectors.joining;

import dev.throng.cli.workers.Orders;
import dev.throng.cli.workers.Workers;
import dev.throng.content.document.DocumentException;
import dev.throng.server.settings.AdminToken;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.Settings.Role;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** {@code serve --workers}: runs its other roles itself, and the zone role in its workers. */
final class ParentNode {
  private final Settings settings;
  private final NodeOptions options;
  private final GameSource source;
  private final PrintWriter out;

  ParentNode(Settings settings, NodeOptions options, GameSource source, PrintWriter out) {
    this.settings = settings;
    this.options = options;
    this.source = source;
    this.out = out;
  }

  /**
   * Serves until the process is told to stop. The API outlasts the workers, whose players ask it.
   */
  void run(String databaseUrl) throws IOException, DocumentException, InterruptedException {
    checkPorts();
    if (settings.runs(Role.API)) {
      Settings own = options.with(List.of("roles=" + otherRoles(), "workers.count=0"));
      try (Node node = Node.start(own, source, databaseUrl);
          Workers workers = prepare(node.endpoints().ops(), node.meters())) {
        workers.start();
        StopSignal stop = StopSignal.trap();
        Banner.print(out, source.game(), own, node.endpoints(), workers.listings());
        stop.await();
      }
      return;
    }
    FilesNode.run(
        settings,
        source.folder(),
        (probes, meters, http, ops) -> {
          try (Workers workers = prepare(ops, meters)) {
            workers.start();
            probes.running(() -> true, workers::whyNotReady);
            StopSignal stop = StopSignal.trap();
            Banner.printWorkers(out, source.game(), http, ops, workers.listings());
            stop.await();
            probes.stopping();
          }
        });
  }

  private String otherRoles() {
    return settings.roles().stream()
        .filter(role -> role != Role.ZONE)
        .map(Role::name)
        .collect(joining(","));
  }

  private void checkPorts() throws IOException, DocumentException {
    List<Ports.Port> ports = new ArrayList<>(Ports.of(settings));
    ports.removeIf(port -> port.key().equals("game.port"));
    ports.removeIf(port -> port.key().equals("admin.port") && !settings.runs(Role.API));
    for (Orders orders : orders(settings.game().port())) {
      for (Ports.Port port : Ports.of(options.exactly(orders.settings()))) {
        String key = port.key() + " of worker " + orders.number();
        ports.add(new Ports.Port(key, port.address(), port.number(), port.udp()));
      }
    }
    Ports.checkFree(ports);
  }

  private Workers prepare(URI ops, MeterRegistry meters) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("serve", ServeCommand.AS_WORKER));
    if (options.config != null) {
      arguments.add("--config=" + options.config);
    }
    arguments.add(source.given().toAbsolutePath().toString());
    // Any free port is no name, and two parents with one name would put each other's workers out.
    int port = settings.game().port() == 0 ? ops.getPort() : settings.game().port();
    return new Workers(orders(port), arguments, settings, WorkerNode.longestStop(settings), meters);
  }

  private List<Orders> orders(int namingPort) throws IOException {
    String name =
        Objects.requireNonNullElseGet(
            settings.cluster().name(), () -> ClusterLink.usualName(settings, namingPort));
    String adminToken = AdminToken.of(settings);
    return IntStream.rangeClosed(1, settings.workers().count())
        .mapToObj(number -> Orders.of(number, settings, options.given(), name, adminToken))
        .toList();
  }
}
