package dev.throng.server.move;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Input;
import dev.throng.server.cluster.Means;
import dev.throng.server.cluster.Membership;
import dev.throng.server.peers.Alarms;
import dev.throng.server.peers.Peers;
import io.micrometer.core.instrument.Gauge;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** A zone node's part in moves. Any thread. */
public final class Moves {
  private final Tools tools;
  private final Reception reception;
  private final Mover mover;

  /** From now on it answers other nodes. */
  public Moves(Means means, Membership membership, Premises premises, Deeds deeds, Alarms alarms) {
    tools = new Tools(means, membership, premises, deeds, alarms);
    reception = new Reception(tools);
    mover = new Mover(tools);
    Gauge.builder("throng.move.arrivals", reception::size).register(means.meters());

    answer(Calls.PROPOSE, reception::propose);
    answer(Calls.REHEARSE, reception::rehearse);
    answer(Calls.MUSTER, muster -> completedFuture(reception.muster(muster)));
    answer(Calls.TRANSFER, reception::transfer);
    answer(Calls.CANCEL, attempt -> done(() -> reception.cancel(attempt)));
    answer(
        Calls.FORWARD,
        late ->
            done(
                () ->
                    premises.receive(
                        late.zone(), Format.readAll(late.inputs(), Input.class), late.endings())));
    answer(
        Calls.MOVE,
        order ->
            tools
                .aside(membership.roll()::refresh)
                .thenCompose(_ -> mover.move(order.zone(), order.node())));
    answer(
        Calls.DRAIN,
        limitMs -> drain(Duration.ofMillis(limitMs), true).thenApply(Calls.Report::new));
    answer(Calls.REOPEN, _ -> tools.aside(this::reopen));
  }

  /**
   * Loads the code of a move in the background, so that the first is nearly as quick as the rest.
   */
  public void prime() {
    tools.means().work().execute(() -> Primer.run(tools.means().game().get()));
  }

  /** Closes the node for good, and moves what it can within the limit. */
  public CompletableFuture<List<Outcome>> drainToStop(Duration limit) {
    tools.membership().retire();
    return completedFuture(limit).thenComposeAsync(_ -> drain(limit, false), tools.thread());
  }

  private CompletableFuture<List<Outcome>> drain(Duration limit, boolean thorough) {
    tools.membership().setOpen(false);
    reception.cancelAll();
    return new Drain(tools, mover).run(limit, thorough);
  }

  /** False if the node is stopping. */
  private boolean reopen() {
    tools.membership().setOpen(true);
    tools.membership().renew();
    return tools.membership().isOpen();
  }

  private <Q, A> void answer(Peers.Call<Q, A> call, Function<Q, CompletableFuture<A>> handler) {
    tools
        .means()
        .peers()
        .answer(
            call, question -> completedFuture(question).thenComposeAsync(handler, tools.thread()));
  }

  private static CompletableFuture<Boolean> done(Runnable action) {
    action.run();
    return completedFuture(true);
  }
}
