package dev.throng.server.settings;

import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Required;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The hosts that scripts may send HTTP requests to. */
public record FetchSettings(List<Host> hosts) {
  public static final FetchSettings DEFAULT = new FetchSettings(List.of());

  private static final int MAX_HOSTS = 100;

  public FetchSettings {
    hosts = List.copyOf(hosts);
    Checks checks =
        new Checks()
            .that(
                "hosts", hosts.size() <= MAX_HOSTS, "must have at most " + MAX_HOSTS + " entries");
    Set<String> names = new HashSet<>();
    for (int i = 0; i < hosts.size(); i++) {
      boolean fresh = names.add(hosts.get(i).name());
      checks.that("hosts[" + i + "].name", fresh, "is the name of an earlier host");
    }
    checks.done();
  }

  /**
   * One host. Its URL and its headers may be secrets, so no message repeats them.
   *
   * @param name what scripts call it
   * @param url what each request's path and query are added to
   * @param headers sent with each request, in place of a script's own of those names
   * @param concurrent how many requests of this node may be under way; others wait
   * @param perSecond how many this node may make; others fail
   */
  public record Host(
      @Required String name,
      @Required String url,
      Map<String, String> headers,
      Duration timeout,
      int concurrent,
      int perSecond) {
    /** Java's client sets these itself. */
    private static final Pattern HEADER_NAME =
        Pattern.compile(
            "(?i)(?!(host|connection|content-length|transfer-encoding|expect|upgrade)$)[\\w-]{1,64}");

    public static final Host DEFAULT =
        new Host("unnamed", "https://example.com", Map.of(), Duration.ofSeconds(10), 16, 50);

    public Host {
      headers = Map.copyOf(headers);
      Checks checks =
          new Checks()
              .that(
                  "name",
                  name.matches("[\\w.-]{1,64}"),
                  "must be 1 to 64 letters, digits or any of _ . -")
              .that(
                  "url",
                  isUrl(url),
                  "must look like https://example.com/api, with no user, password or # part")
              .range("timeout", timeout, Duration.ofMillis(100), Duration.ofSeconds(30))
              .range("concurrent", concurrent, 1, 256)
              .range("perSecond", perSecond, 1, 1_000);
      headers.forEach(
          (header, value) ->
              checks
                  .that(
                      "headers",
                      HEADER_NAME.matcher(header).matches(),
                      "has a name that is no header's, or one that HTTP itself needs")
                  .that(
                      "headers",
                      value.matches("[ -~]*"),
                      "must each be one line of printable ASCII, unlike " + header));
      checks.done();
    }

    @Override
    public String toString() {
      return name;
    }

    private static boolean isUrl(String text) {
      try {
        var url = new URI(text);
        return text.matches("(?i)https?://[!-~]+")
            && url.getHost() != null
            && url.getPort() <= 65_535
            && url.getRawUserInfo() == null
            && url.getRawFragment() == null;
      } catch (URISyntaxException e) {
        return false;
      }
    }
  }
}
