package dev.throng.server.session;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.supplyAsync;

import dev.throng.engine.Input;
import dev.throng.protocol.movement.Position;
import dev.throng.server.zone.Presence;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;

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
              return session.gone;
            },
            wiring.thread());
  }

  @Override
  public CompletableFuture<Boolean> teleport(long characterId, Position to) {
    return wiring.game().footing(to).isPresent()
        ? submit(characterId, entityId -> new Input.Teleport(entityId, to))
        : completedFuture(false);
  }

  @Override
  public CompletableFuture<Boolean> hide(long characterId, boolean hidden) {
    return submit(characterId, entityId -> new Input.Hide(entityId, hidden));
  }

  private CompletableFuture<Boolean> submit(long characterId, IntFunction<Input> input) {
    return supplyAsync(
        () -> {
          Session session = roster.ofCharacter(characterId);
          if (session == null || !session.hasEntered()) {
            return false;
          }
          session.zone.submit(input.apply(session.entityId()));
          return true;
        },
        wiring.thread());
  }
}
