package dev.throng.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.content.document.DocumentException;
import dev.throng.server.social.moderation.Transcript;
import dev.throng.server.store.social.moderation.Report;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code throng admin reports}. */
@Command(name = "reports", description = "List players' reports, or show one with its chat.")
final class ReportsCommand extends ModerationCommand {
  @Parameters(arity = "0..1", paramLabel = "NUMBER", description = "Leave it out for the list.")
  @Nullable Long number;

  @Option(names = "--all", description = "List the closed ones too.")
  boolean all;

  @Option(names = "--from", paramLabel = "WHOM", description = "Only those that this account made.")
  @Nullable String from;

  @Mixin Paging paging = new Paging();

  @Override
  JsonNode ask() throws IOException, DocumentException, InterruptedException {
    if (number != null) {
      return get("/admin/reports/" + number);
    }
    set("status", all ? "any" : "open");
    set("from", from);
    paging.addTo(this);
    return get("/admin/reports");
  }

  @Override
  List<String> describe(JsonNode answer) throws IOException {
    if (number != null) {
      return Transcript.of(AdminClient.read(answer.path("report"), Report.class));
    }
    var table = new Table("NUMBER", "FILED", "STATUS", "REALM", "FROM", "ABOUT", "REASON");
    for (JsonNode row : answer.path("reports")) {
      table.add(
          text(row, "id"),
          time(row, "filedMs"),
          row.path("closedMs").asLong() == 0 ? "open" : "closed",
          text(row, "serverId"),
          text(row.path("reporter"), "name"),
          text(row.path("subject"), "name"),
          text(row, "reason"));
    }
    return table.lines();
  }
}
