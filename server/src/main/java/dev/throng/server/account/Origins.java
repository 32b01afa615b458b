package dev.throng.server.account;

import dev.throng.server.settings.Settings;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.net.InetAddress;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which web pages may call the API and open a WebSocket to the game port. */
public final class Origins {
  private static final Pattern FORM =
      Pattern.compile("([a-z][a-z0-9+.-]*)://([\\w.-]+|\\[[0-9a-f:.]+])(?::(\\d{1,5}))?");
  private static final Set<String> WEB = Set.of("http", "https");

  private final Settings settings;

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
  }

  /** Whether the origin is listed, or is this server's own. */
  public boolean allows(String origin, int apiPort) {
    return isListed(origin) || Origin.parse(origin).filter(at -> isOwn(at, apiPort)).isPresent();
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
    if (origin.host().equalsIgnoreCase(settings.advertisedHost())) {
      return true;
    }
    // Off loopback and with no advertised host, the server cannot know what it is called.
    boolean hasAnyName =
        settings.advertisedHost() == null && !settings.bindAddress().isLoopbackAddress();
    return origin.port() == apiPort && (hasAnyName || isThisMachine(origin.host()));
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
