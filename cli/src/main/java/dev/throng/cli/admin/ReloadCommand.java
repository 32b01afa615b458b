package dev.throng.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.cli.node.NodeOptions;
import dev.throng.content.document.DocumentException;
import dev.throng.server.settings.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code throng admin reload}. */
@Command(
    name = "reload",
    description = {
      "Swap in the game's changed rules and scripts, with nobody disconnected.",
      "The server reads its game folder again. If the new version has faults or needs a restart,"
          + " this says why and exits with 1, and the old version keeps running.%n"
    },
    footer = AdminCommand.FOOTER,
    sortOptions = false,
    sortSynopsis = false)
final class ReloadCommand implements Callable<Integer> {
  private static final String UNCHANGED =
      "\nnothing was reloaded, and the old version keeps running";

  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, DocumentException, InterruptedException {
    Settings settings = options.settings();
    // Longer than the server waits, so that it is the one to say why time ran out.
    Duration patience = settings.reload().patience(settings.realms().size()).plusSeconds(10);
    AdminClient.Reply reply = new AdminClient(settings).post("/admin/reload", patience);
    if (!reply.code().isEmpty()) {
      throw new IOException(explain(reply));
    }
    PrintWriter out = spec.commandLine().getOut();
    out.println("Reloaded the game.");
    for (JsonNode realm : reply.body().path("restartedRealms")) {
      out.printf(
          "The zone of %s failed, and restarts with the new version. The server's log says why.%n",
          realm.asText());
    }
    out.flush();
    return ExitCode.OK;
  }

  private static String explain(AdminClient.Reply refusal) {
    return switch (refusal.code()) {
      case "BROKEN_GAME" -> refusal.message() + UNCHANGED;
      case "NEEDS_RESTART" -> refusal.message() + "\nthat needs a restart" + UNCHANGED;
      default -> refusal.message();
    };
  }
}
