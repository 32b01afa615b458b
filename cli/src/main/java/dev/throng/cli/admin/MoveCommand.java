package dev.throng.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.cli.node.NodeOptions;
import dev.throng.content.document.DocumentException;
import dev.throng.server.move.Orders;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code throng admin move}. */
@Command(
    name = "move",
    description = "Move one zone to another node, with nobody disconnected.",
    footer = AdminCommand.FOOTER,
    sortOptions = false,
    sortSynopsis = false)
final class MoveCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(
      paramLabel = "ZONE",
      description = "Such as main/meadow, main/meadow/2 or main/crypt/i41.")
  String zone = "";

  @Option(
      names = "--to",
      paramLabel = "NODE",
      description = "A node's name or id. Default: the least loaded of the others.")
  @Nullable String to;

  @Mixin NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, DocumentException, InterruptedException {
    Map<String, String> order = to == null ? Map.of("zone", zone) : Map.of("zone", zone, "to", to);
    JsonNode answer =
        new AdminClient(options.settings())
            .post("/admin/move", order, Orders.TIME_TO_MOVE.plusSeconds(20))
            .orThrow();
    if (AdminClient.printZones(answer, spec.commandLine().getOut()) > 0) {
      throw new IOException("the zone is where it was");
    }
    return ExitCode.OK;
  }
}
