package dev.throng.content.scenario;

import static java.util.Objects.requireNonNull;

import dev.throng.content.document.ValueJson;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.scenario.ScenarioFile.Answer;
import dev.throng.engine.Actor;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays, and looks at, what lies beyond a scenario's zone. */
final class Afar {
  /** For a schedule that runs once: to ask the store, to run, and for what it sent to come back. */
  private static final int SETTLING_TICKS = 5;

  private final Rehearsal rehearsal;

  Afar(Rehearsal rehearsal) {
    this.rehearsal = rehearsal;
  }

  /** The first of the answers that fits a request is given. */
  static Reply answer(List<Answer> answers, Ask.Fetch fetch) {
    return answers.stream()
        .filter(it -> it.host().equals(fetch.host()))
        .filter(it -> it.path() == null || it.path().equals(fetch.path()))
        .findFirst()
        .<Reply>map(
            it ->
                it.failure() != null
                    ? new Reply.Failed(it.failure(), "the scenario has it fail")
                    : new Reply.Response(it.status(), it.body(), ValueJson.read(it.body())))
        .orElse(
            new Reply.Failed(
                Reply.Reason.NOT_LISTED,
                "the scenario's answers have none for %s %s"
                    .formatted(fetch.host(), fetch.path())));
  }

  void skipTo(String schedule) {
    double seconds = rehearsal.look(zone -> zone.nextTime(schedule) - zone.wallTime());
    rehearsal.skipWallTime(Duration.ofMillis(Math.round(seconds * 1_000)));
    for (int i = 0; i < SETTLING_TICKS; i++) {
      rehearsal.tick();
    }
  }

  void broadcast(String name, @Nullable String data) {
    Object value = data == null ? null : Objects.requireNonNullElse(ValueJson.read(data), data);
    String map = rehearsal.world().game().map().name();
    rehearsal.realm().broadcast(map, new Ask.Broadcast(name, value, null));
    rehearsal.tick();
  }

  /** The zone hears of it in its next tick. */
  void setVariable(String name, @Nullable Object value) {
    if (rehearsal.realm().apply(new Ask.Put(name, value)) instanceof Reply.Failed failed) {
      throw new Failure(name + " cannot be set: " + failed.message());
    }
  }

  Optional<Reply.Place> placeOf(Actor player, String leaderboard) {
    boolean lowestFirst =
        requireNonNull(rehearsal.world().game().rules().leaderboards().get(leaderboard))
            .lowestFirst();
    Reply read =
        rehearsal.realm().apply(new Ask.Read(leaderboard, lowestFirst, 0, player.characterId()));
    return Optional.ofNullable(((Reply.Board) read).own());
  }

  /** Each as its method, path, query and body, with nothing escaped. */
  List<String> requestsTo(String host) {
    return sent(Ask.Fetch.class).filter(it -> it.host().equals(host)).map(Afar::describe).toList();
  }

  List<String> broadcasts() {
    return sent(Ask.Broadcast.class).map(Ask.Broadcast::name).toList();
  }

  private <T extends Ask> Stream<T> sent(Class<T> type) {
    return rehearsal.realm().asked().stream().filter(type::isInstance).map(type::cast);
  }

  private static String describe(Ask.Fetch fetch) {
    String query =
        fetch.query().entrySet().stream().map(Object::toString).collect(Collectors.joining("&"));
    Object body = fetch.body();
    return fetch.method()
        + " "
        + fetch.path()
        + (query.isEmpty() ? "" : "?" + query)
        + (body == null ? "" : " " + (body instanceof String text ? text : ValueJson.write(body)));
  }
}
