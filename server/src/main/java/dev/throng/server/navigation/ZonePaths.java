package dev.throng.server.navigation;

import dev.throng.content.navigation.Navigator;
import dev.throng.engine.map.ObjectIndex;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import dev.throng.server.navigation.PathMeters.Ending;
import dev.throng.server.navigation.Request.Answer;
import dev.throng.server.settings.NavigationSettings;
import dev.throng.server.zone.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One zone's searches, which take turns within its budget: half each for players and for NPCs while
 * both wait. Its lock is never held over a search.
 */
final class ZonePaths implements Paths {
  private static final Logger LOG = LoggerFactory.getLogger(ZonePaths.class);

  /** Long enough for most searches, so that a crowd's are done one by one and not all late. */
  private static final long TURN_NANOS = 2_000_000;

  /** A tile is built whole, and later ticks repay the overrun; but a pause is not worth more. */
  private static final int MOST_DEBT_TICKS = 10;

  private record Turn(Lane lane, Request request, ObjectIndex objects, long nanos) {}

  private final Navigator navigator;
  private final NavigationSettings settings;
  private final PathMeters meters;
  private final Executor thread;
  private final LongSupplier nanos;
  private final long budgetNanos;

  private final Lane players;
  private final Lane npcs;
  private ObjectIndex objects;
  private long creditNanos;
  private boolean scheduled;

  /** The worker's own. */
  private boolean hasFailed;

  ZonePaths(
      Navigator navigator,
      ObjectIndex objects,
      NavigationSettings settings,
      PathMeters meters,
      Executor thread,
      LongSupplier nanos) {
    this.navigator = navigator;
    this.objects = objects;
    this.settings = settings;
    this.meters = meters;
    this.thread = thread;
    this.nanos = nanos;
    budgetNanos = settings.budget().toNanos();
    players = new Lane(settings.limits());
    npcs = new Lane(settings.limits().forNpcs());
  }

  @Override
  public CompletableFuture<Waypoints> find(int seeker, Position from, Position to) {
    return ask(players, seeker, from, to);
  }

  @Override
  public CompletableFuture<Waypoints> findForNpc(int seeker, Position from, Position to) {
    return ask(npcs, seeker, from, to);
  }

  private CompletableFuture<Waypoints> ask(Lane lane, int seeker, Position from, Position to) {
    var request = new Request(seeker, from, to, nanos.getAsLong());
    meters.asked();
    Request replaced;
    boolean admitted;
    synchronized (this) {
      replaced = lane.waiting.remove(seeker);
      admitted = lane.waiting.size() < settings.queue();
      if (admitted) {
        lane.waiting.put(seeker, request);
        lane.shares.admit(seeker);
        schedule();
      }
    }
    if (replaced != null) {
      answer(replaced, Answer.none(Ending.REPLACED));
    }
    if (!admitted) {
      answer(request, Answer.none(Ending.QUEUE_FULL));
    }
    return request.future;
  }

  @Override
  public synchronized void tick(ObjectIndex now) {
    objects = now;
    creditNanos = Math.min(creditNanos + budgetNanos, budgetNanos);
    if (creditNanos == budgetNanos) {
      players.forgiveIfIdle();
      npcs.forgiveIfIdle();
    }
    schedule();
  }

  @Override
  public void abandon() {
    var left = new ArrayList<Request>();
    synchronized (this) {
      for (Lane lane : List.of(players, npcs)) {
        left.addAll(lane.waiting.values());
        lane.waiting.clear();
      }
    }
    left.forEach(request -> answer(request, Answer.none(Ending.ABANDONED)));
  }

  private void schedule() {
    if (!scheduled && creditNanos > 0 && !(players.isIdle() && npcs.isIdle())) {
      scheduled = true;
      thread.execute(this::takeTurn);
    }
  }

  private void takeTurn() {
    long began = nanos.getAsLong();
    Turn turn = begin(began);
    if (turn == null) {
      return;
    }
    Answer answer = work(turn, began);
    long spent = nanos.getAsLong() - began;
    meters.worked(spent);
    if (end(turn, spent, answer != null) && answer != null) {
      answer(turn.request(), answer);
    }
  }

  /** There is no turn if the searches were abandoned since it was scheduled. */
  private synchronized @Nullable Turn begin(long now) {
    Lane lane = players.goesBefore(npcs) ? players : npcs;
    if (lane.isIdle()) {
      scheduled = false;
      return null;
    }
    Request oldest = lane.waiting.firstEntry().getValue();
    Request next = isOverdue(oldest, now) ? oldest : lane.shares.next(lane.waiting.values());
    return new Turn(lane, next, objects, Math.min(creditNanos, TURN_NANOS));
  }

  private @Nullable Answer work(Turn turn, long began) {
    Request request = turn.request();
    try {
      if (isOverdue(request, began)) {
        return request.giveUp();
      }
      Optional<Answer> answer;
      do {
        answer = request.advance(navigator, turn.objects(), turn.lane().limits);
      } while (answer.isEmpty() && nanos.getAsLong() - began < turn.nanos());
      return answer.orElse(null);
    } catch (RuntimeException e) {
      if (!hasFailed) { // A player could fill the log by clicking again.
        hasFailed = true;
        LOG.error("A path search failed; this zone's later failures are only counted", e);
      }
      return Answer.none(Ending.FAILED);
    }
  }

  /** Says whether the request is over, and was not replaced meanwhile. */
  private synchronized boolean end(Turn turn, long spentNanos, boolean over) {
    Lane lane = turn.lane();
    Request request = turn.request();
    lane.charge(request.seeker, spentNanos, lane.equals(players) ? npcs : players);
    creditNanos = Math.max(creditNanos - spentNanos, -MOST_DEBT_TICKS * budgetNanos);
    boolean answered = over && lane.waiting.remove(request.seeker, request);
    scheduled = false;
    schedule();
    return answered;
  }

  private boolean isOverdue(Request request, long now) {
    return now - request.askedNanos >= settings.timeout().toNanos();
  }

  private void answer(Request request, Answer answer) {
    meters.ended(answer.ending(), nanos.getAsLong() - request.askedNanos);
    boolean busy = answer.ending() == Ending.TIMED_OUT || answer.ending() == Ending.QUEUE_FULL;
    request.future.complete(busy ? answer.way().asBusy() : answer.way());
  }
}
