package dev.throng.server.social.moderation;

import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.map.Destination;
import dev.throng.engine.staff.Power;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import dev.throng.server.peers.Peers;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Berth;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Sighting;
import dev.throng.server.social.Society;
import dev.throng.server.store.social.moderation.StaffLog;
import dev.throng.server.store.social.moderation.Warrants;
import dev.throng.server.store.sql.Failures;
import dev.throng.server.zone.ZoneId;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reaches a character on whichever node it is. The node whose world gives an outcome writes it in
 * the log, so that is done even if the one who gave the order has gone.
 */
final class Hands {
  private static final Logger LOG = LoggerFactory.getLogger(Hands.class);
  private static final int PATIENCE_MS = 5_000;
  private static final Duration TIME_TO_ACT = Duration.ofMillis(PATIENCE_MS + 1_000);
  private static final Duration TIME_TO_LOOK = Duration.ofSeconds(1);
  private static final Answer UNDER_WAY =
      new Answer(Verdict.UNCERTAIN, "That has begun, and the staff log will say how it ends.");

  /** Where a character is. Its position is null if its node has not said. */
  record Fix(ZoneId zone, @Nullable Position position) {}

  record Gift(long characterId, Power.Give power) {}

  record Summons(long characterId, long entry, Destination.ToSpot to) {}

  /** Its fix is null if the node does not have the character. */
  record Glimpse(@Nullable Fix fix) {}

  private record Awaited(CompletableFuture<Answer> outcome, long untilMs) {}

  private static final Peers.Call<Gift, Answer> GIVE =
      new Peers.Call<>("staff-give", Gift.class, Answer.class);
  private static final Peers.Call<Summons, Answer> SUMMON =
      new Peers.Call<>("staff-summon", Summons.class, Answer.class);
  private static final Peers.Call<Long, Glimpse> LOOK =
      new Peers.Call<>("staff-look", Long.class, Glimpse.class);

  private final Society society;
  private final StaffLog log;
  private final Peers peers;

  /** By entry. */
  private final Map<Long, Awaited> awaited = new LinkedHashMap<>();

  Hands(Society society, StaffLog log) {
    this.society = society;
    this.log = log;
    peers = society.means().peers();
    serve(GIVE, gift -> useOn(gift.characterId(), gift.power().entry(), gift.power()));
    serve(SUMMON, it -> useOn(it.characterId(), it.entry(), new Power.Send(it.entry(), it.to())));
    serve(LOOK, id -> CompletableFuture.completedFuture(glimpse(id)));
  }

  /** Empty if it is not in the world. It never fails. */
  CompletableFuture<Optional<Fix>> locate(long characterId) {
    Sighting seen = society.census().findEvenHidden(characterId).orElse(null);
    if (seen == null) {
      return CompletableFuture.completedFuture(Optional.empty());
    }
    var vague = new Fix(seen.zone(), null);
    return peers
        .ask(society.census().peerOf(characterId).orElseThrow(), LOOK, characterId, TIME_TO_LOOK)
        .handleAsync(
            (glimpse, _) ->
                Optional.of(glimpse == null || glimpse.fix() == null ? vague : glimpse.fix()),
            society.thread());
  }

  CompletableFuture<Answer> give(Warrants.Warrant warrant, String goods, long count) {
    var power = new Power.Give(warrant.entry(), goods, count);
    return ask(warrant, GIVE, new Gift(warrant.subject().characterId(), power));
  }

  CompletableFuture<Answer> summon(Warrants.Warrant warrant, Destination.ToSpot to) {
    return ask(warrant, SUMMON, new Summons(warrant.subject().characterId(), warrant.entry(), to));
  }

  /** Uses a power on a guest of this node, and completes once its outcome is in the log. */
  CompletableFuture<Answer> use(Guest guest, long entry, Power power) {
    // The world may post the outcome in the very tick in which it answers.
    var outcome = new CompletableFuture<Answer>();
    awaited.put(entry, new Awaited(outcome, society.nowMs() + PATIENCE_MS));
    return begin(guest, entry, power, () -> outcome).whenComplete((_, _) -> awaited.remove(entry));
  }

  /**
   * The same without waiting for the end of a journey, by when its traveller could hear nothing.
   */
  CompletableFuture<Answer> seeOff(Guest guest, long entry, Destination to) {
    return begin(guest, entry, new Power.Send(entry, to), Answer.DONE::now);
  }

  /** Writes an outcome, and gives it back even if that fails. */
  CompletableFuture<Answer> conclude(long entry, Answer outcome) {
    return society
        .aside(
            () -> {
              log.conclude(entry, outcome);
              return outcome;
            })
        .exceptionally(
            failure -> {
              LOG.warn(
                  "Entry {} of the staff log lacks its outcome, {}: {}",
                  entry,
                  outcome.verdict(),
                  Failures.describe(failure));
              return outcome;
            });
  }

  void hear(Power.Concluded news) {
    var _ =
        conclude(news.entry(), new Answer(news.verdict(), news.message()))
            .thenAccept(
                outcome ->
                    Optional.ofNullable(awaited.remove(news.entry()))
                        .ifPresent(it -> it.outcome().complete(outcome)));
  }

  void tick(long nowMs) {
    List<Awaited> overdue = awaited.values().stream().filter(it -> it.untilMs() <= nowMs).toList();
    awaited.values().removeAll(overdue);
    overdue.forEach(it -> it.outcome().complete(UNDER_WAY));
  }

  static Answer absent(String name) {
    return new Answer(Verdict.OFFLINE, name + " is not in the world.");
  }

  private CompletableFuture<Answer> begin(
      Guest guest, long entry, Power power, Supplier<CompletableFuture<Answer>> later) {
    if (guest.hasLeft() || guest.berth.isMoving()) {
      return conclude(entry, between());
    }
    return guest
        .berth
        .consult(power)
        .thenCompose(
            ruling ->
                switch (ruling) {
                  case Ruling.Done _ -> conclude(entry, Answer.DONE);
                  case Ruling.Refused(Verdict why, String message) ->
                      conclude(entry, new Answer(why, message));
                  case Ruling.Later _, Ruling.Staged _ -> later.get();
                });
  }

  private <Q> CompletableFuture<Answer> ask(
      Warrants.Warrant warrant, Peers.Call<Q, Answer> call, Q question) {
    return society
        .census()
        .peerOf(warrant.subject().characterId())
        .map(
            peer ->
                peers
                    .ask(peer, call, question, TIME_TO_ACT)
                    .whenCompleteAsync((_, _) -> {}, society.thread()))
        .orElseGet(() -> conclude(warrant.entry(), absent(warrant.subject().name())));
  }

  private CompletableFuture<Answer> useOn(long characterId, long entry, Power power) {
    Guest guest = society.guest(characterId);
    return guest == null ? conclude(entry, between()) : use(guest, entry, power);
  }

  private Glimpse glimpse(long characterId) {
    Guest guest = society.guest(characterId);
    return new Glimpse(
        guest == null
            ? null
            : new Fix(guest.zone, guest.berth.figure().map(Berth.Figure::position).orElse(null)));
  }

  private <Q, A> void serve(Peers.Call<Q, A> call, Function<Q, CompletableFuture<A>> handler) {
    peers.answer(
        call,
        question ->
            CompletableFuture.completedFuture(question)
                .thenComposeAsync(handler, society.thread()));
  }

  static Answer between() {
    return new Answer(Verdict.BUSY, "The player is between zones. Try again in a moment.");
  }
}
