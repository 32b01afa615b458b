package dev.throng.content.scenario;

import static dev.throng.content.document.Fault.quote;
import static dev.throng.content.document.FileNames.fold;
import static dev.throng.content.scenario.Errands.mentions;
import static dev.throng.content.scenario.Errands.quoted;
import static java.util.Objects.requireNonNull;

import dev.throng.api.Entity;
import dev.throng.api.Zone;
import dev.throng.content.document.Fault;
import dev.throng.content.document.Findings;
import dev.throng.content.document.Shape;
import dev.throng.engine.Actor;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.remote.Reply;
import dev.throng.engine.rules.Resource;
import dev.throng.engine.variables.Scalars;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.GameMessage;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.message.Talk;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds an {@link Expectation} against the zone as it is between two ticks. */
final class Verifier {
  private final Turn turn;
  private final Expectation expected;
  private final Findings findings;
  private final List<Fault> misses = new ArrayList<>();
  private final String whom;

  private Verifier(Turn turn, Expectation expected, Findings findings) {
    this.turn = turn;
    this.expected = expected;
    this.findings = findings;
    whom = Objects.requireNonNullElse(expected.of(), turn.name());
  }

  /** The first thing that is not so, if there is one. */
  static Optional<Failure> miss(Turn turn, Expectation expected, Findings findings) {
    // The player may have travelled since the step began, and whom it is about may be elsewhere.
    var seen = new Turn(turn.step, turn.cast, turn.cast.witness(expected.of(), turn.player));
    var verifier = new Verifier(seen, expected, findings);
    if (expected.distance() != null && !seen.player.equals(turn.player)) {
      verifier.miss(
          "distance", "%s is in another zone than %s".formatted(seen.name(), turn.name()));
    }
    List<Fault> misses = seen.rehearsal.look(verifier::verify);
    return misses.stream()
        .min(Fault.BY_PLACE)
        .map(miss -> new Failure(miss.place(), miss.message()));
  }

  private List<Fault> verify(Zone zone) {
    if (whom.equals(Expectation.ZONE)) {
      values("variables", expected.variables(), zone::variable);
    } else {
      turn.cast
          .find(whom, turn.player)
          .ifPresentOrElse(actor -> verify(actor, Cast.entity(zone, actor)), this::verifyAbsent);
    }
    verifyWorld(zone);
    verifyAfar(zone);
    verifyHeard();
    each(expected.chat(), this::verifyChat);
    return misses;
  }

  /** Being gone is one way of not being alive, but nothing else is so of one who has gone. */
  private void verifyAbsent() {
    boolean onlyDead =
        Boolean.FALSE.equals(expected.alive())
            && Shape.givenKeys(expected).stream()
                .allMatch(key -> key.equals("alive") || Expectation.needsNobody(key));
    if (!onlyDead) {
      miss("of", "there is no %s in the zone".formatted(quote(whom)));
    }
  }

  private void verify(Actor actor, Entity entity) {
    value("alive", expected.alive(), entity::isAlive);
    value("level", expected.level(), entity::level);
    value("inCombat", expected.inCombat(), entity::isInCombat);
    value(
        "distance",
        expected.distance(),
        () -> Math.round(turn.distanceMm(actor.position()) / 10) / 100.0);
    pool("health", Resource.HEALTH, expected.health(), actor);
    each(expected.resources(), (id, text) -> pool("resources." + id, id, text, actor));
    values("attributes", expected.attributes(), entity::attribute);
    values("effects", expected.effects(), entity::stacks);
    values("properties", expected.properties(), entity::property);
    values("variables", expected.variables(), entity::variable);
    values("quests", expected.quests(), quest -> progress(entity, quest));
    if (actor.isPlayer()) {
      verify(new Stocktake(turn.cast.belongings(turn.cast.player(whom)), turn.rules()));
      values("accountVariables", expected.accountVariables(), entity::accountVariable);
      each(
          expected.channels(),
          (id, in) -> value("channels." + id, in, () -> entity.isInChannel(id)));
      var afar = new Afar(turn.rehearsal);
      values(
          "scores",
          expected.scores(),
          id -> afar.placeOf(actor, id).map(Reply.Place::score).orElse(null));
      values(
          "ranks",
          expected.ranks(),
          id -> afar.placeOf(actor, id).map(Reply.Place::rank).orElse(null));
    }
    value("state", expected.state(), entity::state);
    String wanted = expected.target();
    if (wanted != null) {
      Entity target = entity.target();
      if (target == null
          ? !wanted.equals(Expectation.NONE)
          : !turn.cast.fits(wanted, target, turn.player)) {
        differs("target", wanted, target == null ? Expectation.NONE : target.name());
      }
    }
    Where near = expected.near();
    if (near != null && !isNear(actor.position(), near)) {
      miss(
          "near",
          "expected %s near %s, but it is at %s"
              .formatted(whom, near, Places.show(actor.position())));
    }
  }

