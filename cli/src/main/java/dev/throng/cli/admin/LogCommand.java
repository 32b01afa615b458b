package dev.throng.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.cli.audit.Moments;
import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code throng admin log}. */
@Command(name = "log", description = "List what staff and operators have done, or tried to.")
final class LogCommand extends ModerationCommand {
  @Option(
      names = "--from",
      paramLabel = "WHOM",
      description = "Only this account's deeds; id:0 for operators'.")
  @Nullable String from;

  @Option(names = "--deed", paramLabel = "DEED", description = "Such as ban or give.")
  @Nullable String deed;

  @Option(names = "--outcome", paramLabel = "OUTCOME", description = "done, refused or begun.")
  @Nullable String outcome;

  @Option(
      names = "--since",
      paramLabel = "TIME",
      converter = Moments.class,
      description = "Such as 2026-01-31 or 2026-01-31T06:00:00Z.")
  @Nullable Instant since;

  @Option(
      names = "--until",
      paramLabel = "TIME",
      converter = Moments.class,
      description = "Only what came before it.")
  @Nullable Instant until;

  @Mixin Paging paging = new Paging();

  @Override
  JsonNode ask() throws IOException, DocumentException, InterruptedException {
    set("from", from);
    set("deed", deed);
    set("outcome", outcome);
    set("sinceMs", since == null ? null : since.toEpochMilli());
    set("untilMs", until == null ? null : until.toEpochMilli());
    paging.addTo(this);
    return get("/admin/log");
  }

  @Override
  List<String> describe(JsonNode answer) {
    var table =
        new Table("ENTRY", "WHEN", "BY", "ROLE", "DEED", "WHOM", "DETAIL", "REASON", "OUTCOME");
    for (JsonNode row : answer.path("entries")) {
      boolean explained = !row.path("message").asText().isEmpty();
      table.add(
          text(row, "id"),
          time(row, "atMs"),
          text(row, "by"),
          text(row, "role"),
          text(row, "deed"),
          text(row, "whom"),
          text(row, "detail"),
          text(row, "reason"),
          text(row, "outcome") + (explained ? ": " + text(row, "message") : ""));
    }
    return table.lines();
  }
}
