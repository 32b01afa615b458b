package dev.throng.cli.node;

import dev.throng.content.document.DocumentException;
import dev.throng.engine.Game;
import dev.throng.server.postgres.EmbeddedDatabase;
import dev.throng.server.settings.Settings;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code throng dev}. */
@Command(
    name = "dev",
    description = {
      "Run a game on this machine, with a database of its own.",
      "Starts every role on loopback, keeps accounts and characters in an embedded PostgreSQL, and"
          + " prints the URL to play at.%n"
    },
    footer = NodeOptions.FOOTER,
    sortOptions = false,
    sortSynopsis = false)
public final class DevCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, DocumentException, InterruptedException {
    Settings settings = options.settings(_ -> {});
    Game game = options.game();
    Ports.checkFree(settings);
    if (settings.database() != null) {
      LoggerFactory.getLogger(DevCommand.class)
          .warn("The setting database is for 'throng serve'; 'throng dev' uses its own");
    }
    // Before the database starts, or a signal could leave it running.
    StopSignal stop = StopSignal.trap();
    try (EmbeddedDatabase database = EmbeddedDatabase.start(settings.data());
        Node node = Node.start(settings, game, database.url())) {
      Banner.print(spec.commandLine().getOut(), game, settings, node.endpoints());
      stop.await();
    }
    return ExitCode.OK;
  }
}
