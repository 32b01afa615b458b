package dev.throng.server.account;

import static io.javalin.http.HandlerType.GET;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.engine.ClientVersion;
import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.http.Route;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.MimeTypes;

/** What is served as it is: the play client and the API's description. */
final class Pages {
  /**
   * The game port is another origin, on a host that the page learns only later. A downloaded
   * model's parts are at blob: and data: URLs.
   */
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:;"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " connect-src 'self' ws: wss: blob: data:";

  /** Starts with no dot, so it is neither a hidden file nor a way out of the folder. */
  private static final Pattern FILE_NAME = Pattern.compile("[\\w-][\\w.-]{0,200}");

  private static final String HTML = "text/html; charset=utf-8";

  /**
   * The play client fits every version of a game, so it is given the one that the game demands as
   * the page is loaded. A page that is told to update then needs only a reload.
   */
  private static final String VERSION_SLOT = "{{clientVersion}}";

  private final Path playFolder;
  private final String policy;
  private final Supplier<ClientVersion> oldestClient;

  Pages(Path playFolder, List<String> fileOrigins, Supplier<ClientVersion> oldestClient) {
    this.oldestClient = oldestClient;
    policy = (POLICY + " " + String.join(" ", fileOrigins)).strip();
    this.playFolder = playFolder;
  }

  List<Route> all() {
    return List.of(
        new Route(
            GET,
            "/openapi.json",
            request -> request.contentType("application/json").result(resource("openapi.json"))),
        new Route(GET, "/play", this::index),
        new Route(GET, "/play/<file>", request -> send(request, request.pathParam("file"))));
  }

  private void index(Context request) throws IOException {
    if (Files.isRegularFile(playFolder.resolve("index.html"))) {
      send(request, "index.html");
    } else {
      secure(request)
          .status(HttpStatus.NOT_FOUND)
          .contentType(HTML)
          .result(resource("unbuilt.html"));
    }
  }

  private void send(Context request, String file) throws IOException {
    if (!Arrays.stream(file.split("/", -1)).allMatch(FILE_NAME.asMatchPredicate())
        || !Files.isRegularFile(playFolder.resolve(file))) {
      throw new Refusal(Code.NOT_FOUND, "The play client has no such file.");
    }
    String type = MimeTypes.DEFAULTS.getMimeByExtension(file);
    // The build names each asset after its contents.
    String caching = file.startsWith("assets/") ? "max-age=31536000, immutable" : "no-cache";
    secure(request)
        .header("Cache-Control", caching)
        .header("Vary", "Origin, Accept-Encoding")
        .contentType(
            file.endsWith(".html")
                ? HTML
                : Objects.requireNonNullElse(type, "application/octet-stream"));
    Path path = playFolder.resolve(file);
    if (file.equals("index.html")) {
      String page = Files.readString(path).replace(VERSION_SLOT, oldestClient.get().toString());
      request.result(page.getBytes(UTF_8));
    } else {
      request.result(Files.newInputStream(path));
    }
  }

  private Context secure(Context request) {
    return request
        .header("Content-Security-Policy", policy)
        .header("Referrer-Policy", "no-referrer");
  }

  private static InputStream resource(String name) {
    return Objects.requireNonNull(Pages.class.getResourceAsStream(name), name);
  }
}
