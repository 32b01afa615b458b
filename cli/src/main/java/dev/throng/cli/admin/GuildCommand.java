package dev.throng.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code throng admin rename-guild} and {@code disband-guild}. */
@Command(footer = AdminCommand.FOOTER)
abstract class GuildCommand extends ModerationCommand {
  private static final String REASON = "Its members read it.";

  @Parameters(
      index = "0",
      paramLabel = "GUILD",
      description = "Its name. Quote one that has spaces.")
  String guild = "";

  private final String state;

  private GuildCommand(String state) {
    this.state = state;
  }

  abstract void addFields();

  @Override
  final JsonNode ask() throws IOException, DocumentException, InterruptedException {
    set("guild", guild);
    addFields();
    return post("/admin/" + spec.name());
  }

  @Override
  final List<String> describe(JsonNode answer) {
    return List.of(
        "%s of %s is %s.".formatted(text(answer, "guild"), text(answer, "serverId"), state));
  }

  @Command(name = "rename-guild", description = "Give a guild another name.")
  static final class Rename extends GuildCommand {
    @Parameters(index = "1", paramLabel = "NAME", description = "The new one.")
    String name = "";

    @Parameters(index = "2..*", arity = "1..*", paramLabel = "REASON", description = REASON)
    List<String> reason = new ArrayList<>();

    Rename() {
      super("renamed");
    }

    @Override
    void addFields() {
      set("name", name);
      set("reason", String.join(" ", reason));
    }
  }

  @Command(name = "disband-guild", description = "End a guild, for good.")
  static final class Disband extends GuildCommand {
    @Parameters(index = "1..*", arity = "1..*", paramLabel = "REASON", description = REASON)
    List<String> reason = new ArrayList<>();

    @Option(
        names = "--forfeit",
        description = "Even if its bank has goods, which nobody can then reach.")
    boolean forfeit;

    Disband() {
      super("disbanded");
    }

    @Override
    void addFields() {
      set("bank", forfeit ? "forfeit" : null);
      set("reason", String.join(" ", reason));
    }
  }
}
