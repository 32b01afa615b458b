package dev.throng.engine.script;

import dev.throng.api.Event;
import dev.throng.api.Failure;
import dev.throng.api.Standing;
import dev.throng.engine.reach.Errand;
import dev.throng.engine.reach.News;
import dev.throng.engine.remote.Reply;
import dev.throng.engine.variables.Values;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Says which event some news from beyond the zone is to scripts. */
final class Tidings {
  private final Host host;
  private final Events.Audience audience;
  private final BiPredicate<Class<? extends Event>, String> isHandled;

  Tidings(
      Host host, Events.Audience audience, BiPredicate<Class<? extends Event>, String> isHandled) {
    this.host = host;
    this.audience = audience;
    this.isHandled = isHandled;
  }

  void raise(News news) {
    switch (news) {
      case News.Replied(Errand.Purpose purpose, Reply reply) -> replied(purpose, reply);
      case News.Changed(String name, var value, var previous) ->
          raise(
              Event.RealmChanged.class,
              name,
              () -> new Event.RealmChanged(name, copy(value), copy(previous)));
      case News.Heard(String name, var data, String map) ->
          raise(Event.Broadcast.class, name, () -> new Event.Broadcast(name, copy(data), map));
      case News.Due(String schedule, long dueMs) -> scheduled(schedule, dueMs);
      case News.DueOnce due ->
          host.outreach().runOnce(due, () -> scheduled(due.schedule(), due.dueMs()));
    }
  }

  private void scheduled(String name, long dueMs) {
    raise(Event.Scheduled.class, name, () -> new Event.Scheduled(name, dueMs / 1_000.0));
  }

  private void replied(Errand.Purpose purpose, Reply reply) {
    Failure failure =
        reply instanceof Reply.Failed(Reply.Reason reason, String message)
            ? new Failure(reason.name().toLowerCase(Locale.ROOT), message)
            : null;
    switch (purpose) {
      case Errand.Writing(String name, var context) -> {
        var write = reply instanceof Reply.Written it ? it : new Reply.Written(false, null);
        answer(
            Event.RealmWritten.class,
            "a write to the realm's variable",
            name,
            failure,
            () ->
                new Event.RealmWritten(
                    name, write.applied(), copy(write.value()), failure, copy(context)));
      }
      case Errand.Reading(String name, long player, var context) -> {
        var board = reply instanceof Reply.Board it ? it : new Reply.Board(List.of(), null);
        answer(
            Event.LeaderboardRead.class,
            "reading the leaderboard",
            name,
            failure,
            () ->
                new Event.LeaderboardRead(
                    name,
                    board.top().stream().map(Tidings::standing).toList(),
                    host.handleIfAny(host.stage().find(player)),
                    board.own() == null ? null : standing(board.own()),
                    failure,
                    copy(context)));
      }
      case Errand.Fetching(String name, var context) -> {
        var got = reply instanceof Reply.Response it ? it : new Reply.Response(0, "", null);
        answer(
            Event.Fetched.class,
            "the request",
            name,
            failure,
            () ->
                new Event.Fetched(
                    name, got.status(), got.body(), copy(got.json()), failure, copy(context)));
      }
      case Errand.Unheard(String what) when failure != null -> report(what, failure);
      default -> {}
    }
  }

  /** A failure that no handler would hear of goes to the log. */
  private <E extends Event> void answer(
      Class<E> type, String what, String subject, @Nullable Failure failure, Supplier<E> event) {
    if (failure != null && !isHandled.test(type, subject)) {
      report(what + " " + subject, failure);
    }
    raise(type, subject, event);
  }

  private void report(String what, Failure failure) {
    host.calls().report(() -> "%s has failed: %s".formatted(what, failure.message()));
  }

  private <E extends Event> void raise(Class<E> type, String subject, Supplier<E> event) {
    audience.raise(type, subject, null, event);
  }

  private static Standing standing(Reply.Place place) {
    return new Standing(place.rank(), place.name(), place.score());
  }

  private static @Nullable Object copy(@Nullable Object value) {
    return value == null ? null : Values.copy(value);
  }
}
