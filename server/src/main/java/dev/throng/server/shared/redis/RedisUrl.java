package dev.throng.server.shared.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.content.document.DocumentException;
import dev.throng.server.settings.PemIdentity;
import io.lettuce.core.RedisException;
import io.lettuce.core.RedisURI;
import io.lettuce.core.SslOptions;
import io.lettuce.core.SslVerifyMode;
import io.netty.handler.ssl.SslContextBuilder;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where Redis is, and how to log in. It is parsed here, since {@link java.net.URI} refuses a host
 * with an underscore, and quotes the password when it does.
 */
final class RedisUrl {
  private static final int DEFAULT_PORT = 6379;
  private static final List<String> FILES = List.of("ca", "cert", "key");
  private static final Pattern SHAPE =
      Pattern.compile(
          """
          (?:redis|valkey)(?<tls>s)?://
          (?: (?:(?<user>[^:]*):)? (?<password>.*) @ )?
          (?: (?<host>[\\w.-]+) | \\[(?<ipv6>[\\p{XDigit}:.]+)] )
          (?: :(?<port>\\d{1,5}) )?
          (?: /(?<database>\\d{1,5})? )?
          (?: \\?(?<query>.*) )?
          """,
          Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);

  private final RedisURI uri;
  private final Map<String, String> parameters;

  private RedisUrl(RedisURI uri, Map<String, String> parameters) {
    this.uri = uri;
    this.parameters = parameters;
  }

  static RedisUrl parse(String url) throws IOException {
    Matcher parts = SHAPE.matcher(url.strip());
    if (!parts.matches()) {
      throw wrong(
          "must look like redis://USER:PASSWORD@HOST:6379/0, or rediss:// for TLS, with one host");
    }
    int port = numberOr(parts.group("port"), DEFAULT_PORT);
    if (port < 1 || port > 65_535) {
      throw wrong("must have a port from 1 to 65535");
    }
    String host = Objects.requireNonNullElse(parts.group("host"), parts.group("ipv6"));
    RedisURI.Builder uri =
        RedisURI.Builder.redis(host, port)
            .withDatabase(numberOr(parts.group("database"), 0))
            .withSsl(parts.group("tls") != null)
            .withVerifyPeer(SslVerifyMode.FULL)
            .withTimeout(Link.TIMEOUT);
    String user = decode(parts.group("user"));
    String password = decode(parts.group("password"));
    if (!user.isEmpty()) {
      uri.withAuthentication(user, password);
    } else if (!password.isEmpty()) {
      uri.withPassword(password.toCharArray());
    }
    return new RedisUrl(uri.build(), parameters(parts.group("query"), parts.group("tls") != null));
  }

  RedisURI uri() {
    return uri;
  }

  String keyPrefix() {
    return parameters.getOrDefault("prefix", "throng") + ":";
  }

  /** All of a server's databases share its channels, so the number is part of their names. */
  String channelPrefix() {
    return keyPrefix() + uri.getDatabase() + ":";
  }

  /** The files are read again for each connection, so they can be replaced while a node runs. */
  SslOptions tls() throws IOException {
    try {
      readFiles(SslContextBuilder.forClient());
    } catch (RedisException e) {
      throw wrong("names a file that cannot be used: " + e.getMessage());
    }
    return SslOptions.builder().jdkSslProvider().sslContext(this::readFiles).build();
  }

  /** Holds no password. */
  @Override
  public String toString() {
    String host = uri.getHost();
    return "Redis at " + (host.contains(":") ? "[" + host + "]" : host) + ":" + uri.getPort();
  }

  private void readFiles(SslContextBuilder tls) {
    String ca = parameters.get("ca");
    String cert = parameters.get("cert");
    String key = parameters.get("key");
    try {
      if (ca != null) {
        tls.trustManager(PemIdentity.readChain(Path.of(ca)));
      }
      if (cert != null && key != null) {
        tls.keyManager(PemIdentity.read(Path.of(cert), Path.of(key)).keys());
      }
    } catch (DocumentException | InvalidPathException e) {
      throw new RedisException(e.getMessage());
    }
  }

  private static Map<String, String> parameters(@Nullable String query, boolean tls)
      throws IOException {
    Map<String, String> parameters = new HashMap<>();
    for (String pair : query == null || query.isEmpty() ? new String[0] : query.split("&", -1)) {
      String[] sides = pair.split("=", 2);
      if (sides.length < 2 || !(FILES.contains(sides[0]) || sides[0].equals("prefix"))) {
        throw wrong("takes only the parameters prefix=NAME, ca=FILE, cert=FILE and key=FILE");
      }
      if (FILES.contains(sides[0]) && !tls) {
        throw wrong("has " + sides[0] + "=, so it must begin with rediss://");
      }
      if (parameters.put(sides[0], decode(sides[1])) != null) {
        throw wrong("has " + sides[0] + "= twice");
      }
    }
    if (parameters.containsKey("cert") != parameters.containsKey("key")) {
      throw wrong("must have both cert= and key=, or neither");
    }
    if (!parameters.getOrDefault("prefix", "any").matches("[\\w.-]{1,64}")) {
      throw wrong("must have a prefix of 1 to 64 letters, digits, dots, dashes and underscores");
    }
    return parameters;
  }

  /** A plus stands for itself, and so does a percent sign that begins no escape. */
  private static String decode(@Nullable String text) {
    return text == null
        ? ""
        : URLDecoder.decode(
            text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }

  private static int numberOr(@Nullable String digits, int otherwise) {
    return digits == null ? otherwise : Integer.parseInt(digits);
  }

  private static IOException wrong(String how) {
    return new IOException("the Redis URL " + how);
  }
}
