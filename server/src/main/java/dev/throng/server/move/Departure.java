package dev.throng.server.move;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.throng.engine.Game;
import dev.throng.engine.Input;
import dev.throng.engine.state.StateWriter;
import dev.throng.server.cluster.Member;
import dev.throng.server.peers.Peers;
import dev.throng.server.zone.Address;
import dev.throng.server.zone.ZoneId;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * One attempt to move a zone from this node to another.
 *
 * <pre>
 * propose -> rehearse -> muster the clients -> bar -> freeze and seal -> transfer
 * </pre>
 *
 * <p>Until the transfer is sent, any setback leaves the zone as it was. After that only the other
 * node's answer, or the database, can say whose it is.
 */
final class Departure {
  private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(2);

  /**
   * For what the zone waits for here: a tick, ground for those who are entering, and the stores.
   */
  private static final Duration TIME_TO_SETTLE = Duration.ofSeconds(2);

  /** Scripts and chunks may take seconds. */
  static final Duration TIME_TO_REHEARSE = Duration.ofSeconds(30);

  /** The players of a large zone add to it, since a move that is given up must start again. */
  private static final Duration TIME_TO_TAKE_OVER = Duration.ofSeconds(3);

  private static final int LONGEST_HUSH_MS = 1_000;
  private static final int FORWARDING_TRIES = 3;

  private final Tools tools;
  private final ZoneId id;
  private final Outbound zone;
  private final Member target;
  private final Address address;
  private final String attempt;
  private long frozenAtMs;
  private int players;
  private boolean allStandBy;

  Departure(Tools tools, ZoneId id, Outbound zone, Member target, String attempt) {
    this.tools = tools;
    this.id = id;
    this.zone = zone;
    this.target = target;
    this.attempt = attempt;
    address = Objects.requireNonNull(target.card().address());
  }

  CompletableFuture<Outcome> run() {
    return propose()
        .thenCompose(_ -> rehearse())
        .thenCompose(_ -> rehearse()) // Both nodes compile what the first one has loaded.
        .thenCompose(_ -> new Muster(tools, zone, address, this::count).run())
        .thenAccept(all -> allStandBy = all)
        .thenCompose(_ -> bar())
        .thenCompose(_ -> seal())
        .thenCompose(this::transfer)
        .thenCompose(_ -> depart())
        .exceptionallyCompose(
            failure -> {
              Setback setback = Setback.of(failure);
              return setback.isUnfit() ? fallBack(setback) : failedFuture(setback);
            })
        .exceptionally(failure -> stay(Setback.of(failure)));
  }

  private CompletableFuture<Void> propose() {
    Game game = zone.game();
    return await(tools.aside(() -> Terms.of(game)))
        .thenCompose(
            terms ->
                ask(
                    Calls.PROPOSE,
                    new Calls.Proposal(attempt, id, terms, zone.timeMs()),
                    TIME_TO_ANSWER))
        .thenAccept(this::heed);
  }

  private CompletableFuture<Void> rehearse() {
    return within("the zone did not come to a halt", zone.rehearse())
        .thenCompose(
            handover ->
                await(
                    zone.chunks()
                        .gather(handover.chunks())
                        .thenApplyAsync(
                            ground ->
                                new Calls.Rehearsal(
                                    attempt, Format.write(handover), ground.digest()),
                            tools.means().work())))
        .thenCompose(rehearsal -> ask(Calls.REHEARSE, rehearsal, TIME_TO_REHEARSE))
        .thenAccept(this::heed);
  }

  private CompletableFuture<Integer> count(List<String> resumeTokens) {
    return ask(
        Calls.MUSTER, new Calls.Muster(attempt, resumeTokens, zone.timeMs()), TIME_TO_ANSWER);
  }

  private CompletableFuture<Void> bar() {
    return within("someone did not finish entering or a request", zone.bar())
        .thenRun(() -> players = zone.players().size());
  }

  private CompletableFuture<byte[]> seal() {
    frozenAtMs = tools.nowMs();
    return within("the database did not take the zone's writes", zone.seal())
        .thenCompose(handover -> await(tools.aside(() -> Format.write(handover))));
  }

