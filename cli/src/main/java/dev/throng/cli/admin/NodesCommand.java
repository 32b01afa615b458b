package dev.throng.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.cli.node.NodeOptions;
import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
    var rows = new ArrayList<List<String>>();
    rows.add(List.of("ID", "NAME", "STATE", "CONTENT", "BUSY", "PLAYERS", "INSTANCES", "LAYERS"));
    answer.path("nodes").forEach(node -> rows.add(describe(node)));
    print(rows, spec.commandLine().getOut());
    return ExitCode.OK;
  }

  private static List<String> describe(JsonNode node) {
    return List.of(
        node.path("id").asText(),
        node.path("name").asText(),
        node.hasNonNull("address") ? node.path("state").asText() : "api",
        node.path("content").asText(),
        Math.round(100 * node.path("busy").asDouble()) + "%",
        Integer.toString(node.path("players").valueStream().mapToInt(JsonNode::asInt).sum()),
        node.path("instances").asText(),
        node.path("zones").valueStream().map(JsonNode::asText).collect(Collectors.joining(" ")));
  }

  private static void print(List<List<String>> rows, PrintWriter out) {
    int[] widths = new int[rows.getFirst().size()];
    rows.forEach(row -> Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length())));
    for (List<String> row : rows) {
      var line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        line.append(row.get(i)).repeat(' ', widths[i] + 2 - row.get(i).length());
      }
      out.println(line.toString().stripTrailing());
    }
    out.flush();
  }
}
