package dev.throng.server.admin;

import dev.throng.server.cluster.Directory;
import dev.throng.server.cluster.Member;
import dev.throng.server.cluster.Roll;
import dev.throng.server.http.Route;
import dev.throng.server.zone.Address;
import io.javalin.http.HandlerType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists the cluster's nodes, with what each runs. */
public final class NodesRoute {
  record Listed(List<Node> nodes) {}

  /**
   * One of them.
   *
   * @param address null if it has no zone role
   * @param zones its layers
   * @param instances how many it runs
   */
  record Node(
      long id,
      String name,
      String state,
      @Nullable Address address,
      String content,
      double busy,
      Map<String, Integer> players,
      List<String> zones,
      int instances) {}

  private NodesRoute() {}

  public static Route of(Roll roll) {
    return Route.json(HandlerType.GET, "/admin/nodes", _ -> list(roll.refresh()));
  }

  private static Listed list(Directory.Survey survey) {
    return new Listed(survey.members().stream().map(member -> describe(member, survey)).toList());
  }

  private static Node describe(Member member, Directory.Survey survey) {
    List<String> layers =
        survey.placements().stream()
            .filter(placed -> placed.node() == member.id() && placed.zone().instance() == 0)
            .map(placed -> placed.zone().toString())
            .sorted()
            .toList();
    Member.Standing standing = member.standing();
    String state = member.lapsed() ? "silent" : standing.open() ? "open" : "closed";
    return new Node(
        member.id(),
        member.card().name(),
        state,
        member.card().address(),
        standing.content(),
        Math.round(standing.busy() * 1_000) / 1_000.0,
        standing.players(),
        layers,
        survey.zones().getOrDefault(member.id(), 0) - layers.size());
  }
}
