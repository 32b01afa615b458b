package dev.throng.cli.node;

import dev.throng.engine.Game;
import dev.throng.server.settings.Settings;
import java.io.PrintWriter;
import java.nio.file.Files;

/** All that a node writes to standard output. Scripts wait for its last line. */
final class Banner {
  private Banner() {}

  static void print(PrintWriter out, Game game, Settings settings, Endpoints at) {
    boolean playable = Files.exists(Checkout.PLAY_CLIENT.resolve("index.html"));
    out.print(
        """
        Throng is running %s
          play     %s
          api      %s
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
                at.game().getAuthority(),
                at.admin(),
                at.ops(),
                settings.data().toAbsolutePath().normalize()));
    out.flush();
  }
}
