package dev.throng.cli.admin;

import dev.throng.cli.node.NodeOptions;
import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code throng admin reopen}. */
@Command(
    name = "reopen",
    description = "Let a node that was drained take zones again.",
    footer = AdminCommand.FOOTER,
    sortOptions = false,
    sortSynopsis = false)
final class ReopenCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(
      paramLabel = "NODE",
      description = "Its name or id, as 'throng admin nodes' lists it.")
  String node = "";

  @Mixin NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, DocumentException, InterruptedException {
    new AdminClient(options.settings())
        .post("/admin/reopen", Map.of("node", node), Duration.ofSeconds(20))
        .orThrow();
    PrintWriter out = spec.commandLine().getOut();
    out.println("Reopened " + node + ".");
    out.flush();
    return ExitCode.OK;
  }
}
