package dev.throng.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code throng admin resolve}. */
@Command(name = "resolve", description = "Close a report.")
final class ResolveCommand extends ModerationCommand {
  @Parameters(index = "0", paramLabel = "NUMBER", description = "The report's.")
  long number;

  @Parameters(index = "1..*", paramLabel = "NOTE", description = "What was done about it.")
  List<String> note = new ArrayList<>();

  @Override
  JsonNode ask() throws IOException, DocumentException, InterruptedException {
    set("note", String.join(" ", note));
    return post("/admin/reports/" + number + "/resolve");
  }

  @Override
  List<String> describe(JsonNode answer) {
    return List.of("Report " + number + " is closed.");
  }
}
