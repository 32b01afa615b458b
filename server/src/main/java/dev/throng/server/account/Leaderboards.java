package dev.throng.server.account;

import static io.javalin.http.HandlerType.GET;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Reply;
import dev.throng.engine.rules.Leaderboard;
import dev.throng.server.http.Refusal;
import dev.throng.server.http.Route;
import dev.throng.server.store.Store;
import io.javalin.http.Context;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The leaderboards that a game publishes. However many ask, each is read once in five seconds. */
final class Leaderboards {
  private static final Duration FRESH = Duration.ofSeconds(5);

  private final Store store;
  private final ZoneRole zones;
  private final Cache<Key, Top> read;

  record Top(List<Reply.Place> places) {}

  private record Key(String realm, Ask.Read read) {}

  Leaderboards(Store store, ZoneRole zones, InstantSource clock) {
    this.store = store;
    this.zones = zones;
    read =
        Caffeine.newBuilder()
            .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
            .expireAfterWrite(FRESH)
            .build();
  }

  Route route() {
    return Route.json(GET, "/leaderboards/{serverId}/{board}", this::top);
  }

  private Top top(Context request) {
    String realm = zones.realm(request.pathParam("serverId"));
    Leaderboard board = zones.game().rules().leaderboards().get(request.pathParam("board"));
    if (board == null || !board.published()) {
      throw new Refusal(Refusal.Code.NOT_FOUND, "The game publishes no such leaderboard.");
    }
    return read.get(
        new Key(realm, new Ask.Read(board.id(), board.lowestFirst(), Leaderboard.LONGEST_TOP, 0)),
        key -> new Top(store.realm(key.realm()).read(key.read()).top()));
  }
}
