package dev.throng.cli.node;

import dev.throng.content.document.DocumentException;
import dev.throng.server.files.FileRole;
import dev.throng.server.http.JsonServer;
import dev.throng.server.ops.Metrics;
import dev.throng.server.ops.OpsServer;
import dev.throng.server.settings.PemIdentity;
import dev.throng.server.settings.Settings;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * A node with no database: probes, metrics and, if it has it, the files role. It reads nothing of
 * the game but its client folder, and saves nothing.
 */
final class FilesNode {
  /** What the process does while they serve. The URL of the files is null without that role. */
  interface Life {
    void live(Probes probes, MeterRegistry meters, @Nullable URI http, URI ops)
        throws IOException, InterruptedException;
  }

  private FilesNode() {}

  /** Serves until the process is told to stop. */
  static void run(Settings settings, Path game, PrintWriter out)
      throws IOException, DocumentException, InterruptedException {
    if (!Files.isDirectory(game)) {
      throw new IOException(game + ": there is no such game folder");
    }
    Ports.checkFree(settings);
    run(
        settings,
        game,
        (probes, _, http, ops) -> {
          probes.running(() -> true, List::of);
          StopSignal stop = StopSignal.trap();
          Banner.printFiles(out, game, Objects.requireNonNull(http), ops);
          stop.await();
          probes.stopping();
        });
  }

  static void run(Settings settings, Path game, Life life)
      throws IOException, DocumentException, InterruptedException {
    SSLContext tls = settings.tls().load().map(PemIdentity::context).orElse(null);
    Probes probes = new Probes();
    try (Metrics metrics = new Metrics();
        OpsServer ops = OpsServer.start(settings.ops(), metrics, probes);
        FileRole files =
            settings.runs(Settings.Role.FILES)
                ? new FileRole(settings, game, metrics.registry())
                : null;
        JsonServer http = files == null ? null : files.listen(tls)) {
      String scheme = tls == null ? "http:" : "https:";
      life.live(
          probes,
          metrics.registry(),
          http == null ? null : Endpoints.url(scheme, settings.bindAddress(), http.port()),
          Endpoints.url("http:", settings.ops().bindAddress(), ops.port()));
    }
  }
}
