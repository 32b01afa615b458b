package dev.throng.server.cluster;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Game;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.Outcome;
import dev.throng.engine.script.Review;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.server.peers.Peers.Call;
import dev.throng.server.zone.Host;
import dev.throng.server.zone.Presence;
import dev.throng.server.zone.ZoneId;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts each question about the zones to the node that has the answer. */
public final class ClusterPresence implements Presence {
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  private final Means means;
  private final Membership membership;
  private final Holders holders;
  private final AtomicReference<Game> running;
  private final @Nullable Host host;

  /** Takes this node's own zone role, if it has one. */
  public ClusterPresence(
      Means means,
      Membership membership,
      Holders holders,
      AtomicReference<Game> running,
      @Nullable Host host) {
    this.means = means;
    this.membership = membership;
    this.holders = holders;
    this.running = running;
    this.host = host;
  }

  @Override
  public Game game() {
    return means.game().get();
  }

  @Override
  public CompletableFuture<List<String>> reload(Game next) {
    if (host != null) {
      return host.reload(next);
    }
    running.set(next);
    return completedFuture(List.of());
  }

  @Override
  public int population(String realm) {
    int here = host == null ? 0 : host.population(realm);
    return here
        + membership.roll().survey().members().stream()
            .filter(member -> member.id() != membership.node())
            .mapToInt(member -> member.standing().players().getOrDefault(realm, 0))
            .sum();
  }

  /** One node's overload is the realm's only if most newcomers would go there, as most have. */
  @Override
  public int room(String realm) {
    int room = host == null ? ANY_NUMBER : host.room(realm);
    int crowded = host == null || room == ANY_NUMBER ? 0 : host.population(realm);
    room = crowded == 0 ? 0 : room;
    for (Member member : membership.roll().survey().members()) {
      Integer limit = member.standing().room();
      if (limit != null
          && !member.lapsed()
          && member.id() != membership.node()
          && member.runs(realm)) {
        crowded += member.standing().players().getOrDefault(realm, 0);
        room += limit;
      }
    }
    return crowded > 0 && 2 * crowded >= population(realm) ? room : ANY_NUMBER;
  }

  @Override
  public CompletableFuture<Boolean> isPlaying(long accountId) {
    return askHolder(() -> holders.ofAccount(accountId), Calls.IS_PLAYING, accountId);
  }

  @Override
  public CompletableFuture<Void> evict(long accountId, Eviction why) {
    return askHolder(
            () -> holders.ofAccount(accountId), Calls.EVICT, new Calls.Evict(accountId, why))
        .thenApply(_ -> null);
  }

  @Override
  public CompletableFuture<Boolean> teleport(long characterId, Position to) {
    return askHolder(
        () -> holders.ofCharacter(characterId),
        Calls.TELEPORT,
        new Calls.Teleport(characterId, to));
  }

  @Override
  public CompletableFuture<Boolean> hide(long characterId, boolean hidden) {
    return askHolder(
        () -> holders.ofCharacter(characterId), Calls.HIDE, new Calls.Hide(characterId, hidden));
  }

  @Override
  public CompletableFuture<Outcome> edit(ZoneId zone, ObjectEdit edit) {
    return askOwner(zone, Calls.EDIT, Calls.Edit.of(zone, edit));
  }

  @Override
  public CompletableFuture<List<MapObject>> objects(ZoneId zone) {
    return askOwner(zone, Calls.OBJECTS, zone).thenApply(Calls.Listing::objects);
  }

  @Override
  public CompletableFuture<String> objection(ZoneId zone, Review name) {
    return askOwner(zone, Calls.OBJECTION, new Calls.Naming(zone, name));
  }

  /** False if no node has the player. */
  private <Q> CompletableFuture<Boolean> askHolder(
      Supplier<OptionalLong> holder, Call<Q, Boolean> call, Q question) {
    if (hasEverything()) {
      return askSelf(call, question);
    }
    return CompletableFuture.supplyAsync(
            () -> holder.get().stream().boxed().findFirst().flatMap(membership.roll()::member),
            means.work())
        .thenCompose(
            member -> member.map(it -> ask(it, call, question)).orElse(completedFuture(false)));
  }

  private <Q, A> CompletableFuture<A> askOwner(ZoneId layer, Call<Q, A> call, Q question) {
    if (hasEverything() && !layer.expires() && membership.roll().ownerOf(layer).isPresent()) {
      return askSelf(call, question);
    }
    return CompletableFuture.supplyAsync(() -> membership.router().ownerOf(layer), means.work())
        .thenCompose(
            owner ->
                ask(
                    owner.orElseThrow(() -> new IllegalStateException("no node can run " + layer)),
                    call,
                    question));
  }

  /** A node that is alone need not look anything up, and so answers through an outage. */
  private boolean hasEverything() {
    return host != null && membership.isAlone();
  }

  private <Q, A> CompletableFuture<A> askSelf(Call<Q, A> call, Q question) {
    return means.peers().ask(means.peers().self(), call, question, PATIENCE);
  }

  private <Q, A> CompletableFuture<A> ask(Member member, Call<Q, A> call, Q question) {
    return means.peers().ask(member.card().peer(), call, question, PATIENCE);
  }
}
