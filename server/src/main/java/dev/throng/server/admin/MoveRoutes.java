package dev.throng.server.admin;

import static io.javalin.http.HandlerType.POST;

import dev.throng.server.cluster.Directory;
import dev.throng.server.cluster.Member;
import dev.throng.server.cluster.Roll;
import dev.throng.server.http.Body;
import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.http.Route;
import dev.throng.server.move.Orders;
import dev.throng.server.move.Outcome;
import dev.throng.server.zone.ZoneId;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Drains and reopens nodes, and moves single zones. Each answers once the outcome is known. */
public final class MoveRoutes {
  public static final Duration USUAL_DRAIN = Duration.ofMinutes(2);
  public static final Duration LONGEST_DRAIN = Duration.ofHours(1);

  private static final Logger LOG = LoggerFactory.getLogger(MoveRoutes.class);
  private static final Pattern ZONE =
      Pattern.compile("([^/]+)/([^/]+)(?:/(?:([1-9][0-9]{0,8})|i([1-9][0-9]{0,17})))?");

  /** It is a success if no zone has stayed. */
  record Moved(boolean success, List<Outcome> zones) {
    static Moved of(List<Outcome> zones) {
      return new Moved(
          zones.stream().noneMatch(zone -> zone.result() == Outcome.Result.STAYED), zones);
    }
  }

  private final Directory directory;
  private final Roll roll;
  private final Orders orders;

  public MoveRoutes(Directory directory, Roll roll, Orders orders) {
    this.directory = directory;
    this.roll = roll;
    this.orders = orders;
  }

  public List<Route> all() {
    return List.of(
        Route.json(POST, "/admin/drain", request -> drain(AdminApi.body(request))),
        Route.json(POST, "/admin/reopen", request -> reopen(AdminApi.body(request))),
        Route.json(POST, "/admin/move", request -> move(AdminApi.body(request))));
  }

  private Moved drain(Body body) {
    Duration limit =
        body.optionalWhole("timeoutMs", LONGEST_DRAIN.toMillis())
            .map(Duration::ofMillis)
            .orElse(USUAL_DRAIN);
    Member node = zoneNode(body.text("node"));
    if (node.card().alone()) {
      throw new Refusal(
          Code.NOT_APPLIED, "This node has no Redis, so there is no other to move its zones to.");
    }
    LOG.info("An operator is draining the node {}", node.card().name());
    return Moved.of(await(node, orders.drain(node, limit)));
  }

  private Object reopen(Body body) {
    Member node = zoneNode(body.text("node"));
    if (!await(node, orders.reopen(node))) {
      throw new Refusal(Code.NOT_APPLIED, "The node " + node.card().name() + " is stopping.");
    }
    LOG.info("An operator reopened the node {}", node.card().name());
    return Route.SUCCESS;
  }

  private Moved move(Body body) {
    ZoneId zone = zoneOf(body.text("zone"));
    Member target = body.optionalText("to").map(this::zoneNode).orElse(null);
    Member owner =
        directory.ownerOf(zone).stream()
            .boxed()
            .findFirst()
            .flatMap(roll::member)
            .orElseThrow(() -> new Refusal(Code.NOT_FOUND, "No node runs that zone."));
    if (target != null && target.id() == owner.id()) {
      throw new Refusal(
          Code.NOT_APPLIED, "The zone " + zone + " is on " + owner.card().name() + " already.");
    }
    return Moved.of(List.of(await(owner, orders.move(zone, owner, target))));
  }

  /** By its name, or else by its id. */
  private Member zoneNode(String written) {
    List<Member> members = roll.refresh().members();
    Member node =
        Stream.concat(
                members.stream().filter(member -> member.card().name().equals(written)),
                members.stream().filter(member -> Long.toString(member.id()).equals(written)))
            .findFirst()
            .orElseThrow(
                () ->
                    new Refusal(
                        Code.NOT_FOUND,
                        "No node has that name or id. The nodes are: "
                            + members.stream()
                                .map(member -> member.card().name())
                                .collect(Collectors.joining(", "))
                            + "."));
    if (node.card().address() == null) {
      throw new Refusal(Code.NOT_APPLIED, "The node " + node.card().name() + " has no zone role.");
    } else if (node.lapsed()) {
      throw new Refusal(
          Code.NOT_APPLIED,
          "The node "
              + node.card().name()
              + " is silent, and the others are about to take over its zones.");
    }
    return node;
  }

  private static ZoneId zoneOf(String written) {
    Matcher parts = ZONE.matcher(written);
    if (!parts.matches() || written.indexOf(0) >= 0) {
      throw new Refusal(
          Code.BAD_REQUEST, "zone must be like main/meadow, main/meadow/2 or main/crypt/i41.");
    }
    return parts.group(4) != null
        ? ZoneId.ofInstance(parts.group(1), parts.group(2), Long.parseLong(parts.group(4)))
        : ZoneId.ofLayer(
            parts.group(1),
            parts.group(2),
            parts.group(3) == null ? 1 : Integer.parseInt(parts.group(3)));
  }

  private static <T> T await(Member node, CompletableFuture<T> answer) {
    try {
      return answer.join();
    } catch (CompletionException e) {
      LOG.warn(
          "The node {} did not answer an operator: {}",
          node.card().name(),
          String.valueOf(e.getCause()));
      throw Refusal.unavailable("The node " + node.card().name());
    }
  }
}
