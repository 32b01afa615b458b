package dev.throng.server.account;

import dev.throng.server.settings.Settings;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.net.InetAddress;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Which web pages may call the API and open a WebSocket to the game port. */
public final class Origins {
  private static final Logger log = LoggerFactory.getLogger(Origins.class);

  private static final Pattern FORM =
      Pattern.compile("([a-z][a-z0-9+.-]*)://([\\w.-]+|\\[[0-9a-f:.]+])(?::(\\d{1,5}))?");
  private static final Set<String> WEB = Set.of("http", "https");

  /** Gives example.com of zone-1.example.com, and nothing of example.com or an IP address. */
  private static final Pattern DOMAIN = Pattern.compile("[^.]+\\.(.+\\.[a-z][^.]*)");

  private final Settings settings;
  private final List<String> names;

  /** In a cluster the page comes from another node, which is taken to be in the same domain. */
  private final List<String> domains;

  private final AtomicBoolean warned = new AtomicBoolean();

  private record Origin(String scheme, String host, int port) {
    static Optional<Origin> parse(String text) {
      Matcher parts = FORM.matcher(text.toLowerCase(Locale.ROOT));
      if (!parts.matches()) {
        return Optional.empty();
      }
      int usualPort = parts.group(1).equals("https") ? 443 : 80;
      int port = parts.group(3) == null ? usualPort : Integer.parseInt(parts.group(3));
      return Optional.of(
          new Origin(parts.group(1), parts.group(2).replaceAll("[\\[\\]]", ""), port));
    }
  }

  public Origins(Settings settings) {
    this.settings = settings;
    names =
        Stream.of(settings.advertisedHost(), settings.advertisedTlsName())
            .filter(Objects::nonNull)
            .map(name -> name.toLowerCase(Locale.ROOT))
            .toList();
    domains =
        names.stream()
            .map(DOMAIN::matcher)
            .filter(name -> inCluster() && name.matches())
            .map(name -> "." + name.group(1))
            .toList();
  }

  /** Whether the origin is listed, or is this server's own. */
  public boolean allows(String origin, int apiPort) {
    Optional<Origin> parsed = Origin.parse(origin);
    boolean allowed = isListed(origin) || parsed.filter(at -> isOwn(at, apiPort)).isPresent();
    // A browser keeps the reason from the page, so only the log can tell an operator.
    if (!allowed && parsed.isPresent() && !warned.getAndSet(true)) {
      log.warn(
          "A page from {} was refused a WebSocket. If it is yours, add it to api.allowedOrigins."
              + " Later refusals are not logged.",
          origin);
    }
    return allowed;
  }

  /** Adds the CORS headers for a listed origin, and answers its preflight. Our own needs none. */
  void answer(Context request) {
    request.header("Vary", "Origin");
    String origin = request.header("Origin");
    if (origin != null && isListed(origin)) {
      request.header("Access-Control-Allow-Origin", origin);
      request.header("Access-Control-Expose-Headers", "Retry-After");
      if (request.method().equals(HandlerType.OPTIONS)) {
        request.header("Access-Control-Allow-Methods", "GET, POST, DELETE");
        request.header("Access-Control-Allow-Headers", "Authorization, Content-Type");
        request.header("Access-Control-Max-Age", "600");
        request.status(HttpStatus.NO_CONTENT).skipRemainingHandlers();
      }
    }
  }

  private boolean isListed(String origin) {
    Optional<Origin> parsed = Origin.parse(origin);
    return settings.api().allowedOrigins().stream()
        .anyMatch(
            listed ->
                listed.equals("*") || (parsed.isPresent() && Origin.parse(listed).equals(parsed)));
  }

  private boolean isOwn(Origin origin, int apiPort) {
    if (!WEB.contains(origin.scheme())) {
      return false;
    }
    // At any port, since a proxy or a container may have moved it.
    if (names.contains(origin.host())
        || domains.stream().anyMatch(("." + origin.host())::endsWith)) {
      return true;
    }
    boolean local = settings.bindAddress().isLoopbackAddress();
    if (isThisMachine(origin.host())) {
      return origin.port() == apiPort || (local && inCluster());
    }
    // With nothing to go by, the server cannot know what the API's host is called.
    boolean hasAnyName = inCluster() ? domains.isEmpty() : settings.advertisedHost() == null;
    return origin.port() == apiPort && hasAnyName && !local;
  }

  private boolean inCluster() {
    return settings.redis() != null;
  }

  private boolean isThisMachine(String host) {
    try {
      InetAddress address = InetAddress.ofLiteral(host);
      return address.isLoopbackAddress() || address.equals(settings.bindAddress());
    } catch (IllegalArgumentException notAnAddress) {
      return host.equals("localhost");
    }
  }
}
