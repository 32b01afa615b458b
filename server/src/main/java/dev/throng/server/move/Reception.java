package dev.throng.server.move;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.server.zone.ZoneId;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes in the zones that other nodes send. Only a definite outcome is answered as one. */
final class Reception {
  static final int MOST_ARRIVALS = 64;

  /** For word from the other node, which may have died. */
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  private static final class Arrival {
    final String attempt;
    final ZoneId id;
    final Inbound zone;
    @Nullable Restorer restorer;
    long deadlineMs;

    /** Whether the database has been asked, after which only its answer ends the arrival. */
    boolean conveying;

    Arrival(String attempt, ZoneId id, Inbound zone) {
      this.attempt = attempt;
      this.id = id;
      this.zone = zone;
    }
  }

  private final Tools tools;
  private final Map<String, Arrival> arrivals = new LinkedHashMap<>();

  Reception(Tools tools) {
    this.tools = tools;
  }

  int size() {
    return arrivals.size();
  }

  CompletableFuture<Calls.Answer> propose(Calls.Proposal proposal) {
    return answer(
        proposal.attempt(),
        () -> {
          requireOpen();
          arrivals.values().stream()
              .filter(earlier -> earlier.id.equals(proposal.zone()))
              .toList()
              .forEach(this::cancel);
          if (arrivals.size() >= MOST_ARRIVALS) {
            throw new Setback("too many zones are on their way to it");
          }
          var arrival =
              new Arrival(
                  proposal.attempt(), proposal.zone(), tools.premises().expect(proposal.zone()));
          arrivals.put(arrival.attempt, arrival);
          arrival.deadlineMs = tools.nowMs() + PATIENCE.toMillis();
          arrival.zone.synchronise(proposal.timeMs());
          var _ = arrival.zone.passage().interrupted.thenRun(() -> cancel(arrival));
          expire(arrival.attempt);
          Game game = arrival.zone.game();
          return await(arrival, tools.aside(() -> Terms.of(game)))
              .thenAccept(proposal.terms()::require);
        });
  }

  CompletableFuture<Calls.Answer> rehearse(Calls.Rehearsal rehearsal) {
    return answer(
        rehearsal.attempt(),
        () -> {
          Arrival arrival = find(rehearsal.attempt());
          arrival.deadlineMs = tools.nowMs() + Departure.TIME_TO_REHEARSE.toMillis();
          return await(arrival, tools.aside(() -> Format.read(rehearsal.handover())))
              .thenCompose(handover -> rehearse(arrival, handover, rehearsal))
              .thenCompose(_ -> await(arrival, arrival.zone.prepared()))
              .thenRun(() -> find(arrival.attempt));
        });
  }

  int muster(Calls.Muster muster) {
    Inbound zone = find(muster.attempt()).zone;
    zone.synchronise(muster.timeMs());
    return zone.expect(muster.resumeTokens());
  }

  CompletableFuture<Calls.Answer> transfer(Calls.Transfer transfer) {
    return answer(
        transfer.attempt(),
        () -> {
          Arrival arrival = find(transfer.attempt());
          Restorer restorer = Objects.requireNonNull(arrival.restorer);
          Hooks hooks = arrival.zone.prepared().resultNow();
          return await(arrival, tools.aside(() -> Format.read(transfer.handover())))
              .thenCompose(
                  handover ->
                      await(arrival, tools.aside(() -> restorer.restore(handover, hooks)))
                          .thenCompose(
                              restored -> takeOver(arrival, transfer.from(), handover, restored)));
        });
  }

  void cancel(String attempt) {
    Optional.ofNullable(arrivals.get(attempt)).ifPresent(this::cancel);
  }

  void cancelAll() {
    List.copyOf(arrivals.values()).forEach(this::cancel);
  }

  private CompletableFuture<?> rehearse(
      Arrival arrival, Handover handover, Calls.Rehearsal rehearsal) {
    return await(arrival, arrival.zone.chunks().gather(handover.chunks()))
        .thenCompose(
            ground -> {
              if (ground.digest() != rehearsal.groundDigest()) {
                throw Setback.unfit("the map's ground has changed");
              }
              var restorer = new Restorer(arrival.zone.game(), ground.chunks());
              arrival.restorer = restorer;
              return await(
                  arrival,
                  CompletableFuture.runAsync(
                      () -> {
                        restorer.rehearse(handover);
                        restorer.drill(rehearsal.handover());
                        Scales.play();
                      },
                      tools.means().work()));
            });
  }

  private CompletableFuture<Void> takeOver(
      Arrival arrival, long from, Handover handover, Restorer.Restored restored) {
    requireOpen();
    var deed =
        new Deeds.Deed(arrival.id, handover.epoch(), handover.fences(), from, arrival.zone.node());
    return await(arrival, arrival.zone.install(handover, restored.world()))
        .thenCompose(
            _ -> {
              arrival.conveying = true;
              return tools.convey(deed);
            })
        .thenCompose(
            passed -> {
              if (passed.isEmpty()) {
                arrival.conveying = false;
                throw new Setback("the database has refused the change of owner");
              }
              arrivals.remove(arrival.attempt);
              return arrival.zone.start(
                  restored.world(), restored.leftovers(), deed.epoch() + 1, passed.get());
            });
  }

  private void cancel(Arrival arrival) {
    if (!arrival.conveying && arrivals.remove(arrival.attempt) != null) {
      arrival.zone.cancel();
    }
  }

  /** By its name, so that the alarm keeps no world in memory. */
  private void expire(String attempt) {
    Arrival arrival = arrivals.get(attempt);
    if (arrival != null && !arrival.conveying && tools.nowMs() >= arrival.deadlineMs) {
      cancel(arrival);
    } else if (arrival != null) {
      var _ = tools.after(Duration.ofSeconds(1)).thenRun(() -> expire(attempt));
    }
  }

  private Arrival find(String attempt) {
    Arrival arrival = arrivals.get(attempt);
    if (arrival == null) {
      throw new Setback("it no longer expects the zone");
    }
    arrival.deadlineMs = tools.nowMs() + PATIENCE.toMillis();
    return arrival;
  }

  private void requireOpen() {
    if (!tools.membership().whyNotReady().isEmpty()) {
      throw new Setback(tools.membership().whyNotReady().getFirst());
    }
  }

  /** A zone that is unfit stays expected, so that its players wait here while it is saved. */
  private CompletableFuture<Calls.Answer> answer(
      String attempt, Supplier<CompletableFuture<?>> step) {
    return completedFuture(step)
        .thenCompose(it -> it.get().thenApply(_ -> Calls.Answer.ACCEPTED))
        .exceptionally(
            failure -> {
              Setback setback = Setback.of(failure);
              if (!setback.isUnfit()) {
                cancel(attempt);
              }
              return Calls.Answer.of(setback);
            });
  }

  private <T> CompletableFuture<T> await(Arrival arrival, CompletableFuture<T> awaited) {
    return tools.unlessInterrupted(arrival.zone.passage(), awaited);
  }
}
