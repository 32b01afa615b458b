package dev.throng.server.account;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.content.map.MapReader;
import dev.throng.engine.Game;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.Outcome;
import dev.throng.engine.script.Review;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.server.zone.Address;
import dev.throng.server.zone.Presence;
import dev.throng.server.zone.Routes;
import dev.throng.server.zone.Routing;
import dev.throng.server.zone.Whereabouts;
import dev.throng.server.zone.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** A zone role that is told who is in it, and remembers what it was asked. */
public final class FakePresence implements Presence, Routes {
  public volatile int room = ANY_NUMBER;

  final Set<Long> playing = ConcurrentHashMap.newKeySet();
  final List<Eviction> evictions = new CopyOnWriteArrayList<>();
  public final Map<Long, Position> positions = new ConcurrentHashMap<>();
  public final Map<Long, Boolean> hidden = new ConcurrentHashMap<>();
  volatile Address address;
  volatile boolean broken;
  volatile Function<Review, String> scripts = _ -> "";
  public volatile Runnable onReload = () -> {};
  public volatile Game game = new Game("Bare", MovementRules.DEFAULT, 100_000, MapReader.usual());

  @Override
  public Game game() {
    return game;
  }

  @Override
  public CompletableFuture<List<String>> reload(Game next) {
    onReload.run();
    game = next;
    return answer(List.of());
  }

  @Override
  public int room(String realm) {
    return room;
  }

  @Override
  public int population(String realm) {
    return realm.equals("main") ? playing.size() : 0;
  }

  @Override
  public CompletableFuture<Boolean> isPlaying(long accountId) {
    return answer(playing.contains(accountId));
  }

  @Override
  public CompletableFuture<Void> evict(long accountId, Eviction why) {
    if (playing.remove(accountId)) {
      evictions.add(why);
    }
    return answer(null);
  }

  @Override
  public CompletableFuture<Boolean> teleport(long characterId, Position to) {
    return answer(positions.replace(characterId, to) != null);
  }

  @Override
  public CompletableFuture<Boolean> hide(long characterId, boolean hide) {
    return answer(hidden.replace(characterId, hide) != null);
  }

  @Override
  public CompletableFuture<Outcome> edit(ZoneId zone, ObjectEdit edit) {
    return answer(Outcome.NOT_FOUND);
  }

  @Override
  public CompletableFuture<List<MapObject>> objects(ZoneId zone) {
    return answer(List.of());
  }

  @Override
  public CompletableFuture<String> objection(ZoneId zone, Review name) {
    return answer(scripts.apply(name));
  }

  @Override
  public Routing guess(String realm, long accountId, Whereabouts stored) {
    return new Routing.To(ZoneId.ofLayer(realm, game.startMap().name(), 1), 1, address);
  }

  @Override
  public boolean isServed(String realm) {
    return true;
  }

  private <T> CompletableFuture<T> answer(T value) {
    return broken
        ? CompletableFuture.failedFuture(new IllegalStateException("as a test"))
        : completedFuture(value);
  }
}
