package dev.throng.cli.node;

import dev.throng.content.document.DocumentException;
import dev.throng.server.files.FileRole;
import dev.throng.server.http.JsonServer;
import dev.throng.server.ops.Metrics;
import dev.throng.server.ops.OpsServer;
import dev.throng.server.settings.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.net.ssl.SSLContext;

/** The files role alone. It reads nothing of the game but its client folder, and saves nothing. */
final class FilesNode {
  private FilesNode() {}

  /** Serves until the process is told to stop. */
  static void run(Settings settings, Path game, PrintWriter out)
      throws IOException, DocumentException, InterruptedException {
    if (!Files.isDirectory(game)) {
      throw new IOException(game + ": there is no such game folder");
    }
    Ports.checkFree(settings);
    SSLContext tls = settings.tls().load().orElse(null);
    Probes probes = new Probes();
    try (Metrics metrics = new Metrics();
        OpsServer ops = OpsServer.start(settings.ops(), metrics, probes);
        FileRole files = new FileRole(settings, game, metrics.registry());
        JsonServer http = files.listen(tls)) {
      probes.running(() -> true, List::of);
      StopSignal stop = StopSignal.trap();
      Banner.printFiles(
          out,
          game,
          Endpoints.url(tls == null ? "http:" : "https:", settings.bindAddress(), http.port()),
          Endpoints.url("http:", settings.ops().bindAddress(), ops.port()));
      stop.await();
      probes.stopping();
    }
  }
}
