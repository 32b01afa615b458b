package dev.throng.server.store.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * A database URL in libpq's form or in JDBC's. Both are taken apart here, since the driver logs the
 * whole of a URL that it dislikes, password included.
 */
public final class DatabaseUrl {
  private static final String HOST = "(?:[\\w.-]+|\\[[0-9A-Fa-f:.]+])(?::\\d{1,5})?";
  private static final Pattern FORM =
      Pattern.compile(
          "(?:(?<jdbc>jdbc:postgresql)|postgres|postgresql)://"
              + "(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?"
              + ("(?<hosts>" + HOST + "(?:," + HOST + ")*)")
              + "(?:/(?<name>[^?/@]*))?(?:\\?(?<query>.*))?");
  private static final String EXPECTED =
      "the database URL must look like postgres://USER:PASSWORD@HOST:5432/NAME,"
          + " with any of / ? % in the password written as %2F %3F %25";

  private final String hosts;
  private final String name;
  private final Map<PGProperty, String> properties = new EnumMap<>(PGProperty.class);

  private DatabaseUrl(Matcher url) throws IOException {
    hosts = url.group("hosts");
    name = url.group("name") == null ? "" : unescape(url.group("name"));
    if (url.group("user") != null) {
      properties.put(PGProperty.USER, unescape(url.group("user")));
    }
    if (url.group("password") != null) {
      properties.put(PGProperty.PASSWORD, unescape(url.group("password")));
    }
    String query = url.group("query") == null ? "" : url.group("query");
    for (String parameter : query.split("&", -1)) {
      if (!parameter.isEmpty()) {
        String[] pair = parameter.split("=", 2);
        String value = pair.length == 2 ? pair[1] : "";
        properties.put(
            property(pair[0]),
            unescape(url.group("jdbc") == null ? value : value.replace('+', ' ')));
      }
    }
  }

  public static DatabaseUrl parse(String text) throws IOException {
    Matcher url = FORM.matcher(text.strip());
    if (!url.matches() || !portsAreInRange(url.group("hosts"))) {
      throw new IOException(EXPECTED);
    }
    return new DatabaseUrl(url);
  }

  /**
   * Opens connections without a pool.
   *
   * @param silenceSeconds how long a read or a write may wait, unless the URL says; 0 for no limit
   */
  public PGSimpleDataSource dataSource(int silenceSeconds) {
    PGSimpleDataSource source = new PGSimpleDataSource();
    source.setUrl("jdbc:postgresql://" + hosts + "/");
    source.setDatabaseName(name);
    source.setApplicationName("throng");
    source.setConnectTimeout(5);
    source.setLoginTimeout(10);
    source.setSocketTimeout(silenceSeconds);
    source.setSocketFactory(WatchedSockets.class.getName());
    source.setTcpKeepAlive(true);
    // A failed statement's detail would quote the row, and so put hashes in the log.
    source.setLogServerErrorDetail(false);
    properties.forEach(source::setProperty);
    return source;
  }

  /** Where the database is, with no secret. */
  @Override
  public String toString() {
    return hosts + "/" + name;
  }

  private static boolean portsAreInRange(String hosts) {
    return Pattern.compile(":(\\d+)(?=,|$)")
        .matcher(hosts)
        .results()
        .mapToInt(port -> Integer.parseInt(port.group(1)))
        .allMatch(port -> port >= 1 && port <= 65_535);
  }

  /** Takes libpq's {@code connect_timeout} for the driver's {@code connectTimeout}, and so on. */
  private static PGProperty property(String key) throws IOException {
    return Arrays.stream(PGProperty.values())
        .filter(known -> known.getName().equalsIgnoreCase(key.replace("_", "")))
        .findFirst()
        .orElseThrow(
            () ->
                new IOException(
                    "the database URL has a parameter that the PostgreSQL driver does not know"
                        + (key.matches("[a-zA-Z_]{1,40}") ? ": " + key : "")));
  }

  private static String unescape(String text) throws IOException {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException quotesTheSecret) {
      throw new IOException(EXPECTED);
    }
  }
}
