package dev.throng.server.account;

import static io.javalin.http.HandlerType.GET;

import dev.throng.server.http.Route;
import dev.throng.server.settings.FilesSettings;
import dev.throng.server.settings.FilesSettings.Region;
import dev.throng.server.settings.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells clients where to get the game's files. */
final class FileServers {
  private final List<Region> regions;

  record Server(String url, String region) {}

  FileServers(Settings settings) {
    List<Region> listed = settings.files().regions();
    regions =
        listed.isEmpty() && settings.runs(Settings.Role.FILES) ? List.of(Region.DEFAULT) : listed;
  }

  Route route() {
    return Route.json(
        GET, "/file-servers", request -> Map.of("servers", inOrder(request.queryParam("region"))));
  }

  /** The origins, other than this one, that a page must be allowed to fetch from. */
  List<String> origins() {
    return inOrder(null).stream()
        .map(Server::url)
        .filter(url -> !url.equals(FilesSettings.OWN_URL))
        .map(url -> url.replaceFirst("(//[^/]+)/.*", "$1"))
        .distinct()
        .toList();
  }

  /** An unknown region is no error, so that one can be retired while old clients still name it. */
  private List<Server> inOrder(@Nullable String wanted) {
    List<Region> order = new ArrayList<>();
    named(wanted)
        .forEach(
            home -> {
              order.add(home);
              home.fallback().stream().flatMap(this::named).forEach(order::add);
            });
    order.addAll(regions);
    Map<String, Server> servers = new LinkedHashMap<>();
    for (Region region : order) {
      for (String written : region.servers()) {
        String url = written.replaceFirst("/+$", "");
        servers.putIfAbsent(url, new Server(url, region.id()));
      }
    }
    return List.copyOf(servers.values());
  }

  private Stream<Region> named(@Nullable String id) {
    return regions.stream().filter(region -> region.id().equalsIgnoreCase(id));
  }
}
