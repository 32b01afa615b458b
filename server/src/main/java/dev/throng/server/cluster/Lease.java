package dev.throng.server.cluster;

import dev.throng.server.shared.SharedCache;
import dev.throng.server.shared.Unreachable;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A node's hold on its zones and seats, and how sure it can be of that.
 *
 * <p>A node that cannot reach the database cannot tell an outage, in which it should play on, from
 * being cut off, in which others will take its place. So whoever is about to reap a node first
 * leaves word in the cache. No word there is as good as a renewal; no answer from either store is
 * not.
 */
final class Lease {
  private static final Logger LOG = LoggerFactory.getLogger(Lease.class);

  /** A node that has been paused for longer learns the same from the database. */
  private static final Duration WORD_LASTS = Duration.ofHours(1);

  private final Directory directory;
  private final SharedCache cache;
  private final Duration term;
  private final LongSupplier nanos;
  private final AtomicLong trustedUntilNanos;
  private volatile long node;
  private volatile long renewedAtNanos;

  // Only the thread that renews uses these.
  private long steadySinceNanos;
  private boolean broken = true;
  private boolean mayHaveWord;

  Lease(Directory directory, SharedCache cache, Duration term, LongSupplier nanos) {
    this.directory = directory;
    this.cache = cache;
    this.term = term;
    this.nanos = nanos;
    trustedUntilNanos = new AtomicLong(nanos.getAsLong());
  }

  static Duration intervalOf(Duration term) {
    return Duration.ofMillis(Math.min(1_000, term.toMillis() / 4));
  }

  /** 0 while it is not enrolled. */
  long node() {
    return node;
  }

  boolean isTrusted() {
    return node != 0 && trustedUntilNanos.get() - nanos.getAsLong() > 0;
  }

  /** Whether it has reached the database for a whole term, in which others could have renewed. */
  boolean isSteady() {
    return !broken && renewedAtNanos - steadySinceNanos >= term.toNanos();
  }

  void enrol(Member.Card card, Member.Standing standing, boolean replace) {
    long askedAtNanos = nanos.getAsLong();
    long id = directory.enrol(card, standing, term, replace);
    broken = true;
    renewed(askedAtNanos);
    node = id;
  }

  /** False if the node has been reaped. */
  boolean renew(Member.Standing standing) {
    long askedAtNanos = nanos.getAsLong();
    try {
      if (!directory.renew(node, standing, term)) {
        return false;
      }
    } catch (RuntimeException e) {
      broken = true;
      throw e;
    }
    mayHaveWord |= nanos.getAsLong() - renewedAtNanos >= term.toNanos();
    renewed(askedAtNanos);
    if (mayHaveWord) {
      // It came back just in time. Word may still be on its way, and would end it in an outage.
      mayHaveWord = !reaches(() -> cache.take(wordFor(node))) || !isSteady();
    }
    return true;
  }

  /** Asks the cache if renewals have stopped; false if the node is being reaped. */
  boolean confirm() {
    long askedAtNanos = nanos.getAsLong();
    long id = node;
    if (id == 0 || askedAtNanos - renewedAtNanos < term.toNanos() / 2) {
      return true;
    }
    try {
      if (cache.peek(wordFor(id)).isPresent()) {
        return false;
      }
      trustUntil(askedAtNanos + term.toNanos() / 4);
    } catch (Unreachable e) {
      LOG.debug("Neither store answers");
    }
    return true;
  }

  /** Ends the enrolment, if it is still that one; says whether it was. */
  synchronized boolean drop(long id) {
    boolean held = id != 0 && node == id;
    node = held ? 0 : node;
    return held;
  }

  /** Tells another node, should it still hear the cache, that it is about to be reaped. */
  void warn(long other) {
    reaches(() -> cache.put(wordFor(other), "", WORD_LASTS));
  }

  private void renewed(long askedAtNanos) {
    if (broken || askedAtNanos - renewedAtNanos > term.toNanos() / 2) {
      steadySinceNanos = nanos.getAsLong();
    }
    broken = false;
    renewedAtNanos = askedAtNanos;
    trustUntil(askedAtNanos + term.toNanos());
  }

  private void trustUntil(long untilNanos) {
    trustedUntilNanos.accumulateAndGet(untilNanos, (a, b) -> b - a > 0 ? b : a);
  }

  private static boolean reaches(Runnable call) {
    try {
      call.run();
      return true;
    } catch (Unreachable e) {
      return false;
    }
  }

  private static String wordFor(long node) {
    return "reaping1:" + node;
  }
}
