package dev.throng.cli.cluster;

import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.client.Ticket;
import dev.throng.client.game.EntryRefusedException;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.client.game.Pose;
import dev.throng.client.play.Belongings;
import dev.throng.client.play.Mail;
import dev.throng.client.play.Pick;
import dev.throng.client.play.Result;
import dev.throng.client.play.Travel;
import dev.throng.client.social.Line;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** One client of the {@link Archipelago}, through the Java SDK. It remembers what it was told. */
final class Sailor {
  final long characterId;
  final GameClient game;
  final List<Travel.Arrival> arrivals = new CopyOnWriteArrayList<>();
  final List<Travel.Refusal> refusals = new CopyOnWriteArrayList<>();
  final List<String> notices = new CopyOnWriteArrayList<>();
  final List<Line> lines = new CopyOnWriteArrayList<>();

  /** Returns once it is in the world, which another client may soon have turned it out of. */
  Sailor(Network network, Ticket ticket) throws EntryRefusedException, InterruptedException {
    characterId = ticket.characterId();
    game = GameClient.enter(network, ticket);
    game.travel().onArrive(arrivals::add);
    game.travel().onRefusal(refusals::add);
    game.story().onNotice(notice -> notices.add(notice.text()));
    game.chat().onLine(lines::add);
  }

  /** Each has just the others in view, by name and where they stand. */
  static void assertTogether(Sailor... company) {
    for (Sailor viewer : company) {
      List<Sailor> rest = Stream.of(company).filter(other -> !other.equals(viewer)).toList();
      eventually(
          () -> {
            assertThat(viewer.game.others())
                .extracting(GameClient.Other::name)
                .containsExactlyInAnyOrderElementsOf(rest.stream().map(Sailor::name).toList());
            for (Sailor other : rest) {
              assertThat(viewer.sightOf(other).x()).isCloseTo(other.game.self().x(), within(0.1));
              assertThat(viewer.sightOf(other).z()).isCloseTo(other.game.self().z(), within(0.1));
            }
          });
    }
  }

  String name() {
    return game.name();
  }

  Travel.Arrival arrival() {
    return arrivals.getLast();
  }

  Pose sightOf(Sailor other) {
    return game.others().stream()
        .filter(seen -> other.name().equals(seen.name()))
        .findFirst()
        .orElseThrow(() -> new AssertionError(name() + " does not see " + other.name()))
        .pose();
  }

  /** Asks to go, and does not wait. */
  void setOutFor(String map) {
    var _ = game.story().send(Archipelago.SAIL, Map.of("map", map));
  }

  void setOutFor(String instancedMap, String key) {
    var _ = game.story().send(Archipelago.DELVE, Map.of("map", instancedMap, "key", key));
  }

  Sailor sailTo(String map) {
    setOutFor(map);
    return awaitIn(map);
  }

  /** Waits until it plays on that map, and knows what it has. */
  Sailor awaitIn(String map) {
    awaitSession(1);
    eventually(
        () ->
            assertThat(arrival().zone().map())
                .as("the map of %s, after %s", name(), refusals)
                .isEqualTo(map));
    return awaitSession(arrivals.size());
  }

  /** The same for its first, second or a later stay in a zone. */
  Sailor awaitSession(int number) {
    eventually(
        () -> {
          if (game.ended().isDone()) {
            throw new IllegalStateException(name() + " is out: " + game.ended().join());
          }
          assertThat(arrivals).as("the arrivals of " + name()).hasSizeGreaterThanOrEqualTo(number);
          assertThat(game.resuming() || game.travel().underWay()).as("on its way").isFalse();
          // A newcomer's pies come with its first commit, and nobody eats them all.
          assertThat(game.inventory().belongings().flatMap(held -> held.find("pie"))).isPresent();
          assertThat(game.story().properties()).containsKey("verses");
        });
    return this;
  }

  void send(int message) {
    assertThat(answer(game.story().send(message, Map.of())).code()).isEqualTo("ACCEPTED");
  }

  /** Gains a unique item, and gives its id once that is committed. */
  long forge() {
    int before = swords().size();
    send(Archipelago.FORGE);
    eventually(() -> assertThat(swords()).hasSize(before + 1));
    return Collections.max(swords());
  }

  /** Changes what is saved only behind the game, or as the character leaves. */
  void sing() {
    long before = verses();
    send(Archipelago.SING);
    eventually(() -> assertThat(verses()).isEqualTo(before + 1));
  }

  /** The result waits for the commit. */
  CompletableFuture<Result> startEatingPie() {
    return game.inventory().discard(belongings().find("pie").orElseThrow().some(1));
  }

  void eatPie() {
    assertThat(answer(startEatingPie()).code()).isEqualTo("ACCEPTED");
  }

  void mailSword(long id, Sailor to) {
    List<Pick> sword = belongings().bag().stream().filter(it -> it.stack().id() == id).toList();
    var sent = game.mail().send(to.name(), "A sword", "", sword, Map.of(), 0);
    assertThat(answer(sent).code()).isEqualTo("ACCEPTED");
  }

  /** Waits to be told of a letter, which must be its only one, and takes what is in it. */
  void takeLetter() {
    Mail mail = game.mail();
    eventually(() -> assertThat(mail.unread()).isOne());
    assertThat(answer(mail.list(0)).code()).isEqualTo("ACCEPTED");
    List<Mail.Letter> letters = mail.page().orElseThrow().letters();
    assertThat(letters).hasSize(1);
    assertThat(answer(mail.take(letters.getFirst(), 0)).code()).isEqualTo("ACCEPTED");
  }

  long pies() {
    return belongings().count("pie");
  }

  List<Long> swords() {
    return belongings().bag().stream()
        .map(Pick::stack)
        .filter(stack -> stack.item().equals("sword"))
        .map(stack -> stack.id())
        .toList();
  }

  long verses() {
    return (Long) game.story().properties().get("verses");
  }

  /** Waits for the one line that reads so. */
  Line awaitLine(String plainText) {
    eventually(() -> assertThat(heard()).as("heard by " + name()).containsOnlyOnce(plainText));
    return lines.get(heard().indexOf(plainText));
  }

  List<String> heard() {
    return lines.stream().map(Line::plainText).toList();
  }

  /** Waits for its game to end, and gives the code. */
  String ending() {
    return answer(game.ended()).code();
  }

  void leave() {
    game.leave();
    answer(game.ended());
  }

  static <T> T answer(CompletableFuture<T> awaited) {
    eventually(() -> assertThat(awaited).isDone());
    return awaited.join();
  }

  Belongings belongings() {
    return game.inventory().belongings().orElseThrow();
  }
}
