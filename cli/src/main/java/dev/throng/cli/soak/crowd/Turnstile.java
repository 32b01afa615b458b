package dev.throng.cli.soak.crowd;

import dev.throng.client.auth.BotTickets;
import dev.throng.client.auth.BotTickets.Issued;
import dev.throng.client.auth.BotTickets.Wanted;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gets tickets for all who wait in one request, which a server that has just started is glad of. As
 * a balancer would, it tries another office when one fails or hangs.
 */
final class Turnstile implements Runnable {
  private static final int RETRY_MS = 50;
  private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(4);

  private record Waiting(Wanted bot, CompletableFuture<Issued> ticket) {}

  private final Supplier<@Nullable BotTickets> office;
  private final BlockingQueue<Waiting> queue = new LinkedBlockingQueue<>();

  /** The office is asked for at each request, and is null while there is none. */
  Turnstile(Supplier<@Nullable BotTickets> office) {
    this.office = office;
  }

  /** It completes once a server answers, however long that takes. Cancel it to leave the queue. */
  CompletableFuture<Issued> ticketFor(Wanted bot) {
    var waiting = new Waiting(bot, new CompletableFuture<>());
    queue.add(waiting);
    return waiting.ticket();
  }

  /** Until it is interrupted. */
  @Override
  public void run() {
    var line = new ArrayList<Waiting>();
    try {
      while (true) {
        if (line.isEmpty()) {
          line.add(queue.take());
        }
        queue.drainTo(line);
        if (!serve(line)) {
          Thread.sleep(RETRY_MS);
        }
        line.removeIf(waiting -> waiting.ticket().isDone());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean serve(List<Waiting> line) {
    Map<Integer, Waiting> batch = new LinkedHashMap<>(); // A request may name a bot only once.
    line.stream()
        .filter(waiting -> !waiting.ticket().isDone())
        .forEach(waiting -> batch.putIfAbsent(waiting.bot().index(), waiting));
    BotTickets tickets = office.get();
    if (tickets == null || batch.isEmpty()) {
      return false;
    }
    List<Wanted> wanted = batch.values().stream().map(Waiting::bot).toList();
    try {
      for (Issued issued : tickets.issue(Fair.REALM, wanted, TIME_TO_ANSWER)) {
        Objects.requireNonNull(batch.get(issued.index())).ticket().complete(issued);
      }
      return true;
    } catch (IOException somethingIsDown) {
      return false;
    }
  }
}
