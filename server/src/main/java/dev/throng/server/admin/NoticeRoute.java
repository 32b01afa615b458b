package dev.throng.server.admin;

import static io.javalin.http.HandlerType.POST;

import dev.throng.engine.plugin.Text;
import dev.throng.server.cluster.Member;
import dev.throng.server.cluster.Roll;
import dev.throng.server.http.Body;
import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.http.Route;
import dev.throng.server.peers.Peers;
import dev.throng.server.social.chat.Notices;
import dev.throng.server.text.Prose;
import java.time.InstantSource;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives an operator's notice. It needs no database, since it may be about the database. */
public final class NoticeRoute {
  private static final Logger LOG = LoggerFactory.getLogger(NoticeRoute.class);

  /** The zone nodes that are {@code unheard} have not said that they have it. */
  record Given(boolean success, List<String> realms, List<String> unheard) {}

  private final Peers peers;
  private final Roll roll;
  private final UnaryOperator<String> realms;
  private final InstantSource clock;

  /** The function gives a realm's id back, or refuses it. */
  public NoticeRoute(Peers peers, Roll roll, UnaryOperator<String> realms, InstantSource clock) {
    this.peers = peers;
    this.roll = roll;
    this.realms = realms;
    this.clock = clock;
  }

  public Route route() {
    return Route.json(POST, "/admin/notice", request -> give(AdminApi.body(request)));
  }

  private Given give(Body body) {
    String text = clean(body.text("text"));
    List<Member> nodes =
        roll.survey().members().stream().filter(node -> node.card().address() != null).toList();
    List<String> ids =
        body.optionalText("serverId").map(realms).map(List::of).orElseGet(() -> realmsOf(nodes));
    if (nodes.isEmpty()) {
      throw new Refusal(Code.NOT_APPLIED, "No node has the zone role, so nobody would hear it.");
    }
    LOG.info("An operator gives notice to {}: {}", ids, Text.line(text, 2 * Notices.LONGEST));
    List<String> addresses = nodes.stream().map(node -> node.card().peer()).toList();
    List<String> silent = Notices.give(peers, addresses, ids, text, clock.millis()).join();
    if (silent.size() == nodes.size()) {
      throw new Refusal(Code.UNAVAILABLE, "No zone node has said that it has the notice.");
    }
    List<String> unheard =
        nodes.stream()
            .map(Member::card)
            .filter(card -> silent.contains(card.peer()))
            .map(Member.Card::name)
            .toList();
    return new Given(true, ids, unheard);
  }

  private static List<String> realmsOf(List<Member> nodes) {
    return nodes.stream()
        .flatMap(node -> node.standing().players().keySet().stream())
        .distinct()
        .sorted()
        .toList();
  }

  private static String clean(String raw) {
    OptionalInt flaw = Prose.flawIn(raw);
    if (flaw.isPresent()) {
      throw new Refusal(
          Code.BAD_REQUEST, "text may not hold the character U+%04X.".formatted(flaw.getAsInt()));
    }
    String text = Prose.line(raw);
    int length = text.codePointCount(0, text.length());
    if (length == 0 || length > Notices.LONGEST) {
      throw new Refusal(
          Code.BAD_REQUEST,
          "text must have from 1 to %d characters, not %d.".formatted(Notices.LONGEST, length));
    }
    return text;
  }
}