  /** Completes if the zone has gone. An answer is certain, and silence is not. */
  private CompletableFuture<Void> transfer(byte[] handover) {
    tools.means().meters().summary("throng.move.bytes").record(handover.length);
    var transfer = new Calls.Transfer(attempt, tools.membership().node(), handover);
    return ask(Calls.TRANSFER, transfer, TIME_TO_TAKE_OVER.plusMillis(players))
        .exceptionallyCompose(
            failure ->
                zone.reclaim()
                    .thenApplyAsync(
                        kept -> {
                          if (kept) {
                            throw Setback.of(failure);
                          }
                          return Calls.Answer.ACCEPTED;
                        },
                        tools.thread()))
        .thenAccept(this::heed);
  }

  /**
   * Those who stand by need no goodbye. It waits while they read their first snapshots, since the
   * two nodes may share a machine.
   */
  private CompletableFuture<Outcome> depart() {
    long pauseMs = tools.nowMs() - frozenAtMs;
    return tools
        .after(Duration.ofMillis(allStandBy ? Math.min(players, LONGEST_HUSH_MS) : 0))
        .thenCompose(_ -> zone.depart(address, this::forward))
        .thenApplyAsync(_ -> outcome(Outcome.Result.MOVED, pauseMs, ""), tools.thread());
  }

  /** The other node holds those who come until it is told that the attempt is over. */
  private CompletableFuture<Outcome> fallBack(Setback unfit) {
    long from = tools.membership().node();
    return bar()
        .thenCompose(_ -> within("tickets could not be issued", zone.book()))
        .thenCompose(
            _ ->
                zone.evacuate(
                    address,
                    epoch ->
                        tools
                            .convey(new Deeds.Deed(id, epoch, List.of(), from, target.id()))
                            .thenApply(Optional::isPresent)))
        .thenApply(
            passed -> {
              cancel();
              return passed
                  ? outcome(Outcome.Result.RESTARTED, 0, unfit.why())
                  : Outcome.of(
                      id,
                      Outcome.Result.CLOSED,
                      "it was saved, but could not be given to " + target.card().name());
            });
  }

  private Outcome stay(Setback setback) {
    zone.stay();
    cancel();
    return Outcome.of(id, Outcome.Result.STAYED, setback.why());
  }

  private void cancel() {
    var _ = tools.means().peers().ask(target.card().peer(), Calls.CANCEL, attempt, TIME_TO_ANSWER);
  }

  private CompletableFuture<Void> forward(List<Input> inputs, List<Courier.Ending> endings) {
    List<Input> news =
        inputs.stream()
            .filter(
                input ->
                    input instanceof Input.Replied
                        || input instanceof Input.Hide
                        || input instanceof Input.MailChanged)
            .toList();
    return news.isEmpty() && endings.isEmpty()
        ? completedFuture(null)
        : forward(new Calls.Late(id, StateWriter.write(news), endings), FORWARDING_TRIES);
  }

  private CompletableFuture<Void> forward(Calls.Late late, int tries) {
    if (tries == 0) {
      tools.means().meters().counter("throng.move.forwards.lost").increment();
      return completedFuture(null);
    }
    return tools
        .means()
        .peers()
        .ask(target.card().peer(), Calls.FORWARD, late, TIME_TO_ANSWER)
        .thenRun(() -> {})
        .exceptionallyCompose(_ -> forward(late, tries - 1));
  }

  private void heed(Calls.Answer answer) {
    if (answer.verdict() == Calls.Verdict.UNFIT) {
      throw Setback.unfit(answer.why());
    } else if (answer.verdict() != Calls.Verdict.ACCEPTED) {
      throw new Setback(target.card().name() + " would not take it: " + answer.why());
    }
  }

  private <Q, A> CompletableFuture<A> ask(Peers.Call<Q, A> call, Q question, Duration limit) {
    return await(
        tools
            .means()
            .peers()
            .ask(target.card().peer(), call, question, limit)
            .exceptionallyCompose(
                failure ->
                    failedFuture(
                        new Setback(
                            target.card().name()
                                + " gave no answer: "
                                + Setback.of(failure).why()))));
  }

  private <T> CompletableFuture<T> within(String otherwise, CompletableFuture<T> awaited) {
    CompletableFuture<T> result = await(awaited);
    var _ =
        tools
            .after(TIME_TO_SETTLE)
            .thenRun(() -> result.completeExceptionally(new Setback(otherwise + " in time")));
    return result;
  }

  private <T> CompletableFuture<T> await(CompletableFuture<T> awaited) {
    return tools.unlessInterrupted(zone.passage(), awaited);
  }

  private Outcome outcome(Outcome.Result result, long pauseMs, String why) {
    return new Outcome(id.toString(), result, target.card().name(), players, pauseMs, why);
  }
}
