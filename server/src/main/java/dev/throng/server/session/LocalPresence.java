package dev.throng.server.session;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.supplyAsync;

import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.Input;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.Outcome;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.server.zone.Presence;
import dev.throng.server.zone.Zone;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Answers for the sessions in this process, by way of the network thread. */
final class LocalPresence implements Presence {
  private final Wiring wiring;
  private final Map<String, Realm> realms;
  private final Roster roster;
  private final Entrance entrance;

  LocalPresence(Wiring wiring, Map<String, Realm> realms, Roster roster, Entrance entrance) {
    this.entrance = entrance;
    this.wiring = wiring;
    this.realms = realms;
    this.roster = roster;
  }

  @Override
  public Game game() {
    return wiring.game();
  }

  @Override
  public CompletableFuture<List<String>> reload(Game next) {
    return wiring
        .services()
        .scripts()
        .loadEach(next, realms.size())
        .thenComposeAsync(hooks -> swapIn(next, hooks.iterator()), wiring.thread());
  }

  @Override
  public int population(String realmId) {
    Realm realm = realms.get(realmId);
    return realm == null ? 0 : realm.population();
  }

  @Override
  public CompletableFuture<Boolean> isPlaying(long accountId) {
    return supplyAsync(
        () -> {
          Session session = roster.ofAccount(accountId);
          return session != null && session.connection != null;
        },
        wiring.thread());
  }

  @Override
  public CompletableFuture<Void> evict(long accountId, Eviction why) {
    return completedFuture(accountId)
        .thenComposeAsync(
            id -> {
              entrance.turnAway(id, Farewells.of(why));
              Session session = roster.ofAccount(id);
              if (session == null) {
                return completedFuture(null);
              }
              roster.end(session, Farewells.of(why));
              return session.parted;
            },
            wiring.thread());
  }

  @Override
  public CompletableFuture<Boolean> teleport(long characterId, Position to) {
    return withSession(
        characterId,
        session -> session.zone.teleport(session.entityId(), to).thenApply(Outcome.DONE::equals));
  }

  @Override
  public CompletableFuture<Boolean> hide(long characterId, boolean hidden) {
    return withSession(
        characterId,
        session -> {
          session.zone.submit(new Input.Hide(session.entityId(), hidden));
          return completedFuture(true);
        });
  }

  @Override
  public CompletableFuture<Outcome> edit(String realmId, ObjectEdit edit) {
    Realm realm = realms.get(realmId);
    return realm == null
        ? completedFuture(Outcome.NOT_FOUND)
        : supplyAsync(realm::zone, wiring.thread()).thenCompose(zone -> zone.edit(edit));
  }

  @Override
  public CompletableFuture<Optional<List<MapObject>>> objects(String realmId) {
    Realm realm = realms.get(realmId);
    return realm == null
        ? completedFuture(Optional.empty())
        : supplyAsync(realm::zone, wiring.thread())
            .thenCompose(Zone::objects)
            .thenApply(index -> Optional.of(index.all()));
  }

  /** Zones restart on this thread too, so each either starts with the game or is handed it. */
  private CompletableFuture<List<String>> swapIn(Game next, Iterator<Hooks> hooks) {
    wiring.running().set(next);
    CompletableFuture<List<String>> failed = completedFuture(new ArrayList<>());
    for (Map.Entry<String, Realm> realm : realms.entrySet()) {
      CompletableFuture<Boolean> swapped =
          realm.getValue().zone().reload(next, hooks.next()).handle((_, why) -> why == null);
      failed =
          failed.thenCombine(
              swapped,
              (ids, done) -> {
                if (!done) {
                  ids.add(realm.getKey());
                }
                return ids;
              });
    }
    return failed;
  }

  /** False if the character is not in the world. */
  private CompletableFuture<Boolean> withSession(
      long characterId, Function<Session, CompletableFuture<Boolean>> action) {
    return completedFuture(characterId)
        .thenComposeAsync(
            id -> {
              Session session = roster.ofCharacter(id);
              return session != null && session.hasEntered()
                  ? action.apply(session)
                  : completedFuture(false);
            },
            wiring.thread());
  }
}
