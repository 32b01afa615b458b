package dev.throng.server.ops;

import dev.throng.server.settings.OpsSettings;
import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinBindException;
import java.io.IOException;
import java.net.BindException;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Serves {@code /metrics}, {@code /health} and {@code /ready}. */
public final class OpsServer implements AutoCloseable {
  private static final String PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8";
  private static final int MAX_THREADS = 16;

  private final Javalin http;

  private OpsServer(Javalin http) {
    this.http = http;
  }

  /**
   * Binds the port and answers at once, so that probes can watch the rest of the node start.
   *
   * @throws BindException if the port is taken
   */
  public static OpsServer start(OpsSettings settings, Metrics metrics, Status status)
      throws IOException {
    Map<String, Handler> routes =
        Map.of(
            "/metrics", request -> request.contentType(PROMETHEUS_TEXT).result(metrics.scrape()),
            "/health", request -> answer(request, status.whyUnhealthy()),
            "/ready", request -> answer(request, status.whyNotReady()));
    QueuedThreadPool threads = new QueuedThreadPool(MAX_THREADS, 2);
    threads.setName("ops");
    Javalin http =
        Javalin.create(
            config -> {
              config.startup.showJavalinBanner = false;
              config.startup.showOldJavalinVersionWarning = false;
              config.jetty.threadPool = threads;
              routes.forEach(config.routes::get);
              // Left alone, Javalin answers any HEAD with 200, whatever the probe would say.
              routes.forEach(config.routes::head);
            });
    try {
      return new OpsServer(http.start(settings.bindAddress().getHostAddress(), settings.port()));
    } catch (JavalinBindException e) {
      throw (BindException) new BindException(e.getMessage()).initCause(e);
    }
  }

  /** The port that was bound, which matters if the settings asked for 0. */
  public int port() {
    return http.port();
  }

  @Override
  public void close() {
    http.stop();
  }

  private static void answer(Context request, List<String> reasons) {
    if (reasons.isEmpty()) {
      request.json(Map.of("status", "ok"));
    } else {
      request
          .status(HttpStatus.SERVICE_UNAVAILABLE)
          .json(Map.of("status", "unavailable", "reasons", reasons));
    }
  }
}
