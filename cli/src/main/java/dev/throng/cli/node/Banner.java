package dev.throng.cli.node;

import dev.throng.cli.workers.Workers.Listing;
import dev.throng.engine.Game;
import dev.throng.server.settings.FilesSettings;
import dev.throng.server.settings.Settings;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a node writes to standard output once it runs. Scripts wait for its last line. */
final class Banner {
  private Banner() {}

  static void print(PrintWriter out, Game game, Settings settings, Endpoints at) {
    print(out, game, settings, at, List.of());
  }

  static void print(
      PrintWriter out, Game game, Settings settings, Endpoints at, List<Listing> workers) {
    out.println("Throng is running " + game.name());
    URI http = at.api();
    if (http != null && settings.runs(Settings.Role.API)) {
      boolean playable = Files.exists(Checkout.PLAY_CLIENT.resolve("index.html"));
      line(out, "play", playable ? http + "/play" : "(not built)");
      line(out, "api", http);
    }
    if (http != null) {
      line(out, "files", settings.runs(Settings.Role.FILES) ? manifest(http) : "(on other nodes)");
    }
    if (at.game() != null) {
      line(out, "game", at.game().getAuthority());
    }
    line(out, "admin", at.admin());
    line(out, "metrics", at.ops() + "/metrics");
    line(out, "data", settings.data().toAbsolutePath().normalize());
    finish(out, workers);
  }

  static void printWorkers(
      PrintWriter out, Game game, @Nullable URI http, URI ops, List<Listing> workers) {
    out.println("Throng is running " + game.name());
    if (http != null) {
      line(out, "files", manifest(http));
    }
    line(out, "metrics", ops + "/metrics");
    finish(out, workers);
  }

  static void printFiles(PrintWriter out, Path game, URI http, URI ops) {
    out.print(
        """
        Throng is serving the client files of %s
          files    %s
          metrics  %s/metrics
        Ready. Stop with Ctrl-C.
        """
            .formatted(game.toAbsolutePath().normalize(), manifest(http), ops));
    out.flush();
  }

  private static void finish(PrintWriter out, List<Listing> workers) {
    for (Listing worker : workers) {
      line(
          out,
          "worker" + worker.number(),
          worker.game().getAuthority() + "  " + worker.ops() + "/metrics");
    }
    out.println("Ready. Stop with Ctrl-C.");
    out.flush();
  }

  private static void line(PrintWriter out, String name, Object value) {
    out.printf("  %-8s %s%n", name, value);
  }

  private static String manifest(URI http) {
    return http + FilesSettings.OWN_URL + "/manifest.json";
  }
}
