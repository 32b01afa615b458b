package dev.throng.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.cli.node.NodeOptions;
import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code throng admin nodes}. */
@Command(
    name = "nodes",
    description = "List the nodes of the cluster, and what each runs.",
    footer = AdminCommand.FOOTER,
    sortOptions = false,
    sortSynopsis = false)
final class NodesCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Mixin NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, DocumentException, InterruptedException {
    JsonNode answer =
        new AdminClient(options.settings()).get("/admin/nodes", Duration.ofSeconds(20)).orThrow();
    var table =
        new Table("ID", "NAME", "STATE", "CONTENT", "BUSY", "PLAYERS", "INSTANCES", "LAYERS");
    answer.path("nodes").forEach(node -> describe(node, table));
    PrintWriter out = spec.commandLine().getOut();
    table.lines().forEach(out::println);
    out.flush();
    return ExitCode.OK;
  }

  private static void describe(JsonNode node, Table table) {
    table.add(
        node.path("id").asText(),
        node.path("name").asText(),
        node.hasNonNull("address") ? node.path("state").asText() : "api",
        node.path("content").asText(),
        Math.round(100 * node.path("busy").asDouble()) + "%",
        Integer.toString(node.path("players").valueStream().mapToInt(JsonNode::asInt).sum()),
        node.path("instances").asText(),
        node.path("zones").valueStream().map(JsonNode::asText).collect(Collectors.joining(" ")));
  }
}
