package dev.throng.server.social.finder;

import dev.throng.engine.rules.Rulebook;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Feature;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.social.party.Parties;
import dev.throng.server.store.social.party.PartyStore;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** This node's way to the queues: it changes them, and takes its turns at looking for matches. */
final class Desk {
  private static final Logger LOG = LoggerFactory.getLogger(Desk.class);

  // From one round to the next: after a change, while guests wait, and otherwise.
  private static final int SOONEST_MS = 1_000;
  private static final int BUSY_MS = 3_000;
  private static final int IDLE_MS = 60_000;

  private static final class Rounds {
    long beganAtMs;
    boolean wanted;
    CompletableFuture<?> running = CompletableFuture.completedFuture(null);
  }

  private final Society society;
  private final PartyStore store;
  private final Feature finder;
  private final Feature parties;
  private final Map<String, Rounds> realms = new LinkedHashMap<>();

  Desk(Society society, PartyStore store, Feature finder, Feature parties) {
    this.society = society;
    this.store = store;
    this.finder = finder;
    this.parties = parties;
    for (RealmSettings realm : society.means().realms()) {
      realms.computeIfAbsent(realm.id(), _ -> new Rounds()).beganAtMs = society.nowMs();
    }
  }

  /** It completes once this node has read what changed. */
  CompletableFuture<Answer> change(String realm, Function<Line, Answer> deed) {
    return transact(realm, deed)
        .thenApply(
            answer -> {
              Objects.requireNonNull(realms.get(realm)).wanted |= !answer.isRefusal();
              return answer;
            });
  }

  /** For what no player awaits. A round makes good whatever fails. */
  void tidy(String realm, Function<Line, Answer> deed) {
    var _ = change(realm, deed).whenComplete((_, failure) -> note(failure));
  }

  void tick(long nowMs, Collection<Guest> waiting) {
    realms.forEach(
        (realm, rounds) -> {
          int pauseMs = rounds.wanted ? SOONEST_MS : waiting.isEmpty() ? IDLE_MS : BUSY_MS;
          if (nowMs - rounds.beganAtMs >= pauseMs && rounds.running.isDone()) {
            rounds.beganAtMs = nowMs;
            rounds.wanted = false;
            List<Long> here = Parties.byRealm(waiting).getOrDefault(realm, List.of());
            rounds.running =
                transact(realm, line -> line.round(here))
                    .thenAccept(stale -> dropAbsent(realm, stale))
                    .whenComplete((_, failure) -> note(failure));
          }
        });
  }

  private void dropAbsent(String realm, List<Long> stale) {
    List<Long> absent = stale.stream().filter(id -> society.census().find(id).isEmpty()).toList();
    if (!absent.isEmpty()) {
      tidy(realm, line -> line.dropAll(absent));
    }
  }

  private <T> CompletableFuture<T> transact(String realm, Function<Line, T> work) {
    Rulebook rules = society.rules();
    long nowMs = society.wallMs();
    return society
        .aside(
            () ->
                store.change(
                    realm,
                    rows -> {
                      var line = new Line(rows, rules, society.means().meters(), nowMs);
                      return new Done<>(work.apply(line), line.hasMadeParty());
                    }))
        .thenCompose(
            changed ->
                publish(changed.concerned(), changed.result().madeParty())
                    .thenApply(_ -> changed.result().value()));
  }

  private CompletableFuture<Void> publish(Set<Long> concerned, boolean madeParty) {
    if (concerned.isEmpty()) {
      return CompletableFuture.completedFuture(null);
    }
    CompletableFuture<Void> read = society.reread(finder, concerned);
    return madeParty ? CompletableFuture.allOf(read, society.reread(parties, concerned)) : read;
  }

  private static void note(@Nullable Throwable failure) {
    if (failure != null) {
      LOG.debug("The group finder's queue could not be seen to, and will be again", failure);
    }
  }

  private record Done<T>(T value, boolean madeParty) {}
}
