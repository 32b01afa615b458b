package dev.throng.cli.node;

import dev.throng.engine.Game;
import dev.throng.server.settings.FilesSettings;
import dev.throng.server.settings.Settings;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a node writes to standard output once it runs. Scripts wait for its last line. */
final class Banner {
  private Banner() {}

  static void print(PrintWriter out, Game game, Settings settings, Endpoints at) {
    boolean playable = Files.exists(Checkout.PLAY_CLIENT.resolve("index.html"));
    out.print(
        """
        Throng is running %s
          play     %s
          api      %s
          files    %s
          game     %s
          admin    %s
          metrics  %s/metrics
          data     %s
        Ready. Stop with Ctrl-C.
        """
            .formatted(
                game.name(),
                playable ? at.api() + "/play" : "(not built)",
                at.api(),
                settings.runs(Settings.Role.FILES) ? manifest(at.api()) : "(on other nodes)",
                at.game().getAuthority(),
                at.admin(),
                at.ops(),
                settings.data().toAbsolutePath().normalize()));
    out.flush();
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

  private static String manifest(URI http) {
    return http + FilesSettings.OWN_URL + "/manifest.json";
  }
}
