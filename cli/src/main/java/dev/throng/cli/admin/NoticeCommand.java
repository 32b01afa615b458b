package dev.throng.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.cli.node.NodeOptions;
import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code throng admin notice}. */
@Command(
    name = "notice",
    description = {
      "Show a line to every player, on every node.",
      "This exits with 1 if a node has not said that it has the line.%n"
    },
    footer = AdminCommand.FOOTER,
    sortOptions = false,
    sortSynopsis = false)
final class NoticeCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(paramLabel = "TEXT", arity = "1..*", description = "Up to 500 characters in all.")
  List<String> words = List.of();

  @Option(names = "--realm", paramLabel = "ID", description = "Default: every realm.")
  @Nullable String realm;

  @Mixin NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, DocumentException, InterruptedException {
    var fields = new HashMap<String, String>();
    fields.put("text", String.join(" ", words));
    if (realm != null) {
      fields.put("serverId", realm);
    }
    JsonNode answer =
        new AdminClient(options.settings())
            .post("/admin/notice", fields, Duration.ofSeconds(20))
            .orThrow();
    PrintWriter out = spec.commandLine().getOut();
    out.println("Gave notice to " + listed(answer.path("realms")) + ".");
    out.flush();
    if (!answer.path("unheard").isEmpty()) {
      throw new IOException(
          "players may have missed it on the nodes that did not answer: "
              + listed(answer.path("unheard")));
    }
    return ExitCode.OK;
  }

  private static String listed(JsonNode names) {
    return names.valueStream().map(JsonNode::asText).collect(Collectors.joining(", "));
  }
}
