package dev.throng.server.store;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.goods.MailReply;
import dev.throng.server.store.sql.Failures;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers questions about mail on threads of its own, so that they never delay a commit. */
final class PostOffice implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(PostOffice.class);

  static final int MOST_WAITING = 2_000;

  /** Few enough that logins keep most of the connections that they share. */
  static final int THREADS = 2;

  private static final MailReply UNAVAILABLE = new MailReply.Unavailable();

  private final ExecutorService clerks =
      new ThreadPoolExecutor(
          THREADS,
          THREADS,
          0,
          MILLISECONDS,
          new ArrayBlockingQueue<>(MOST_WAITING),
          Thread.ofPlatform().name("store-mail-", 0).daemon().factory());
  private final Mailboxes mailboxes;
  private final Duration timeout;
  private final Counter answered;
  private final Counter unavailable;
  private final Counter expired;

  PostOffice(Mailboxes mailboxes, Duration timeout, MeterRegistry meters) {
    this.mailboxes = mailboxes;
    this.timeout = timeout;
    answered = meters.counter("throng.store.mail.queries", "result", "answered");
    unavailable = meters.counter("throng.store.mail.queries", "result", "unavailable");
    expired = meters.counter("throng.store.mail.expired");
  }

  CompletableFuture<MailReply> ask(long characterId, MailQuery query) {
    var reply = new CompletableFuture<MailReply>();
    try {
      clerks.execute(
          () -> {
            if (!reply.isDone()) {
              reply.complete(answer(characterId, query));
            }
          });
    } catch (RejectedExecutionException e) {
      reply.complete(UNAVAILABLE);
    }
    return reply
        .completeOnTimeout(UNAVAILABLE, timeout.toNanos(), NANOSECONDS)
        .whenComplete(
            (given, _) -> (UNAVAILABLE.equals(given) ? unavailable : answered).increment());
  }

  /** Deals with every letter that has expired, on the caller's thread. */
  void expire(Instant now) {
    int count;
    do {
      count = mailboxes.expire(now);
      expired.increment(count);
    } while (count > 0);
  }

  @Override
  public void close() {
    clerks.shutdownNow();
  }

  private MailReply answer(long characterId, MailQuery query) {
    try {
      return mailboxes.answer(characterId, query);
    } catch (RuntimeException e) {
      if (!Failures.isOutage(e) && !clerks.isShutdown()) {
        LOG.error("The mail of character {} cannot be read: {}", characterId, Failures.describe(e));
      }
      return UNAVAILABLE;
    }
  }
}
