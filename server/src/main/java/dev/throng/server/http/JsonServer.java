package dev.throng.server.http;

import dev.throng.server.http.Refusal.Code;
import dev.throng.server.proxy.Proxies;
import dev.throng.server.proxy.Refusals;
import dev.throng.server.shared.Unreachable;
import dev.throng.server.store.sql.Failures;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.json.JavalinJackson;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.time.Duration;
import java.util.List;
import javax.net.ssl.SSLContext;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An HTTP server on which every error is {@code {code, message, retryAfterMs?}}. */
public final class JsonServer implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(JsonServer.class);
  private static final int MAX_CONNECTIONS = 10_000;
  private static final int ACCEPT_BACKLOG = 4_096;
  private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(30);

  /** At the limit, idle connections make way for those that wait to be accepted. */
  private static final Duration IDLE_TIMEOUT_WHEN_FULL = Duration.ofSeconds(2);

  private final String name;
  private final MeterRegistry meters;
  private final int port;
  private final Javalin http;

  /** The same as the next, for a port that no proxy stands before. */
  public JsonServer(
      String name,
      InetSocketAddress address,
      @Nullable SSLContext tls,
      Handler gate,
      List<Route> routes,
      MeterRegistry meters)
      throws IOException {
    this(name, address, tls, Proxies.NONE, gate, routes, meters);
  }

  /**
   * Binds the port and serves.
   *
   * @param name the {@code api} label of its metrics
   * @param tls null for plain text
   * @param gate sees every request first, and may refuse it
   * @throws java.net.BindException if the port is taken
   */
  public JsonServer(
      String name,
      InetSocketAddress address,
      @Nullable SSLContext tls,
      Proxies proxies,
      Handler gate,
      List<Route> routes,
      MeterRegistry meters)
      throws IOException {
    this.name = name;
    this.meters = meters;
    // Bound here, where a port in use is an exception and not also lines in Javalin's log.
    ServerSocketChannel channel = ServerSocketChannel.open();
    try {
      channel.setOption(StandardSocketOptions.SO_REUSEADDR, true).bind(address, ACCEPT_BACKLOG);
      port = channel.socket().getLocalPort();
      http =
          Javalin.start(
              config -> {
                listen(config, channel, tls, proxies);
                route(config, gate, routes);
              });
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  public int port() {
    return port;
  }

  @Override
  public void close() {
    http.stop();
  }

  private void listen(
      JavalinConfig config,
      ServerSocketChannel channel,
      @Nullable SSLContext tls,
      Proxies proxies) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.concurrency.useVirtualThreads = true;
    config.jetty.addConnector((server, http) -> connector(server, http, channel, tls, proxies));
    config.jetty.modifyServer(
        server -> {
          NetworkConnectionLimit limit = new NetworkConnectionLimit(MAX_CONNECTIONS, server);
          limit.setEndPointIdleTimeout(IDLE_TIMEOUT_WHEN_FULL.toMillis());
          server.addBean(limit);
          server.setErrorHandler(JsonServer::refuseUnparsed);
        });
  }

  private ServerConnector connector(
      Server server,
      HttpConfiguration http,
      ServerSocketChannel channel,
      @Nullable SSLContext tls,
      Proxies proxies) {
    // Left alone, Jetty takes a header for an earlier one that differs only in case, tokens too.
    http.setHeaderCacheCaseSensitive(true);
    ServerConnector connector;
    if (tls == null) {
      connector = new ServerConnector(server, new HttpConnectionFactory(http));
    } else {
      SslContextFactory.Server context = new SslContextFactory.Server();
      context.setSslContext(tls);
      http.addCustomizer(new SecureRequestCustomizer(/* sniHostCheck= */ false));
      connector = new ServerConnector(server, context, new HttpConnectionFactory(http));
    }
    connector.addFirstConnectionFactory(
        new ProxyDoor(
            proxies, connector.getDefaultConnectionFactory(), new Refusals("api", meters)));
    connector.setIdleTimeout(IDLE_TIMEOUT.toMillis());
    try {
      connector.open(channel);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return connector;
  }

  private void route(JavalinConfig config, Handler gate, List<Route> routes) {
    config.http.prefer405over404 = true;
    config.jsonMapper(new JavalinJackson(Body.JSON, /* useVirtualThreads= */ true));
    config.routes.before(
        request ->
            request
                .header("Cache-Control", "no-store")
                .header("X-Content-Type-Options", "nosniff"));
    config.routes.before(gate);
    for (Route route : routes) {
      config.routes.addHttpHandler(route.method(), route.path(), route.handler());
      if (route.method().equals(HandlerType.GET)) {
        config.routes.head(route.path(), route.handler());
      }
    }
    config.routes.exception(HttpResponseException.class, this::refuse);
    config.routes.exception(Exception.class, this::refuse);
    config.requestLogger.http(
        (request, _) -> {
          String status = Integer.toString(request.statusCode());
          meters.counter("throng.http.requests", "api", name, "status", status).increment();
        });
  }

  private void refuse(Exception failure, Context request) {
    Refusal refusal = asRefusal(failure);
    meters.counter("throng.http.refusals", "api", name, "code", refusal.code().name()).increment();
    if (refusal.retryAfter() != null) {
      long seconds = Math.max(1, Math.ceilDiv(refusal.retryAfter().toMillis(), 1_000));
      request.header("Retry-After", Long.toString(seconds));
    }
    if (refusal.code() == Code.BAD_TOKEN) {
      request.header("WWW-Authenticate", "Bearer");
    }
    request.status(refusal.code().status()).json(refusal.body());
  }

  private Refusal asRefusal(Exception failure) {
    if (failure instanceof Refusal refusal) {
      return refusal;
    }
    if (failure instanceof HttpResponseException unrouted) {
      return unrouted.getStatus() == HttpStatus.METHOD_NOT_ALLOWED_405
          ? new Refusal(Code.METHOD_NOT_ALLOWED, "This route does not take that method.")
          : new Refusal(Code.NOT_FOUND, "There is no such route.");
    }
    if (failure instanceof Unreachable || failure.getCause() instanceof Unreachable) {
      log.debug("Redis failed a request: {}", failure.getMessage());
      return Refusal.unavailable("The cache");
    }
    if (Failures.isOutage(failure)) {
      log.debug("The database failed a request: {}", Failures.describe(failure));
      return Refusal.unavailable("The database");
    }
    log.error("A request to the {} API failed", name, failure);
    return new Refusal(Code.INTERNAL, "The server failed; its log says why.");
  }

  /** Answers what Jetty turns away before any route, such as a broken path or endless headers. */
  private static boolean refuseUnparsed(Request request, Response response, Callback done)
      throws IOException {
    int status = response.getStatus();
    Code code =
        switch (status) {
          case 404 -> Code.NOT_FOUND;
          case 413, 414, 431 -> Code.TOO_LARGE;
          case 500 -> Code.INTERNAL;
          case 503 -> Code.UNAVAILABLE;
          default -> Code.BAD_REQUEST;
        };
    String reason = HttpStatus.getMessage(status) + ".";
    response.getHeaders().put("Content-Type", "application/json");
    response.write(
        true, ByteBuffer.wrap(Body.JSON.writeValueAsBytes(new Refusal(code, reason).body())), done);
    return true;
  }
}
