package dev.throng.server.navigation;

import dev.throng.content.navigation.Navigator;
import dev.throng.content.navigation.PathSearch;
import dev.throng.content.navigation.SearchLimits;
import dev.throng.engine.map.ObjectIndex;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import dev.throng.server.navigation.PathMeters.Ending;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One seeker's question. Only the worker touches its search. */
final class Request {
  /** A gate that never rests must not keep a search going for ever. */
  private static final int MOST_RESTARTS = 2;

  record Answer(Ending ending, Waypoints way) {
    static Answer none(Ending ending) {
      return new Answer(ending, Waypoints.NONE);
    }
  }

  final int seeker;
  final long askedNanos;
  final CompletableFuture<Waypoints> future = new CompletableFuture<>();

  private final Position from;
  private final Position to;
  private @Nullable PathSearch search;
  private int restarts;

  Request(int seeker, Position from, Position to, long askedNanos) {
    this.seeker = seeker;
    this.from = from;
    this.to = to;
    this.askedNanos = askedNanos;
  }

  /** Does a slice of the search. It starts again if an object in its tiles has changed. */
  Optional<Answer> advance(Navigator navigator, ObjectIndex objects, SearchLimits limits) {
    if (search == null) {
      search = navigator.search(from, to, objects, limits);
    }
    if (!search.advance()) {
      return Optional.empty();
    }
    if (restarts < MOST_RESTARTS && !search.agreesWith(objects)) {
      restarts++;
      search = null;
      return Optional.empty();
    }
    Waypoints way = search.result();
    if (way.points().isEmpty()) {
      return Optional.of(Answer.none(Ending.NONE));
    }
    Ending shortOf = search.metLimit() ? Ending.AT_LIMIT : Ending.PARTIAL;
    return Optional.of(new Answer(way.complete() ? Ending.COMPLETE : shortOf, way));
  }

  Answer giveUp() {
    return new Answer(Ending.TIMED_OUT, search == null ? Waypoints.NONE : search.result());
  }
}
