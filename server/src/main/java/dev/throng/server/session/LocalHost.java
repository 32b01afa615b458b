package dev.throng.server.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Game;
import dev.throng.engine.Input;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.ObjectIndex;
import dev.throng.engine.map.Outcome;
import dev.throng.engine.script.Review;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.server.link.Farewells;
import dev.throng.server.move.Forwarding;
import dev.throng.server.zone.Host;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.Zone;
import dev.throng.server.zone.ZoneId;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Answers for the zones and sessions in this process, by way of the network thread. */
final class LocalHost implements Host {
  private final Wiring wiring;
  private final Zones zones;
  private final Roster roster;
  private final Governor governor;
  private final Forwarding forwarding;
  private final Farewells farewells;

  LocalHost(
      Wiring wiring,
      Zones zones,
      Roster roster,
      Governor governor,
      Forwarding forwarding,
      Farewells farewells) {
    this.governor = governor;
    this.forwarding = forwarding;
    this.wiring = wiring;
    this.zones = zones;
    this.roster = roster;
    this.farewells = farewells;
  }

  @Override
  public void run(List<ZoneId> owned) {
    wiring.thread().execute(() -> owned.forEach(zones::own));
  }

  @Override
  public CompletableFuture<Boolean> open(ZoneId zone) {
    return onThread(() -> zones.prepare(zone)).thenApply(Zones.Open.class::isInstance);
  }

  @Override
  public CompletableFuture<Long> surrender(long accountId, Seats.Held claim) {
    return onThread(
        () -> {
          Session inZone = roster.inZone(accountId);
          Session session = inZone != null ? inZone : roster.ofAccount(accountId);
          if (session == null) {
            // Its release is on the way, or the seat was taken by a claim whose answer was lost.
            return wiring
                .services()
                .seats()
                .release(claim.node(), accountId, null)
                .thenApply(_ -> 0L);
          } else if (!session.ended && !session.holds(claim)) {
            return completedFuture(0L);
          }
          roster.end(session, Farewells.LOGGED_IN_ELSEWHERE);
          return session.parted.thenCompose(
              _ ->
                  session.gone.isDone()
                      ? session.released.thenApply(_ -> 0L)
                      : completedFuture(Math.max(1, roster.lingerLeftMs(session))));
        });
  }

  @Override
  public CompletableFuture<Void> abandon() {
    return onThread(
        () -> {
          roster.all().forEach(session -> roster.end(session, farewells.zoneLost()));
          return zones.closeAll(farewells.zoneLost());
        });
  }

  @Override
  public void deliver(Predicate<ZoneId> which, Input input) {
    wiring
        .thread()
        .execute(
            () ->
                zones.all().stream()
                    .filter(hosted -> which.test(hosted.id))
                    .forEach(hosted -> hosted.zone.submit(input)));
  }

  @Override
  public Game game() {
    return wiring.game();
  }

  @Override
  public CompletableFuture<List<String>> reload(Game next) {
    return onThread(() -> new Changeover(wiring, zones, next).run());
  }

  @Override
  public int population(String realm) {
    return roster.population(realm);
  }

  @Override
  public int room(String realm) {
    return governor.room();
  }

  @Override
  public CompletableFuture<Boolean> isPlaying(long accountId) {
    return onThread(
        () -> {
          Session session = roster.ofAccount(accountId);
          return completedFuture(session != null && session.connection != null);
        });
  }

  @Override
  public CompletableFuture<Void> evict(long accountId, Eviction why) {
    return onThread(
        () -> {
          Session session = roster.ofAccount(accountId);
          if (session == null || Farewells.isMove(session.farewell)) {
            return forwarding.end(accountId, Farewells.of(why));
          }
          roster.end(session, Farewells.of(why));
          return session.parted;
        });
  }

  @Override
  public CompletableFuture<Boolean> teleport(long characterId, Position to) {
    return withSession(
        characterId,
        session ->
            session.home().zone.teleport(session.entityId(), to).thenApply(Outcome.DONE::equals));
  }

  @Override
  public CompletableFuture<Boolean> hide(long characterId, boolean hidden) {
    return withSession(
        characterId,
        session -> {
          session.home().zone.submit(new Input.Hide(session.entityId(), hidden));
          return completedFuture(true);
        });
  }

  @Override
  public CompletableFuture<Outcome> edit(ZoneId zone, ObjectEdit edit) {
    return running(zone).thenCompose(open -> open.edit(edit));
  }

  @Override
  public CompletableFuture<List<MapObject>> objects(ZoneId zone) {
    return running(zone).thenCompose(Zone::objects).thenApply(ObjectIndex::all);
  }

  @Override
  public CompletableFuture<String> objection(ZoneId zone, Review name) {
    return running(zone)
        .thenCompose(open -> open.consult(name))
        .thenApply(finding -> finding instanceof Review.Refused refused ? refused.reason() : "");
  }

  private CompletableFuture<Zone> running(ZoneId zone) {
    return onThread(() -> zones.open(zone))
        .thenApply(
            opening -> {
              if (opening instanceof Zones.Open(Hosted hosted)) {
                return hosted.zone;
              }
              throw new IllegalStateException("the zone " + zone + " does not run on this node");
            });
  }

  /** False if the character is not in the world. */
  private CompletableFuture<Boolean> withSession(
      long characterId, Function<Session, CompletableFuture<Boolean>> action) {
    return onThread(
        () -> {
          Session session = roster.ofCharacter(characterId);
          return session != null && session.hasEntered()
              ? action.apply(session)
              : completedFuture(false);
        });
  }

  private <T> CompletableFuture<T> onThread(Supplier<CompletableFuture<T>> task) {
    return completedFuture(task).thenComposeAsync(Supplier::get, wiring.thread());
  }
}
