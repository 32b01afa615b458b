package dev.throng.cli.node;

import dev.throng.cli.agones.Agones;
import dev.throng.cli.agones.ClusterTenant;
import dev.throng.cli.agones.GameServer;
import dev.throng.content.document.DocumentException;
import dev.throng.server.settings.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A zone node in the pod of an Agones GameServer. */
final class FleetNode {
  private static final Duration TIME_FOR_SIDECAR = Duration.ofMinutes(1);

  private FleetNode() {}

  /** Serves until the process is told to stop, or its Fleet has no more use for it. */
  static void run(
      Settings given, NodeOptions options, GameSource source, String databaseUrl, PrintWriter out)
      throws IOException, DocumentException, InterruptedException {
    try (Agones agones = Agones.connect(given.agones(), options.environment, TIME_FOR_SIDECAR)) {
      Settings settings = options.with(whereabouts(agones.server(), given));
      try (Node node = Node.start(settings, source, databaseUrl)) {
        StopSignal stop = StopSignal.trap();
        agones.serve(
            new ClusterTenant(node.membership(), node::isHealthy, stop::raise), node.meters());
        Banner.print(out, source.game(), settings, node.endpoints());
        stop.await();
        agones.stopping();
      }
    }
  }

  /** The sidecar fills in what the operator has left open. */
  private static List<String> whereabouts(GameServer server, Settings given) {
    List<String> settings = new ArrayList<>();
    if (given.advertisedHost() == null) {
      settings.add("advertisedHost=" + server.address());
    }
    if (given.advertisedPort() == null) {
      settings.add("advertisedPort=" + server.port());
    }
    if (given.cluster().name() == null) {
      settings.add("cluster.name=" + server.name());
    }
    return settings;
  }
}
