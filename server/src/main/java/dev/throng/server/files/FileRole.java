package dev.throng.server.files;

import dev.throng.server.http.JsonServer;
import dev.throng.server.http.Route;
import dev.throng.server.proxy.Proxies;
import dev.throng.server.settings.FilesSettings;
import dev.throng.server.settings.Settings;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** The files role. It shares the api role's port, or has that port to itself. */
public final class FileRole implements AutoCloseable {
  static final String PATH = FilesSettings.OWN_URL;

  private final Settings settings;
  private final MeterRegistry meters;
  private final Catalog catalog;
  private final List<Route> routes;

  /** Hashes every file in the game's {@code client} folder, if it has one. */
  public FileRole(Settings settings, Path game, MeterRegistry meters) {
    this.settings = settings;
    this.meters = meters;
    catalog = Catalog.open(game, settings.files().rescanInterval(), meters);
    routes = new FileRoutes(settings, catalog, meters).all();
  }

  public List<Route> routes() {
    return routes;
  }

  /** Whether {@link #admit} should see the request, in place of the port's other rules. */
  public static boolean owns(Context request) {
    return request.path().startsWith(PATH + "/");
  }

  /** Lets any page read the files, which need no login, and answers its preflight. */
  public static void admit(Context request) {
    request
        .header("Access-Control-Allow-Origin", "*")
        .header("Access-Control-Expose-Headers", "Accept-Ranges, Content-Range, ETag, Retry-After")
        .header("Cross-Origin-Resource-Policy", "cross-origin")
        // An HTML or SVG file must not run as a page of the origin that holds players' logins.
        .header("Content-Security-Policy", "default-src 'none'; sandbox");
    if (request.method().equals(HandlerType.OPTIONS)) {
      request
          .header("Access-Control-Allow-Methods", "GET, HEAD")
          .header("Access-Control-Allow-Headers", "If-Match, If-None-Match, If-Range, Range")
          .header("Access-Control-Max-Age", "86400")
          .status(HttpStatus.NO_CONTENT)
          .skipRemainingHandlers();
    }
  }

  /**
   * Serves on a node that has no api role.
   *
   * @param tls null for plain text
   * @throws java.net.BindException if the port is taken
   */
  public JsonServer listen(@Nullable SSLContext tls) throws IOException {
    InetSocketAddress address =
        new InetSocketAddress(settings.bindAddress(), settings.api().port());
    return new JsonServer(
        "files", address, tls, Proxies.ofApi(settings.proxy()), FileRole::admit, routes, meters);
  }

  @Override
  public void close() {
    catalog.close();
  }
}