  private void verify(Stocktake stock) {
    values("items", expected.items(), stock::carried);
    values("wearing", expected.wearing(), stock::wornAt);
    values("enhancement", expected.enhancement(), stock::enhancement);
    value("freeSlots", expected.freeSlots(), stock::freeSlots);
    values("bank", expected.bank(), stock::banked);
    values("mail", expected.mail(), stock::mailed);
    values("drops", expected.drops(), stock::dropped);
    each(
        expected.durability(),
        (item, text) -> {
          Integer left = stock.durability(item);
          if (left == null) {
            differs("durability." + item, text, Expectation.NONE);
          } else {
            share("durability." + item, text, left, stock.fullDurability(item));
          }
        });
  }

  private boolean isNear(Position position, Where where) {
    int radiusMm =
        turn.rehearsal.world().game().map().spawns().stream()
            .filter(spawn -> spawn.name().equals(where.name()))
            .mapToInt(Spawn::radiusMm)
            .sum();
    return position.horizontalDistanceMm(turn.locate(where)) <= Errands.NEAR_MM + radiusMm;
  }

  private void verifyWorld(Zone zone) {
    String map = expected.map();
    if (map != null && !fold(map).equals(fold(zone.map()))) {
      miss("map", "expected %s on %s, but it is on %s".formatted(whom, map, zone.map()));
    }
    value("layer", expected.layer(), zone::layer);
    String players = expected.players();
    long present = turn.cast.playersIn(turn.rehearsal);
    if (players != null && !Comparison.matches(players, present)) {
      miss(
          "players",
          "expected %s players in the zone, but there are %d".formatted(players, present));
    }
    each(
        expected.npcs(),
        (kind, count) -> {
          long living = turn.rehearsal.npcs(kind).stream().filter(Actor::isAlive).count();
          if (!Comparison.matches(count, living)) {
            miss(
                "npcs." + kind,
                "expected %s of %s alive, but there are %d".formatted(count, kind, living));
          }
        });
    each(
        expected.open(),
        (object, open) -> {
          if (zone.isOpen(object) != open) {
            miss(
                "open." + object,
                "expected %s to be %s, but it is not".formatted(object, open ? "open" : "shut"));
          }
        });
  }

  private void verifyAfar(Zone zone) {
    each(
        expected.realmVariables(),
        (name, text) -> {
          Object value = zone.realmVariable(name);
          if (!Comparison.matches(text, value)) {
            miss(
                "realmVariables." + name,
                "expected the realm's %s to be %s, but it is %s"
                    .formatted(name, text, Comparison.show(value)));
          }
        });
    var afar = new Afar(turn.rehearsal);
    String broadcast = expected.broadcast();
    if (broadcast != null && !afar.broadcasts().contains(broadcast)) {
      miss(
          "broadcast",
          "expected the broadcast %s, but scripts sent %s"
              .formatted(quote(broadcast), quoted(afar.broadcasts())));
    }
    each(
        expected.fetched(),
        (host, words) -> {
          List<String> requests = afar.requestsTo(host);
          if (words.equals(Expectation.NONE)
              ? !requests.isEmpty()
              : requests.stream().noneMatch(request -> mentions(request, words))) {
            miss(
                "fetched." + host,
                "expected %s to be sent %s, but it was sent %s"
                    .formatted(host, quote(words), quoted(requests)));
          }
        });
  }

