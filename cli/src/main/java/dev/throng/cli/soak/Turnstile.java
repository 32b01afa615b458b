package dev.throng.cli.soak;

import dev.throng.client.auth.BotTickets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Gets tickets for all who wait in one request, which a server that has just started is glad of.
 */
final class Turnstile implements Runnable {
  private static final int RETRY_MS = 50;

  private record Waiting(int bot, CompletableFuture<BotTickets.Issued> ticket) {}

  private final Supplier<@Nullable BotTickets> office;
  private final BlockingQueue<Waiting> queue = new LinkedBlockingQueue<>();

  /** The office is null while there is no server. */
  Turnstile(Supplier<@Nullable BotTickets> office) {
    this.office = office;
  }

  /** It completes once a server answers, however long that takes. */
  CompletableFuture<BotTickets.Issued> ticketFor(int bot) {
    var waiting = new Waiting(bot, new CompletableFuture<>());
    queue.add(waiting);
    return waiting.ticket();
  }

  /** Until it is interrupted. */
  @Override
  public void run() {
    try {
      while (true) {
        var batch = new ArrayList<>(List.of(queue.take()));
        queue.drainTo(batch);
        if (!serve(batch)) {
          queue.addAll(batch);
          Thread.sleep(RETRY_MS);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean serve(List<Waiting> batch) {
    BotTickets tickets = office.get();
    if (tickets == null) {
      return false;
    }
    List<BotTickets.Wanted> wanted =
        batch.stream()
            .map(it -> new BotTickets.Wanted(it.bot(), (double) Fair.stallOf(it.bot()), 1.0))
            .toList();
    try {
      Map<Integer, BotTickets.Issued> issued =
          tickets.issue(Fair.REALM, wanted).stream()
              .collect(Collectors.toMap(BotTickets.Issued::index, it -> it));
      batch.forEach(it -> it.ticket().complete(issued.get(it.bot())));
      return true;
    } catch (IOException serverOrDatabaseIsDown) {
      return false;
    }
  }
}
