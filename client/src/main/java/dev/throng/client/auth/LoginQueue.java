package dev.throng.client.auth;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.throng.client.Ticket;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.function.IntConsumer;

/** Keeps a place in a full realm's queue, by asking again for as long as the server says to. */
final class LoginQueue {
  private static final int LEAST_WAIT_MS = 100;
  private static final int RETRY_MS = 1_000;

  /** An API node that restarts should cost nobody a place that took an hour to reach. */
  private static final int MOST_FAILURES = 30;

  interface Selection {
    Ticket ask() throws IOException;
  }

  private final Set<CountDownLatch> waiting = ConcurrentHashMap.newKeySet();

  volatile IntConsumer onPosition = _ -> {};

  Ticket await(Selection selection) throws IOException {
    var left = new CountDownLatch(1);
    waiting.add(left);
    try {
      return await(selection, left);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting in the queue");
    } finally {
      waiting.remove(left);
    }
  }

  void leave() {
    waiting.forEach(CountDownLatch::countDown);
  }

  private Ticket await(Selection selection, CountDownLatch left)
      throws IOException, InterruptedException {
    int position = 0;
    int failures = 0;
    long waitMs = 0;
    while (!left.await(waitMs, MILLISECONDS)) {
      try {
        return selection.ask();
      } catch (IOException e) {
        if (e instanceof ApiException refusal && refusal.code().equals("QUEUED")) {
          failures = 0;
          waitMs = Math.max(refusal.retryAfterMs(), LEAST_WAIT_MS);
          if (refusal.position() != position) {
            position = refusal.position();
            onPosition.accept(position);
          }
        } else if (position > 0 && mayPass(e) && ++failures <= MOST_FAILURES) {
          waitMs = RETRY_MS;
        } else {
          throw e;
        }
      }
    }
    throw new ApiException(429, "CANCELLED", "You left the queue.", 0);
  }

  private static boolean mayPass(IOException failure) {
    return !(failure instanceof ApiException refusal)
        || refusal.status() >= 500
        || refusal.status() == 429;
  }
}
