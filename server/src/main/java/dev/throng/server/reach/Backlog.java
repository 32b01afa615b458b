package dev.throng.server.reach;

import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Order;
import dev.throng.engine.remote.Reply;
import dev.throng.engine.remote.Reply.Reason;
import dev.throng.engine.variables.Values;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;

/** What waits for a realm's store, until it has been answered. Any thread. */
final class Backlog {
  static final int MOST_BYTES = 32_000_000;

  /** An answer that came later than this would only mislead. */
  static final long PATIENCE_NANOS = Duration.ofSeconds(5).toNanos();

  static final Reply UNAVAILABLE =
      new Reply.Failed(Reason.UNAVAILABLE, "the database does not answer");

  private static final Reply BUSY = new Reply.Failed(Reason.BUSY, "the database is too far behind");
  private static final int BYTES_OF_EACH = 300;
  private static final int BATCH = 2_000;

  /** One ask. Those that a zone gave in one tick share a bundle, and are never parted. */
  record Job(Ask.OfStore ask, Consumer<Reply> asker, long bundle, long sinceNanos) {}

  private final LongSupplier nanoTime;
  private final ArrayDeque<Job> waiting = new ArrayDeque<>();
  private long bundles;
  private int bytes;
  private int count;
  private int writes;

  Backlog(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
  }

  synchronized void add(List<Order> orders, BiConsumer<Long, Reply> asker) {
    bundles++;
    for (Order order : orders) {
      var ask = (Ask.OfStore) order.ask();
      if (bytes >= MOST_BYTES) {
        asker.accept(order.number(), BUSY);
      } else {
        bytes += bytesOf(ask);
        count++;
        writes += ask.isQuestion() ? 0 : 1;
        waiting.addLast(
            new Job(
                ask, reply -> asker.accept(order.number(), reply), bundles, nanoTime.getAsLong()));
      }
    }
    notifyAll();
  }

  /** Each of them must be {@linkplain #answer answered} or {@linkplain #putBack put back}. */
  synchronized List<Job> take() {
    var batch = new ArrayList<Job>();
    while (!waiting.isEmpty()
        && (batch.size() < BATCH || waiting.getFirst().bundle() == batch.getLast().bundle())) {
      batch.add(waiting.removeFirst());
    }
    return batch;
  }

  synchronized void putBack(List<Job> batch) {
    batch.reversed().forEach(waiting::addFirst);
  }

  synchronized void answer(Job job, Reply reply) {
    job.asker().accept(reply);
    bytes -= bytesOf(job.ask());
    count--;
    if (!job.ask().isQuestion() && --writes == 0) {
      notifyAll();
    }
  }

  /** Fails the questions that have waited too long. A plain write waits out any outage. */
  synchronized void expire() {
    long now = nanoTime.getAsLong();
    Predicate<Job> stale =
        job -> job.ask().isQuestion() && now - job.sinceNanos() >= PATIENCE_NANOS;
    waiting.stream().filter(stale).forEach(job -> answer(job, UNAVAILABLE));
    waiting.removeIf(stale);
  }

  synchronized int count() {
    return count;
  }

  synchronized void awaitWork(Duration limit) throws InterruptedException {
    await(() -> !waiting.isEmpty(), limit);
  }

  synchronized boolean owesWrites() {
    return writes > 0;
  }

  synchronized void awaitWrites(Duration limit) throws InterruptedException {
    await(() -> !owesWrites(), limit);
  }

  private void await(BooleanSupplier done, Duration limit) throws InterruptedException {
    long end = System.nanoTime() + limit.toNanos();
    for (long left = limit.toNanos();
        left > 0 && !done.getAsBoolean();
        left = end - System.nanoTime()) {
      TimeUnit.NANOSECONDS.timedWait(this, left);
    }
  }

  private static int bytesOf(Ask ask) {
    return BYTES_OF_EACH
        + switch (ask) {
          case Ask.Put put -> Values.sizeOf("", put.value());
          case Ask.Swap swap ->
              Values.sizeOf("", swap.expected()) + Values.sizeOf("", swap.value());
          case Ask.Run run -> run.asks().stream().mapToInt(Backlog::bytesOf).sum();
          default -> 0;
        };
  }
}
