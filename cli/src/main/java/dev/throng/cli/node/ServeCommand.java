package dev.throng.cli.node;

import static dev.throng.cli.node.NodeOptions.flag;

import dev.throng.content.document.DocumentException;
import dev.throng.engine.Game;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.SettingsLoader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code throng serve}. */
@Command(
    name = "serve",
    description = {
      "Run a game in production, on your PostgreSQL.",
      "Migrates the database and starts its roles. On SIGTERM it moves its zones to other nodes, if it can, saves everything else and exits"
          + " with 0, or else exits with 1 and names what it could not save.%n"
    },
    footer = NodeOptions.FOOTER,
    sortOptions = false,
    sortSynopsis = false)
public final class ServeCommand implements Callable<Integer> {
  static final String AS_WORKER = "--as-worker";

  @Spec CommandSpec spec = CommandSpec.create();

  @Option(
      names = "--role",
      paramLabel = "ROLES",
      description = "Any of api, zone and files. Default: all. Alone, files needs no database.")
  List<String> roles = new ArrayList<>();

  @Option(
      names = "--database",
      paramLabel = "URL",
      description =
          "postgres://USER:PASSWORD@HOST:5432/NAME. Required, here or as THRONG_DATABASE, which"
              + " keeps the password out of the process list.")
  @Nullable String database;

  @Option(
      names = "--redis",
      paramLabel = "URL",
      description =
          "redis://:PASSWORD@HOST:6379, or THRONG_REDIS. Every node of a cluster needs it.")
  @Nullable String redis;

  @Option(
      names = "--workers",
      paramLabel = "N",
      description = "Run the zone role in N processes, and restart those that fail. Needs --redis.")
  @Nullable Integer workers;

  @Option(names = AS_WORKER, hidden = true, description = "How --workers starts each of them.")
  boolean asWorker;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "The IP address for players; 0.0.0.0 for all. Default: 127.0.0.1")
  @Nullable String bind;

  @Option(
      names = "--tls-certificate",
      paramLabel = "PEM",
      description = "The certificate and its issuers, for TLS on HTTP, TCP and WebSocket.")
  @Nullable String certificate;

  @Option(names = "--tls-key", paramLabel = "PEM", description = "The certificate's private key.")
  @Nullable String key;

  @Option(
      names = "--allow-plain-text",
      description = "Allow --bind off loopback without TLS, as behind a proxy that ends TLS.")
  @Nullable Boolean allowPlainText;

  @Mixin GameArgument which = new GameArgument();
  @Mixin NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, DocumentException, InterruptedException {
    PrintWriter out = spec.commandLine().getOut();
    if (asWorker) {
      WorkerNode.run(options, which.orSample(), out);
      return ExitCode.OK;
    }
    Settings settings = settings();
    Path given = which.orSample();
    Path folder = GameArgument.folderOf(given);
    if (!settings.runs(Settings.Role.ZONE) && !settings.runs(Settings.Role.API)) {
      which.announceSample(out);
      FilesNode.run(settings, folder, out);
      return ExitCode.OK;
    }
    String url = settings.database();
    if (url == null) {
      throw new ParameterException(
          spec.commandLine(),
          "serve needs --database URL or THRONG_DATABASE; 'throng dev' brings its own database");
    }
    GameSource source = GameSource.read(given, settings, false);
    Game game = source.game();
    if (settings.workers().count() > 0) {
      which.announceSample(out);
      new ParentNode(settings, options, source, out).run(url);
      return ExitCode.OK;
    }
    Ports.checkFree(settings);
    if (settings.agones().enabled()) {
      FleetNode.run(settings, options, source, url, out);
      return ExitCode.OK;
    }
    try (Node node = Node.start(settings, source, url)) {
      // Until now there was nothing to save, so a signal could end a wait for the database at once.
      StopSignal stop = StopSignal.trap();
      which.announceSample(out);
      Banner.print(out, game, settings, node.endpoints());
      stop.await();
    }
    return ExitCode.OK;
  }

  Settings settings() throws DocumentException {
    return options.settings(this::addFlags);
  }

  private void addFlags(SettingsLoader loader) {
    flag(loader, "--role", "roles", roles.isEmpty() ? null : String.join(",", roles));
    flag(loader, "--database", "database", database);
    flag(loader, "--redis", "redis", redis);
    flag(loader, "--workers", "workers.count", workers);
    flag(loader, "--bind", "bind", bind);
    flag(loader, "--tls-certificate", "tls.certificate", certificate);
    flag(loader, "--tls-key", "tls.key", key);
    flag(loader, "--allow-plain-text", "allowPlainText", allowPlainText);
  }
}
