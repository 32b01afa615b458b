package dev.throng.server.settings;

import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Required;
import dev.throng.engine.schema.Spelling;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files role, and where the api role sends clients for files.
 *
 * @param regions empty to send every client to this node
 * @param rescanInterval how old the manifest may be before a request has the folder read again
 */
public record FilesSettings(List<Region> regions, Duration rescanInterval, Limits limits) {
  /** Stands for the files role on the api role's own port, wherever a client reached that. */
  public static final String OWN_URL = "/files";

  public static final FilesSettings DEFAULT =
      new FilesSettings(List.of(), Duration.ofSeconds(1), Limits.DEFAULT);

  private static final int MAX_REGIONS = 32;

  public FilesSettings {
    regions = List.copyOf(regions);
    Checks checks =
        new Checks()
            .range("rescanInterval", rescanInterval, Duration.ZERO, Duration.ofHours(1))
            .that(
                "regions",
                regions.size() <= MAX_REGIONS,
                "must have at most " + MAX_REGIONS + " entries");
    List<String> ids = regions.stream().map(region -> lower(region.id())).toList();
    for (int i = 0; i < regions.size(); i++) {
      String key = "regions[" + i + "].";
      checks.that(key + "id", ids.indexOf(ids.get(i)) == i, "is the id of an earlier region");
      for (String other : regions.get(i).fallback()) {
        checks.that(
            key + "fallback",
            ids.contains(lower(other)),
            "has '" + other + "', which is no region" + Spelling.suggest(other, ids));
      }
    }
    checks.done();
  }

  private static String lower(String id) {
    return id.toLowerCase(Locale.ROOT);
  }

  /**
   * File servers that are near some players.
   *
   * @param servers in the order to try them; each is the URL that has {@code manifest.json} under
   *     it
   * @param fallback the regions to try next; the rest follow as they are listed
   */
  public record Region(@Required String id, @Required List<String> servers, List<String> fallback) {
    private static final int MAX_SERVERS = 8;

    /** Narrow, since the origin goes into a header. */
    private static final Pattern URL =
        Pattern.compile(
            "(?i)https?://(?:[a-z0-9][a-z0-9.-]*|\\[[0-9a-f:.]+])(?::(\\d{1,5}))?(?:/[\\w./~-]*)?");

    public static final Region DEFAULT = new Region("default", List.of(OWN_URL), List.of());

    public Region {
      servers = List.copyOf(servers);
      fallback = List.copyOf(fallback);
      Checks checks =
          new Checks()
              .that("id", id.matches("[\\w-]{1,32}"), "must be 1 to 32 letters, digits, - or _")
              .that(
                  "servers",
                  !servers.isEmpty() && servers.size() <= MAX_SERVERS,
                  "must have 1 to " + MAX_SERVERS + " entries");
      for (String server : servers) {
        checks.that(
            "servers",
            server.equals(OWN_URL) || isUrl(server),
            "must each look like https://cdn.example.com/files, or be /files for this node");
      }
      checks.done();
    }

    private static boolean isUrl(String text) {
      Matcher url = URL.matcher(text);
      return url.matches() && (url.group(1) == null || Integer.parseInt(url.group(1)) <= 65_535);
    }
  }

  /** How many requests may be under way; others are told to retry. */
  public record Limits(int downloads, int downloadsPerAddress) {
    public static final Limits DEFAULT = new Limits(2_000, 64);

    public Limits {
      new Checks()
          .range("downloads", downloads, 1, 10_000)
          .range("downloadsPerAddress", downloadsPerAddress, 1, 10_000)
          .done();
    }
  }
}
