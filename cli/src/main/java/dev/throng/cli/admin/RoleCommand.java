package dev.throng.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code throng admin role}. */
@Command(name = "role", description = "Give an account a role, or list those that have one.")
final class RoleCommand extends ModerationCommand {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "WHOM",
      description = "Leave it out for the list.")
  @Nullable String whom;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "ROLE",
      description = "moderator, gm or admin; player takes a role away.")
  String role = "";

  @Parameters(index = "2..*", paramLabel = "REASON", description = "For the staff log.")
  List<String> reason = new ArrayList<>();

  @Override
  JsonNode ask() throws IOException, DocumentException, InterruptedException {
    if (whom == null) {
      return get("/admin/staff");
    }
    set("whom", whom);
    set("role", role);
    set("reason", String.join(" ", reason));
    return post("/admin/role");
  }

  @Override
  List<String> describe(JsonNode answer) {
    if (whom != null) {
      return List.of(
          "%s (id:%s) has the role %s."
              .formatted(
                  text(answer, "whom"),
                  answer.get("accountId"),
                  role.strip().toLowerCase(Locale.ROOT)));
    }
    var table = new Table("ACCOUNT", "NAME", "ROLE", "SINCE");
    for (JsonNode row : answer.path("staff")) {
      table.add(
          "id:" + row.get("accountId"),
          text(row, "account"),
          text(row, "role"),
          time(row, "sinceMs"));
    }
    return table.lines();
  }
}
