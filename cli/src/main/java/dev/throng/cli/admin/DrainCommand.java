package dev.throng.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.cli.node.NodeOptions;
import dev.throng.content.document.DocumentException;
import dev.throng.engine.schema.Durations;
import dev.throng.server.admin.MoveRoutes;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code throng admin drain}. */
@Command(
    name = "drain",
    description = {
      "Move every zone off a node, with nobody disconnected.",
      "The node takes no zones and is not ready until it is reopened or restarted. This waits, prints what has become of each zone, and exits with 1 if any is left.%n"
    },
    footer = AdminCommand.FOOTER,
    sortOptions = false,
    sortSynopsis = false)
final class DrainCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(
      paramLabel = "NODE",
      description = "Its name or id, as 'throng admin nodes' lists it.")
  String node = "";

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "How long to go on, such as 30s. Default: 2m")
  String timeout = Durations.format(MoveRoutes.USUAL_DRAIN);

  @Mixin NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, DocumentException, InterruptedException {
    Duration limit =
        Durations.parse(timeout)
            .filter(it -> it.isPositive() && it.compareTo(MoveRoutes.LONGEST_DRAIN) <= 0)
            .orElseThrow(
                () ->
                    new ParameterException(
                        spec.commandLine(),
                        "--timeout must be a time up to 1h, such as 30s or 5m"));
    JsonNode answer =
        new AdminClient(options.settings())
            .post(
                "/admin/drain",
                Map.of("node", node, "timeoutMs", limit.toMillis()),
                limit.plusSeconds(20))
            .orThrow();
    PrintWriter out = spec.commandLine().getOut();
    long left = AdminClient.printZones(answer, out);
    if (left > 0) {
      throw new IOException(
          "%s still has %d %s; drain it again, or undo this with 'throng admin reopen'"
              .formatted(node, left, left == 1 ? "zone" : "zones"));
    }
    out.println("Drained " + node + ".");
    out.flush();
    return ExitCode.OK;
  }
}
