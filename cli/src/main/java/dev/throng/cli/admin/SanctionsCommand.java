package dev.throng.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code throng admin sanctions}. */
@Command(name = "sanctions", description = "List the mutes and bans that hold.")
final class SanctionsCommand extends ModerationCommand {
  @Option(names = "--kind", paramLabel = "KIND", description = "Only mute, or only ban.")
  @Nullable String kind;

  @Mixin Paging paging = new Paging();

  @Override
  JsonNode ask() throws IOException, DocumentException, InterruptedException {
    set("kind", kind);
    paging.addTo(this);
    return get("/admin/sanctions");
  }

  @Override
  List<String> describe(JsonNode answer) {
    var table = new Table("KIND", "WHOM", "ACCOUNT", "SINCE", "ENDS", "BY", "REASON");
    for (JsonNode row : answer.path("sanctions")) {
      table.add(
          text(row, "kind"),
          text(row, "whom"),
          "id:" + row.get("accountId"),
          time(row, "sinceMs"),
          time(row, "untilMs"),
          text(row, "by"),
          text(row, "reason"));
    }
    return table.lines();
  }
}