  private void verifyHeard() {
    verifyWords(
        "notice",
        expected.notice(),
        heard(Envelope::hasNotice, each -> each.getNotice().getText()));
    verifyWords(
        "refusal",
        expected.refusal(),
        heard(Envelope::hasTravelRefused, each -> each.getTravelRefused().getMessage()));
    Talk talk = turn.player.talk();
    String page = expected.page();
    boolean silent = talk.getText().isEmpty();
    if (page != null
        && (silent ? !page.equals(Expectation.NONE) : !mentions(talk.getText(), page))) {
      miss(
          "page",
          "expected a page with %s, but it is %s"
              .formatted(quote(page), quoted(silent ? List.of() : List.of(talk.getText()))));
    }
    each(
        expected.choices(),
        (words, offered) -> {
          if (silent) {
            miss("choices", turn.name() + " is not talking to anyone");
          } else if (talk.getChoicesList().stream().anyMatch(text -> mentions(text, words))
              != offered) {
            miss(
                "choices." + words,
                "expected %s choice with %s, but the choices are %s"
                    .formatted(offered ? "a" : "no", quote(words), quoted(talk.getChoicesList())));
          }
        });
    each(expected.received(), this::verifyReceived);
  }

  private void verifyChat(String channel, String words) {
    List<String> lines = turn.cast.linesIn(channel);
    boolean none = words.equals(Expectation.NONE);
    if (none ? !lines.isEmpty() : lines.stream().noneMatch(line -> mentions(line, words))) {
      miss(
          "chat." + channel,
          "expected %s in the channel %s, but scripts wrote %s"
              .formatted(none ? "nothing" : quote(words), channel, quoted(lines)));
    }
  }

  private void verifyWords(String key, @Nullable String words, List<String> texts) {
    if (words != null && texts.stream().noneMatch(text -> mentions(text, words))) {
      miss(
          key,
          "expected a %s with %s, but %s heard %s"
              .formatted(key, quote(words), turn.name(), quoted(texts)));
    }
  }

  private void verifyReceived(String name, Map<String, String> fields) {
    int id = requireNonNull(turn.rules().messages().get(name)).id();
    List<Map<String, @Nullable Object>> messages =
        heard(each -> each.getGameMessage().getId() == id, each -> plain(each.getGameMessage()));
    if (messages.stream()
        .noneMatch(
            message ->
                fields.entrySet().stream()
                    .allMatch(
                        field ->
                            Comparison.matches(field.getValue(), message.get(field.getKey()))))) {
      miss(
          "received." + name,
          "expected a message %s with %s, but %s got %s"
              .formatted(
                  name, fields, turn.name(), messages.isEmpty() ? Expectation.NONE : messages));
    }
  }

  private static Map<String, @Nullable Object> plain(GameMessage message) {
    Map<String, @Nullable Object> fields = new TreeMap<>();
    message.getFieldsMap().forEach((name, value) -> fields.put(name, Scalars.fromWire(value)));
    return fields;
  }

  private <T> List<T> heard(Predicate<Envelope> wanted, Function<Envelope, T> part) {
    return turn.player.heard().stream().filter(wanted).map(part).toList();
  }

  private static String progress(Entity player, String quest) {
    String stage = player.questStage(quest);
    return stage != null
        ? stage
        : player.hasCompleted(quest) ? Expectation.COMPLETED : Expectation.NONE;
  }

  private void pool(String key, String resource, @Nullable String text, Actor actor) {
    if (text == null) {
      return;
    }
    Status.Pool pool =
        turn.rehearsal.world().status(actor).getPoolsList().stream()
            .filter(each -> each.getResource().equals(resource))
            .findFirst()
            .orElse(Status.Pool.getDefaultInstance());
    share(key, text, pool.getPoints(), pool.getMax());
  }

  private void share(String key, String text, int points, int most) {
    if (!Comparison.parse(text).orElseThrow().holdsFor(points, most)) {
      differs(key, text, points + " of " + most);
    }
  }

  private void values(
      String key, @Nullable Map<String, String> texts, Function<String, @Nullable Object> actual) {
    each(texts, (id, text) -> value(key + "." + id, text, () -> actual.apply(id)));
  }

  private void value(String key, @Nullable Object wanted, Supplier<@Nullable Object> actual) {
    if (wanted != null && !Comparison.matches(wanted.toString(), actual.get())) {
      differs(key, wanted.toString(), Comparison.show(actual.get()));
    }
  }

  private void differs(String key, String wanted, String actual) {
    miss(key, "expected %s of %s to be %s, but it is %s".formatted(key, whom, wanted, actual));
  }

  private void miss(String key, String message) {
    misses.add(new Fault(findings.placeOf(expected, key), message));
  }

  private static <T> void each(@Nullable Map<String, T> map, BiConsumer<String, T> check) {
    if (map != null) {
      map.forEach(check);
    }
  }
}
